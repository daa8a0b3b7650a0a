# Classic: a coloured border, a parchment panel and a serif, as in a fantasy card game.
format: 1
kind: template
adaptive: true

colours:
  accent: "#27406e"
  parchment: "#fbf5e4"
  brass: "#d6b25e"
  bronze: "#8a6a24"
  ink: "#241c14"
  muted: "#5d4f3d"
palette: ["#2b5797", "#a12f2b", "#2f7040", "#64408f", "#a85a17", "#1b6e73", "#96305f", "#56606e",
          "#6e6a1c", "#70482c"]

styles:
  default: {font: serif, size: 10.5, min_size: 8, leading: 1.14, align: centre, paragraph_gap: 0.25}
  title: {font: small caps, size: 14, min_size: 8, leading: 1, colour: deep}
  type: {font: small caps, size: 9, min_size: 7, leading: 1.1, colour: deep, tracking: 0.04}
  flavour: {size: 9, italic: true, colour: muted}
  label: {size: 8, min_size: 7, bold: true, colour: strong}
  poster: {size: 19, leading: 1.12, colour: deep}

parts:
  divider:
    row:
      - {shape: line, stroke: bronze, stroke_width: 0.4, width: 9, height: 1.6}
      - {shape: diamond, fill: bronze, width: 1.6, height: 1.6}
      - {shape: line, stroke: bronze, stroke_width: 0.4, width: 9, height: 1.6}
    gap: 1
    align: centre
  heading:
    row:
      - {icons: "{emblem}", when: icon, unless: cost, size: 4.2, colour: strong, width: 5}
      - {text: "{cost}", font: sans, size: 13, min_size: 10, bold: true, leading: 1, colour: paper,
         fill: strong, stroke: brass, stroke_width: 1.3, radius: 5, padding: 0 1.6, width: fit,
         min_width: 8.4, height: 8.4}
      - either:
          - {text: "{title}", style: title, valign: middle, max_lines: 1, min_size: 11}
          - {text: "{title}", style: title, valign: middle, max_lines: 2, size: 12}
          - {text: "{title}", style: title, valign: middle, size: 9.5}
      - {icons: "{emblem}", when: cost | icon, size: 4.2, colour: strong, width: 5}
    gap: 1.5
    min_height: 8
  ribbon:
    {text: "{type}", style: type, shape: hexagon, radius: 1.8, fill: brass 24%, stroke: bronze,
     padding: 0.5 3.6, width: fit, min_width: 24, min_height: 4.8}
  art: {picture: "{art}", fit: auto, shape: plaque, radius: 1.8, stroke: bronze, stroke_width: 0.9}
  rules:
    column:
      - {text: "{text}"}
      - {use: divider, when: [text, flavour]}
      - {text: "{flavour}", style: flavour}
    gap: 1.2
    valign: middle
  words: {values: words, size: 8, min_size: 7, label_style: label}
  numbers:
    {values: numbers, font: sans, size: 10, bold: true, leading: 1.05, colour: deep, label_style: label,
     badge: {fill: brass 24%, stroke: bronze, stroke_width: 0.5, radius: 1}}
  values: {column: [{use: words}, {use: numbers}], gap: 1.2}

