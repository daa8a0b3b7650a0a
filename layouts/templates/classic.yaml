# Classic: a dark border, parchment in a gilt frame, and heraldry, as in a fantasy card game.
# To make it yours, change the accent, the fonts of the first two styles, and the logo.
format: 1
kind: template
adaptive: true
vivid: true

colours:
  accent: "#27406e"
  border: "#1b1612"    # the same on every card, so that a stray cut does not show
  parchment: "#fbf5e4"
  brass: "#d6b25e"
  bronze: "#8a6a24"
  ink: "#241c14"
  muted: "#5d4f3d"
palette: ["#2b5797", "#a12f2b", "#2f7040", "#64408f", "#a85a17", "#1b6e73", "#96305f", "#56606e",
          "#6e6a1c", "#70482c"]

styles:
  default: {font: serif, size: 10.5, min_size: 8, leading: 1.14, align: centre, paragraph_gap: 0.25}
  title: {font: small caps, size: 13, min_size: 8, leading: 1, colour: ink}
  name: {style: title, align: left}
  type: {style: title, size: 8.5, min_size: 7, colour: strong, tracking: 0.05}
  flavour: {size: 9, italic: true, colour: muted}
  label: {size: 8.5, min_size: 7, bold: true, colour: strong}
  poster: {size: 19, leading: 1.12, colour: deep}

parts:
  logo: {picture: "", fit: contain, stand_in: false, width: 32, height: 19}    # a file, for the back
  divider:
    row:
      - {shape: line, stroke: bronze, stroke_width: 0.4, width: 9, height: 1.6}
      - {shape: diamond, fill: bronze, width: 1.6, height: 1.6}
      - {shape: line, stroke: bronze, stroke_width: 0.4, width: 9, height: 1.6}
    gap: 1
    align: centre
  cost:
    {text: "{cost}", size: 16, min_size: 10, bold: true, leading: 1, colour: paper, fill: deep,
     stroke: brass, stroke_width: 1.4, radius: 5, padding: 0 1.6, width: fit, min_width: 9, height: 9}
  heading:
    row:
      - {use: cost}
      - {icons: "{emblem}", unless: cost, size: 5.2, colour: paper, align: centre,
         shape: ellipse, fill: deep, stroke: brass, stroke_width: 1.4, width: 9, height: 9}
      - valign: middle
        gap: 0.3
        column:
          - either:
              - {text: "{title}", style: name, max_lines: 1, min_size: 10.5}
              - {text: "{title}", style: name, max_lines: 2, size: 10.5, leading: 0.95}
              - {text: "{title}", style: name, size: 9.5}
          - when: type | icon
            gap: 0.9
            row:
              - {icons: "{emblem}", when: cost, size: 2.9, colour: strong, width: 2.9}
              - {text: "{type}", style: type, align: left, valign: middle}
    gap: 1.6
    padding: 1 1.5 1 1.1
    min_height: 11.4
    fill: parchment
    stroke: brass
    stroke_width: 0.9
    radius: 1.4
  ribbon:
    {text: "{type}", style: type, size: 9.5, shape: banner, radius: 1.8, fill: brass 35%, stroke: bronze,
     colour: deep, padding: 0.8 4.4, width: fit, min_width: 26, min_height: 5.4}
  art: {picture: "{art}", fit: auto, stand_in: heraldry, stroke: brass, stroke_width: 0.9}
  words: {values: words, size: 8.5, min_size: 7, label_style: label}
  numbers:
    {values: numbers, size: 11.5, bold: true, leading: 1.05, colour: deep, label_style: label,
     badge: {fill: brass 30%, stroke: bronze, stroke_width: 0.5, radius: 1}}
  values: {column: [{use: words}, {use: numbers}], gap: 1.2}
  rules:
    column:
      - {text: "{text}", unless: flavour, valign: middle, grow: 1}
      - when: flavour
        grow: 1
        gap: 1.1
        valign: middle
        column:
          - {text: "{text}"}
          - {use: divider, when: text}
          - {text: "{flavour}", style: flavour}
      - {use: values, when: values}
    grow: 1
    valign: middle
    gap: 1.2
    padding: 1.8 2.6
    shape: plaque
    radius: 1.5
    fill: parchment
    stroke: brass
    stroke_width: 0.9

