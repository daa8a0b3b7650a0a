# Modern: a white border, a spine of colour, geometric pictures and a bold condensed sans.
# To make it yours, change the accent, the fonts of the first two styles, and the logo.
format: 1
kind: template
adaptive: true
vivid: true

colours:
  accent: "#0b7f8f"
  ink: "#15181d"
  muted: "#4d545e"
  sunshine: "#ffc233"
palette: ["#1565c0", "#d6402b", "#12805c", "#6a3fc1", "#d9730d", "#0b7f8f", "#c2256e", "#46566b",
          "#6b7d12", "#8a5533"]

styles:
  default: {font: sans, size: 11, min_size: 8, leading: 1.18, paragraph_gap: 0.3, avoid_runts: true}
  title: {font: condensed, size: 15, min_size: 8, bold: true, upper: true, leading: 0.98}
  type: {style: title, size: 8.5, min_size: 7, tracking: 0.1, leading: 1.1, colour: strong}
  flavour: {size: 8.5, italic: true, colour: muted, leading: 1.15}
  label: {style: title, size: 8, min_size: 7, leading: 1.2, colour: strong}
  poster: {size: 20, min_size: 10, bold: true, leading: 1.12, colour: paper}
  caption: {style: type, size: 10, min_size: 10, colour: paper}

parts:
  logo: {picture: "", fit: contain, stand_in: false, width: 32, height: 19}    # a file, for the back
  heading:
    row:
      # The corner holds the cost, or else the emblem.
      - {text: "{cost}", style: title, size: 20, min_size: 10, colour: paper, align: centre,
         upper: false, fill: deep, padding: 0 1.2, width: fit, min_width: 10, height: 10, top: 0,
         stroke: strong, stroke_width: 0.8}
      - {icons: "{emblem}", unless: cost, size: 5.6, colour: paper, align: centre, fill: deep, width: 10,
         height: 10, top: 0, stroke: strong, stroke_width: 0.8}
      - min_height: 10
        padding: 0.4 0
        either:
          - {text: "{title}", style: title, valign: middle, max_lines: 1, min_size: 12}
          - {text: "{title}", style: title, valign: middle, max_lines: 2, size: 12, min_size: 9}
          - {text: "{title}", style: title, valign: middle, size: 9.5}
    gap: 2.2
  spine:
    when: [type | icon, type | cost]
    width: 10
    layers:
      # Low ink shows the pale one of these two.
      - {shape: rect, fill: soft, stroke: strong, stroke_width: 0.8, low_ink: keep}
      - {shape: rect, fill: strong, low_ink: omit}
      - {icons: "{emblem}", when: cost, size: 4.8, colour: paper, align: centre, top: 2.2, height: 4.8}
      - {text: "{type}", when: cost, style: caption, rotate: -90, align: right, valign: middle, top: 9,
         bottom: 1}
      - {text: "{type}", unless: cost, style: caption, rotate: -90, align: right, valign: middle,
         top: 2.5, bottom: 1}
  art: {picture: "{art}", fit: auto, stand_in: geometry, stroke: strong, stroke_width: 0.8}
  kind:
    when: type | icon
    fill: soft
    padding: 1.1 2.6
    row:
      - {icons: "{emblem}", when: cost, size: 3.1, colour: deep, width: 3.1}
      - {text: "{type}", style: type, colour: deep, valign: middle}
    gap: 1.2
  numbers:
    {values: numbers, style: title, upper: false, size: 12, leading: 1.1, label_style: label,
     badge: {fill: paper}}
  values:
    column:
      - {values: words, size: 8, min_size: 7, label_style: label}
      - {use: numbers}
    gap: 1
    valign: bottom
  rules:
    column:
      - {text: "{text}"}
      - {text: "{flavour}", style: flavour}
      - {use: values, when: values, grow: 1}
    gap: 1.2
    grow: 1
    padding: 2.4 2.6 2
    fill: tint
    stroke: strong
    stroke_width: 0.8