front:
  - {shape: rect, in: bleed, fill: deep, low_ink: omit}
  - {shape: rect, left: -0.6, right: -0.6, top: -0.6, bottom: -0.6, radius: 2, fill: accent,
     stroke: brass, stroke_width: 0.7}
  - {shape: plaque, left: 0.7, right: 0.7, top: 0.7, bottom: 0.7, radius: 2, fill: parchment}
  - padding: 2.4 2.8 2.8
    either:
      # A card that is only words is set like a poster.
      - unless: illustrated
        gap: 2
        align: centre
        column:
          - {use: heading, when: cost}
          - {icons: "{emblem}", size: 6, colour: paper, align: centre, shape: ellipse, fill: strong,
             stroke: brass, stroke_width: 1.2, width: 10.5, height: 10.5, top: 1.5}
          - grow: 1
            valign: middle
            gap: 2
            padding: 0 1
            column:
              - unless: cost
                either:
                  - {text: "{title}", style: title, size: 38, min_size: 24, max_lines: 1}
                  - {text: "{title}", style: title, size: 26, leading: 1.08}
              - when: brief
                either:
                  - {text: "{text}", style: poster, size: 38, min_size: 24, max_lines: 1}
                  - {text: "{text}", style: poster, size: 26}
              - {text: "{text}", unless: brief | title, style: poster}
              - {text: "{text}", when: title, style: poster, size: 13}
              - {text: "{flavour}", style: flavour, size: 11}
              - {use: divider, when: [title, words], top: 1, bottom: 1}
              - {values: words, when: title, stacked: true, size: 12.5, label_style: label}
          - {use: words, unless: title}
          - {use: numbers}
          - {use: ribbon}
          - {use: divider, unless: type | words, bottom: 3}
      - when: [illustrated, landscape]
        gap: 1.4
        column:
          - {use: heading}
          - grow: 1
            gap: 2.4
            row:
              - {use: art, grow: 4}
              - grow: 5
                gap: 1.2
                align: centre
                column:
                  - {use: ribbon}
                  - {use: rules, grow: 1}
                  - {use: values}
      - when: illustrated
        unless: landscape
        column:
          - {use: heading, bottom: 1.3}
          - {use: art, grow: 3, min_height: 17, ideal_height: 28}
          - {use: ribbon, top: -2.4}
          - {use: rules, grow: 1, top: 1.4, left: 0.6, right: 0.6, min_height: 10}
          - {use: values, top: 1.2}
      # Long text takes the room of a stand-in, and most of a picture's.
      - gap: 1
        align: centre
        column:
          - {use: heading}
          - {use: art, when: art, grow: 1, min_height: 9}
          - {use: ribbon}
          - {use: rules, grow: 1}
          - {use: values}
      # Very long text leaves room for no ornament.
      - gap: 0.5
        top: -0.6
        left: -0.6
        right: -0.6
        bottom: -0.6
        column:
          - gap: 1.5
            row:
              - {text: "{cost}", font: sans, size: 10, min_size: 10, bold: true, leading: 1.1,
                 colour: paper, fill: strong, radius: 1, padding: 0 1.4, width: fit, height: fit}
              - {text: "{title}", style: title, size: 10.5, align: left, valign: middle}
              - {icons: "{emblem}", when: icon, size: 3, colour: strong, width: 3}
          - {text: "{type}", style: type, size: 7.5, colour: strong, align: left}
          - {use: art, when: art, height: 7}
          - {text: "{text}", size: 9, leading: 1.03, align: left, paragraph_gap: 0.1, grow: 1}
          - {text: "{flavour}", style: flavour, size: 8, leading: 1.03}
          - {use: values}

back:
  - {shape: rect, in: bleed, fill: deep, low_ink: omit}
  - {shape: dots, left: 2, right: 2, top: 2, bottom: 2, radius: 0.45, fill: accent, low_ink: omit}
  - {shape: plaque, radius: 3, stroke: brass, stroke_width: 1.2}
  - {shape: plaque, left: 1.2, right: 1.2, top: 1.2, bottom: 1.2, radius: 3, stroke: brass,
     stroke_width: 0.4}
  - unless: back_text
    layers:
      - {shape: diamond, width: 44, height: 50, fill: deep, stroke: brass, stroke_width: 1}
      - {shape: diamond, width: 39, height: 44.3, fill: accent, stroke: brass, stroke_width: 0.4}
      - {icons: magic, size: 7, colour: brass, align: centre, height: 7, top: 0, bottom: 27}
      - {icons: crown, size: 6.5, colour: brass, align: centre, height: 7, top: 27, bottom: 0}
      - either:
          - {text: "{deck}", style: title, size: 15, shape: hexagon, radius: 3.5, fill: parchment,
             stroke: brass, stroke_width: 1.2, padding: 2 5, width: fit, min_width: 44, height: fit,
             left: 2.5, right: 2.5}
          - {shape: rect, fill: none}  # The file's name may not fit.
  - {picture: "{back_art}", fit: auto, in: bleed, stand_in: false}
  - {when: back_text, shape: plaque, radius: 2, fill: parchment, left: 2.4, right: 2.4, top: 2.4,
     bottom: 2.4}
  - when: back_text
    padding: 5 6
    either:
      - gap: 4
        valign: middle
        column:
          - {use: divider}
          - either:
              - {text: "{back_text}", style: poster, size: 28, min_size: 22, max_lines: 1}
              - {text: "{back_text}", style: poster}
          - {use: divider}
      - {text: "{back_text}", valign: middle}