front:
  - {shape: rect, in: bleed, fill: border, low_ink: omit}
  - {shape: rect, left: -0.4, right: -0.4, top: -0.4, bottom: -0.4, radius: 2, fill: strong,
     stroke: brass, stroke_width: 0.6}
  # Low ink leaves out the fill above, so this line keeps the card's colour.
  - {shape: rect, left: 0.3, right: 0.3, top: 0.3, bottom: 0.3, radius: 1.6, stroke: strong,
     stroke_width: 1.5}
  - padding: 1.1
    either:
      # A card that is only words is set like a poster.
      - unless: illustrated
        layers:
          - {shape: plaque, radius: 2.6, fill: parchment, stroke: brass, stroke_width: 0.9}
          - {shape: plaque, radius: 2.6, stroke: bronze, stroke_width: 0.4, left: 1.1, right: 1.1,
             top: 1.1, bottom: 1.1}
          - gap: 2
            padding: 3.4 3.6 4
            align: centre
            column:
              - either:
                  - {use: art, when: title, unless: text | values | flavour | back_text | landscape,
                     height: 45%}
                  - {icons: "{emblem}", size: 7, colour: paper, align: centre, shape: ellipse,
                     fill: strong, stroke: brass, stroke_width: 1.4, width: 12, height: 12, top: 1}
              - grow: 1
                valign: middle
                gap: 2
                column:
                  - either:
                      - {text: "{title}", when: back_text | words, style: title, colour: deep, size: 38,
                         min_size: 24, max_lines: 1}
                      - {text: "{title}", style: title, colour: deep, size: 30, min_size: 24, max_lines: 1}
                      - {text: "{title}", style: title, colour: deep, size: 24, leading: 1.08}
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
              - {use: divider, unless: type | words, bottom: 2}
          - {use: cost, left: 2.6, top: 2.6, width: fit, height: fit}
      - when: [illustrated, landscape]
        gap: 1.2
        column:
          - {use: heading}
          - grow: 1
            gap: 1.2
            row:
              - {use: art, grow: 4}
              - {use: rules, when: text | flavour | values, grow: 5}
      - when: illustrated
        unless: landscape
        gap: 1.2
        column:
          - {use: heading}
          - {use: art, when: text | flavour | values, min_height: 17, ideal_height: 41%}
          - {use: art, unless: text | flavour | values, grow: 1}
          - {use: rules, when: text | flavour | values}
      # Long text takes the room of a stand-in, and most of a picture's.
      - gap: 1.2
        column:
          - {use: heading}
          - {use: art, when: art, min_height: 9, ideal_height: 20}
          - {use: rules}
      # Very long text leaves room for no ornament.
      - gap: 0.5
        top: -0.6
        left: -0.6
        right: -0.6
        bottom: -0.6
        padding: 1.3 1.6
        fill: parchment
        radius: 1.2
        column:
          - gap: 1.5
            row:
              - {text: "{cost}", size: 10, min_size: 10, bold: true, leading: 1.1, colour: paper,
                 fill: deep, radius: 1, padding: 0 1.4, width: fit, height: fit}
              - {text: "{title}", style: name, size: 10.5, valign: middle}
              - {icons: "{emblem}", when: icon, size: 3, colour: strong, width: 3}
          - {text: "{type}", style: type, size: 7.5, align: left}
          - {use: art, when: art, height: 7}
          - {text: "{text}", size: 9, leading: 1.03, align: left, paragraph_gap: 0.1, grow: 1}
          - {text: "{flavour}", style: flavour, size: 8, leading: 1.03}
          - {use: values}

back:
  - {shape: rect, in: bleed, fill: border, low_ink: omit}
  - {picture: "", stand_in: damask, unless: back_text, shape: plaque, radius: 3, left: 1.8, right: 1.8,
     top: 1.8, bottom: 1.8, stroke: brass, stroke_width: 0.5}
  - {shape: plaque, left: 0.6, right: 0.6, top: 0.6, bottom: 0.6, radius: 3, stroke: brass,
     stroke_width: 1.3}
  - unless: back_text
    either:
      - column:
          - {use: logo}
          - {text: "{deck}", unless: deck = cards | card | deck, style: title, size: 16, colour: deep}
        gap: 1
        align: centre
        shape: plaque
        radius: 2
        fill: parchment
        stroke: brass
        stroke_width: 1.6
        padding: 2.6 3
        width: 47
        height: fit
      - {shape: rect, fill: none}  # The file's name may not fit.
  - {picture: "{back_art}", fit: auto, in: bleed, stand_in: false}
  - {when: back_text, shape: plaque, radius: 3, fill: parchment, left: 1.8, right: 1.8, top: 1.8,
     bottom: 1.8}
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
