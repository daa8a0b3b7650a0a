# Playful: a sunny border, thick outlines, round letters and little monsters, for family games.
# To make it yours, change the accent, the fonts of the first two styles, and the logo.
format: 1
kind: template
adaptive: true
vivid: true

colours:
  accent: "#7a52e0"
  border: "#ffdf6b"    # the same on every card, so that a stray cut does not show
  ink: "#241a3d"
  muted: "#584f70"
  sunshine: "#ffd43b"
palette: ["#2196f3", "#ff5a5f", "#2fb568", "#9b6bf2", "#ff9420", "#12b5b8", "#f25ca8", "#8cb81e",
          "#5c78f0", "#c4834a"]

styles:
  default: {font: rounded, size: 10.5, min_size: 8, leading: 1.16, align: centre, paragraph_gap: 0.25}
  title: {font: rounded, size: 14, min_size: 8, bold: true, leading: 1}
  name: {style: title, align: left}
  type: {style: title, size: 8, min_size: 7, upper: true, tracking: 0.05, leading: 1.1}
  flavour: {size: 8.5, italic: true, colour: muted, leading: 1.1}
  label: {size: 8, min_size: 7, colour: deep, bold: true}
  poster: {style: title, size: 18, leading: 1.14}

parts:
  logo: {picture: "", fit: contain, stand_in: false, width: 32, height: 19}    # a file, for the back
  cost:
    {text: "{cost}", style: title, size: 16, shape: burst, fill: sunshine, stroke: ink,
     stroke_width: 1.3, padding: 0 2.6, width: fit, min_width: 11.5, height: 11.5, rotate: -8}
  heading:
    row:
      - {use: cost, width: fit}
      - {icons: "{emblem}", when: type | icon, unless: cost, size: 5.4, align: centre, shape: burst,
         fill: sunshine, stroke: ink, stroke_width: 1.3, width: 11.5, height: 11.5}
      - either:
          - {text: "{title}", style: name, valign: middle, max_lines: 1, min_size: 11}
          - {text: "{title}", style: name, valign: middle, size: 11, min_size: 9, max_lines: 2,
             leading: 0.95}
          - {text: "{title}", style: name, valign: middle, size: 9}
        fill: paper
        stroke: ink
        stroke_width: 1.5
        radius: 3.5
        padding: 0.8 2.2
        top: 0.7
        bottom: 0.7
    gap: 0.5
    min_height: 11.5
  tag:
    row:
      - {icons: "{emblem}", when: cost, size: 3.1, colour: strong, width: 3.1}
      - {text: "{type}", style: type, align: left, valign: middle, width: fit}
    when: type | icon
    gap: 1
    fill: paper
    stroke: ink
    stroke_width: 1.2
    radius: 2.6
    padding: 0.8 2
    width: fit
    height: fit
    min_height: 5.2
  art: {picture: "{art}", fit: auto, stand_in: cartoon, radius: 3.5, stroke: ink, stroke_width: 1.5}
  window:
    layers:
      - {use: art}
      - {use: tag, top: -0.6, left: -0.6, width: fit, height: fit}
  words: {values: words, size: 8, min_size: 7, label_style: label}
  numbers:
    {values: numbers, size: 11, bold: true, leading: 1.1, label_style: label,
     badge: {fill: sunshine, stroke: ink, stroke_width: 1, radius: 3}}
  values: {column: [{use: words}, {use: numbers}], gap: 1}
  bubble:
    column:
      - {text: "{text}", unless: flavour, valign: middle, grow: 1}
      - when: flavour
        grow: 1
        gap: 1
        valign: middle
        column:
          - {text: "{text}"}
          - {text: "{flavour}", style: flavour}
      - {use: values, when: values}
    gap: 1.3
    valign: middle
    padding: 1.8 2.2
    fill: paper
    stroke: ink
    stroke_width: 1.5
    radius: 3.5

