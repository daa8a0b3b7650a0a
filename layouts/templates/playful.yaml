# Playful: bright grounds, thick outlines and round letters, for family and party games.
format: 1
kind: template
adaptive: true

colours:
  accent: "#7a52e0"
  ink: "#241a3d"
  muted: "#584f70"
  sunshine: "#ffd43b"
palette: ["#2196f3", "#ff5a5f", "#2fb568", "#9b6bf2", "#ff9420", "#12b5b8", "#f25ca8", "#8cb81e",
          "#5c78f0", "#c4834a"]

styles:
  default: {font: rounded, size: 10, min_size: 8, leading: 1.18, align: centre, paragraph_gap: 0.25}
  title: {size: 14, min_size: 8, bold: true, leading: 1}
  type: {size: 8, min_size: 7, bold: true, upper: true, tracking: 0.06, leading: 1.1}
  flavour: {size: 8.5, italic: true, colour: muted, leading: 1.1}
  label: {size: 7.5, min_size: 7, colour: deep, bold: true}
  poster: {size: 18, bold: true, leading: 1.14}

parts:
  cost:
    {text: "{cost}", style: title, size: 15, shape: burst, fill: sunshine, stroke: ink,
     stroke_width: 1.3, padding: 0 3, width: fit, min_width: 12, height: 12}
  heading:
    row:
      - {use: cost}
      - {icons: "{emblem}", when: icon, size: 4.6, align: centre, shape: ellipse, fill: paper,
         stroke: ink, stroke_width: 1.3, width: 8, height: 8}
      - either:
          - {text: "{title}", style: title, valign: middle, max_lines: 1, min_size: 11}
          - {text: "{title}", style: title, valign: middle, max_lines: 2, size: 12}
          - {text: "{title}", style: title, valign: middle, size: 9}
        fill: paper
        stroke: ink
        stroke_width: 1.5
        radius: 3
        shadow: 0.7
        padding: 1.2 2
        min_height: 9.5
        height: fit
        rotate: -1.5
    gap: 1
  tag:
    {text: "{type}", style: type, fill: sunshine, stroke: ink, stroke_width: 1.2, radius: 2.5,
     padding: 0.6 3, width: fit, min_height: 5}
  art: {picture: "{art}", fit: auto, radius: 4, stroke: ink, stroke_width: 1.5, shadow: 0.7}
  bubble:
    column:
      - {text: "{text}"}
      - {text: "{flavour}", style: flavour}
      - {use: values, top: 0.3}
    gap: 1
    valign: middle
    padding: 2.2 2.2 2
    fill: paper
    stroke: ink
    stroke_width: 1.5
    radius: 4
    shadow: 0.7
  words: {values: words, size: 7.5, min_size: 7, label_style: label}
  numbers:
    {values: numbers, size: 10.5, bold: true, leading: 1.1, label_style: label,
     badge: {fill: soft, radius: 3}}
  values: {column: [{use: words}, {use: numbers}], gap: 1}