front:
  - left: 0.3
    right: 0.3
    top: 0.3
    bottom: 0.3
    either:
      # A card that is only words is set like a poster.
      - unless: illustrated
        layers:
          - {shape: rect, fill: strong}
          - column:
              - grow: 1
                padding: 4 3.5 2
                gap: 2.5
                column:
                  - {text: "{cost}", style: poster}
                  - either:
                      - {text: "{title}", when: back_text | words, style: title, size: 44, min_size: 28,
                         colour: paper, max_lines: 1}
                      - {text: "{title}", style: title, size: 30, min_size: 28, colour: paper, max_lines: 1}
                      - {text: "{title}", style: title, size: 28, min_size: 10, colour: paper, leading: 1.05}
                  - when: brief
                    either:
                      - {text: "{text}", style: poster, size: 42, min_size: 26, max_lines: 1}
                      - {text: "{text}", style: poster, size: 27}
                  - {text: "{text}", when: title, style: poster, size: 13, bold: false}
                  - {text: "{text}", unless: brief | title, style: poster}
                  - {values: words, stacked: true, size: 12, min_size: 10, leading: 1.15, colour: paper,
                     label_style: caption}
                  - {text: "{flavour}", style: flavour, size: 11, min_size: 10, colour: paper}
                  - {shape: rect, fill: none, grow: 1}
                  - {use: numbers}
                  - {text: "{type}", style: caption}
              - either:
                  - {use: art, when: title, unless: text | values | flavour | back_text | landscape,
                     height: 48%}
                  - height: 14.125
                    row:
                      - {icons: "{emblem}", size: 8, colour: deep, align: centre, fill: sunshine,
                         width: 14.125}
                      - {picture: "", stand_in: mosaic, low_ink: omit}
      - when: [illustrated, landscape]
        column:
          - {use: heading}
          - grow: 1
            row:
              - {use: spine}
              - {use: art, grow: 3}
              - {use: rules, when: text | flavour | values, grow: 4}
      - when: [illustrated, text | flavour | values]
        unless: landscape
        column:
          - {use: heading}
          - {row: [{use: spine}, {use: art}], min_height: 33, ideal_height: 48%}
          - {use: rules}
      - when: illustrated
        unless: landscape | text | flavour | values
        column:
          - {use: heading}
          - {row: [{use: spine}, {use: art}], grow: 1}
      # Longer text, or a long type, takes room from the picture.
      - when: illustrated
        column:
          - {use: heading}
          - {use: art, min_height: 12, ideal_height: 26}
          - {use: kind}
          - {use: rules}
      - column:
          - {use: heading}
          - {use: art, when: art, height: 9}
          - {use: kind}
          - {use: rules}
      # Very long text leaves room for no ornament.
      - gap: 0.5
        left: -0.3
        right: -0.3
        top: -0.3
        bottom: -0.3
        padding: 0.8 1.2
        fill: tint
        column:
          - gap: 1.5
            row:
              - {text: "{cost}", style: title, upper: false, size: 11, min_size: 10, leading: 1.1,
                 colour: paper, fill: deep, padding: 0 1.4, width: fit, height: fit}
              - {text: "{title}", style: title, size: 11, valign: middle}
              - {icons: "{emblem}", when: icon, size: 3, colour: strong, width: 3}
          - {text: "{type}", style: type, size: 7}
          - {use: art, when: art, height: 6}
          - {text: "{text}", font: condensed, size: 9, leading: 1.1, paragraph_gap: 0.1, grow: 1}
          - {text: "{flavour}", style: flavour, font: condensed, size: 8, leading: 1.1}
          - {use: values}

back:
  - {picture: "", stand_in: mosaic, unless: back_text, left: 0.3, right: 0.3, top: 0.3, bottom: 0.3}
  - unless: back_text
    either:
      - column:
          - {use: logo}
          - {text: "{deck}", unless: deck = cards | card | deck, style: title, size: 26, min_size: 10,
             align: centre, max_lines: 3}
        gap: 2
        align: centre
        valign: middle
        fill: paper
        padding: 3
        min_height: 27.6
        height: fit
      - {shape: rect, fill: none}  # The file's name may not fit.
  - {picture: "{back_art}", fit: auto, in: bleed, stand_in: false}
  - when: back_text
    left: 0.3
    right: 0.3
    top: 0.3
    bottom: 0.3
    fill: deep
    either:
      - column:
          - grow: 1
            padding: 4 3.5
            either:
              - {text: "{back_text}", style: poster, size: 32, min_size: 24, max_lines: 1}
              - {text: "{back_text}", style: poster}
          - {picture: "", stand_in: mosaic, height: 14.125, low_ink: omit}
      - {text: "{back_text}", style: poster, padding: 3, valign: middle}