front:
  - {shape: rect, in: bleed, fill: border, low_ink: omit}
  # This line shows only in low ink, where it keeps the card's colour.
  - {shape: rect, left: -0.2, right: -0.2, top: -0.2, bottom: -0.2, radius: 4.8, stroke: accent,
     stroke_width: 1.4, low_ink: keep}
  - {shape: rect, left: -0.2, right: -0.2, top: -0.2, bottom: -0.2, radius: 4.8, fill: accent,
     stroke: ink, stroke_width: 1.5, low_ink: omit}
  - padding: 0.8 1.5 1.5
    either:
      # A card that is only words is set like a poster.
      - unless: illustrated
        align: centre
        column:
          - {shape: rect, fill: none, height: 8}
          - grow: 1
            left: 0.8
            right: 0.8
            bottom: 0.8
            valign: middle
            gap: 2
            padding: 0 2.6 3
            fill: paper
            stroke: ink
            stroke_width: 1.5
            radius: 5
            align: centre
            column:
              - {icons: "{emblem}", size: 7, align: centre, shape: burst, fill: sunshine, stroke: ink,
                 stroke_width: 1.3, width: 15, height: 15, top: -7}
              - grow: 1
                gap: 2
                valign: middle
                align: centre
                column:
                  - {use: cost}
                  - either:
                      - {text: "{title}", when: back_text | words, style: title, size: 36, min_size: 24,
                         max_lines: 1}
                      - {text: "{title}", style: title, size: 26, min_size: 22, max_lines: 1}
                      - {text: "{title}", style: title, size: 22, leading: 1.08}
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
              - {text: "{type}", style: type, size: 9, fill: soft, radius: 3, padding: 1 3, width: fit}
              - {use: art, when: title, unless: text | values | flavour | back_text | landscape,
                 height: 35%}
      - when: [illustrated, landscape]
        gap: 1.4
        column:
          - {use: heading}
          - grow: 1
            gap: 1.5
            row:
              - {use: window, grow: 4}
              - {use: bubble, grow: 5}
      - when: illustrated
        unless: landscape
        gap: 1.5
        column:
          - {use: heading}
          - {use: window, when: text | flavour | values, min_height: 18, ideal_height: 41%}
          - {use: window, unless: text | flavour | values, grow: 1}
          - {use: bubble, grow: 1}
      # Long text takes the room of a stand-in, and most of a picture's.
      - gap: 1
        column:
          - {use: heading}
          - {use: tag}
          - {use: art, when: art, min_height: 9, ideal_height: 20}
          - {use: bubble, grow: 1}
      # Very long text leaves room for no ornament.
      - gap: 0.5
        top: -0.6
        left: -1.3
        right: -1.3
        bottom: -1.3
        padding: 1.5
        fill: paper
        radius: 4.4
        column:
          - gap: 1.5
            row:
              - {text: "{cost}", style: title, size: 10, leading: 1.1, fill: sunshine, radius: 2,
                 padding: 0 1.4, width: fit, height: fit}
              - {text: "{title}", style: title, size: 10.5, align: left, valign: middle}
              - {icons: "{emblem}", when: icon, size: 3, colour: strong, width: 3}
          - {text: "{type}", style: type, size: 7, colour: strong, align: left}
          - {picture: "{art}", fit: auto, when: art, height: 7, radius: 2}
          - {text: "{text}", font: condensed, size: 9, leading: 1.08, align: left, paragraph_gap: 0.1,
             grow: 1}
          - {text: "{flavour}", style: flavour, font: condensed, size: 8}
          - {use: values}

back:
  - {shape: rect, in: bleed, fill: border, low_ink: omit}
  - {picture: "", stand_in: crowd, radius: 4.5, stroke: ink, stroke_width: 1.5, left: 0.5, right: 0.5,
     top: 0.5, bottom: 0.5}
  - unless: back_text
    either:
      - column:
          - {use: logo}
          - {text: "{deck}", unless: deck = cards | card | deck, style: title, size: 20}
        gap: 1.5
        align: centre
        valign: middle
        fill: paper
        stroke: ink
        stroke_width: 1.8
        radius: 5
        shadow: 1
        padding: 3
        width: 47
        min_height: 17
        height: fit
        rotate: -5
      - {shape: rect, fill: none}  # The file's name may not fit.
  - {picture: "{back_art}", fit: auto, in: bleed, stand_in: false}
  - when: back_text
    padding: 3
    either:
      - either:
          - {text: "{back_text}", style: poster, size: 26, min_size: 19, max_lines: 1, valign: middle}
          - {text: "{back_text}", style: poster, min_size: 14, max_lines: 3, valign: middle}
        fill: paper
        stroke: ink
        stroke_width: 1.8
        radius: 5
        shadow: 1
        padding: 3
        height: 34
      - {text: "{back_text}", style: poster, fill: paper, stroke: ink, stroke_width: 1.8, radius: 4,
         padding: 3}