front:
  - {shape: rect, in: bleed, fill: mid, low_ink: omit}
  - {shape: dots, in: bleed, radius: 1, fill: soft, low_ink: omit}
  - padding: 1 1.6 1.6 1
    either:
      # A card that is only words is set like a poster.
      - unless: illustrated
        align: centre
        column:
          - {shape: rect, fill: none, height: 6}
          - grow: 1
            left: 0.5
            right: 0.5
            valign: middle
            gap: 2
            padding: 0 3 4.5
            fill: paper
            stroke: ink
            stroke_width: 1.8
            radius: 7
            shadow: 1.1
            align: centre
            column:
              - {icons: "{emblem}", size: 7, align: centre, shape: burst, fill: sunshine, stroke: ink,
                 stroke_width: 1.3, width: 15, height: 15, top: -6.5}
              - grow: 1
                gap: 2
                valign: middle
                align: centre
                column:
                  - {use: cost}
                  - either:
                      - {text: "{title}", style: title, size: 36, min_size: 24, max_lines: 1}
                      - {text: "{title}", style: title, size: 24, leading: 1.08}
                  - when: brief
                    either:
                      - {text: "{text}", style: poster, size: 36, min_size: 24, max_lines: 1}
                      - {text: "{text}", style: poster, size: 24}
                  - {text: "{text}", unless: brief | title, style: poster}
                  - {text: "{text}", when: title, size: 12}
                  - {text: "{flavour}", style: flavour, size: 11}
                  - {values: words, when: title, stacked: true, size: 11.5, label_style: label, top: 1}
              - {use: words, unless: title}
              - {use: numbers}
          - {use: tag, top: -2.2}
          - {shape: rect, fill: none, height: 1}
      - when: [illustrated, landscape]
        gap: 1.8
        column:
          - {use: heading}
          - grow: 1
            gap: 2
            row:
              - grow: 2
                column:
                  - {use: art, grow: 1}
                  - {use: tag, top: -3}
              - {use: bubble, grow: 3}
      - when: illustrated
        unless: landscape
        column:
          - {use: heading, bottom: 1.8}
          - {use: art, grow: 3, min_height: 14, ideal_height: 26}
          - {use: tag, top: -2.7}
          - {use: bubble, grow: 1, top: 1.6}
      # Long text takes the room of a stand-in, and most of a picture's.
      - gap: 1.3
        align: centre
        column:
          - {use: heading}
          - {use: art, when: art, grow: 1, min_height: 9, ideal_height: 20}
          - {use: bubble, grow: 1}
          - {use: tag, top: -1.5}
      # Very long text leaves room for no ornament.
      - gap: 0.5
        top: -1.4
        left: -1.4
        right: -2
        bottom: -2
        padding: 1.4
        fill: paper
        stroke: ink
        stroke_width: 1.2
        radius: 2.5
        column:
          - gap: 1.5
            row:
              - {text: "{cost}", font: sans, size: 10, min_size: 10, bold: true, leading: 1.1,
                 colour: paper, fill: strong, radius: 1, padding: 0 1.4, width: fit, height: fit}
              - {text: "{title}", style: title, size: 10.5, align: left, valign: middle}
              - {icons: "{emblem}", when: icon, size: 3, colour: strong, width: 3}
          - {text: "{type}", style: type, size: 7, colour: strong, align: left}
          - {picture: "{art}", fit: auto, when: art, height: 7, radius: 2}
          - {text: "{text}", font: condensed, size: 9, leading: 1.08, align: left, paragraph_gap: 0.1,
             grow: 1}
          - {text: "{flavour}", style: flavour, font: condensed, size: 8}
          - {use: values}

back:
  - {shape: rect, in: bleed, fill: accent, low_ink: omit}
  - {shape: rays, width: 150, height: 150, fill: accent 80%, low_ink: omit}
  - unless: back_text
    layers:
      - {shape: burst, width: 50, height: 50, fill: sunshine, stroke: ink, stroke_width: 1.8, shadow: 1.2}
      - either:
          - {text: "{deck}", style: title, size: 19, fill: paper, stroke: ink, stroke_width: 1.8,
             radius: 4, shadow: 1, padding: 3, width: fit, min_width: 38, height: fit, left: 3,
             right: 3, rotate: -6}
          - {shape: rect, fill: none}  # The file's name may not fit.
  - {picture: "{back_art}", fit: auto, in: bleed, stand_in: false}
  - when: back_text
    padding: 1.5 2 2 1.5
    either:
      - layers:
          - {shape: burst, width: 50, height: 50, fill: sunshine, stroke: ink, stroke_width: 1.8,
             shadow: 1.2}
          - either:
              - {text: "{back_text}", style: poster, size: 26, min_size: 19, max_lines: 1}
              - {text: "{back_text}", style: poster, min_size: 14, max_lines: 2}
            fill: paper
            stroke: ink
            stroke_width: 1.8
            radius: 4
            shadow: 1
            padding: 3
            height: fit
            left: 1
            right: 1
      - {text: "{back_text}", style: poster, fill: paper, stroke: ink, stroke_width: 1.8, radius: 7,
         shadow: 1.1, padding: 4}
