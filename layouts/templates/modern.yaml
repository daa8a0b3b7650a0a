# Modern: art to the edge, white space and a bold condensed sans.
format: 1
kind: template
adaptive: true

colours:
  accent: "#0b7f8f"
  night: "#22313f"
  ink: "#15181d"
  muted: "#555c66"
  signal: "#ff6a4d"
palette: ["#1565c0", "#d6402b", "#12805c", "#6a3fc1", "#d9730d", "#0b7f8f", "#c2256e", "#46566b",
          "#6b7d12", "#8a5533"]

styles:
  default: {font: sans, size: 10.5, min_size: 8, leading: 1.22, paragraph_gap: 0.3}
  title: {font: condensed, size: 17, min_size: 8, bold: true, upper: true, leading: 0.98}
  type: {font: condensed, size: 8.5, min_size: 7, bold: true, upper: true, tracking: 0.12,
         colour: strong}
  flavour: {size: 8.5, italic: true, colour: muted, leading: 1.15}
  label: {font: condensed, size: 7.5, min_size: 7, bold: true, upper: true, colour: strong}
  poster: {size: 21, min_size: 10, bold: true, leading: 1.12, colour: paper}
  caption: {style: type, size: 10, min_size: 10, colour: paper}

parts:
  cost:
    {text: "{cost}", style: title, size: 19, min_size: 10, colour: paper, align: centre, upper: false,
     fill: deep, padding: 0.6 3.4 2.2 1.4, width: fit, min_width: 8.5, height: fit}
  kind:
    when: type | icon
    row:
      - {icons: "{emblem}", size: 3.1, colour: strong, width: 3.1}
      - either:
          - {text: "{type}", style: type, valign: middle, max_lines: 1}
          - {text: "{type}", style: type, valign: middle, size: 7.5, tracking: 0.02, leading: 1.05}
    gap: 1.2
  words:
    column:
      - {use: kind}
      - {text: "{title}", style: title, max_lines: 3, bottom: 0.6}
      - {text: "{text}"}
      - {text: "{flavour}", style: flavour, top: 0.3}
      - {shape: rect, fill: none, grow: 1}
      - {use: values}
    gap: 0.9
  values:
    column:
      - {values: words, font: condensed, size: 8, min_size: 7, label_style: label, colour: muted}
      - {use: numbers}
    gap: 1
  numbers:
    {values: numbers, font: condensed, size: 11.5, bold: true, leading: 1.1, label_style: label,
     badge: {fill: tint}}

front:
  - either:
      # A card that is only words is set like a poster.
      - unless: illustrated
        layers:
          - {shape: rect, reach: all, fill: strong}
          - {shape: ellipse, right: -19, bottom: -19, width: 38, height: 38, fill: deep,
             low_ink: omit}
          - {icons: "{emblem}", size: 9.5, colour: paper, right: 1, bottom: 1, width: 9.5, height: 9.5}
          - padding: 3 2.5 1.5
            gap: 2.5
            column:
              - {text: "{cost}", style: poster}
              - either:
                  - {text: "{title}", style: title, size: 44, min_size: 28, colour: paper, max_lines: 1}
                  - {text: "{title}", style: title, size: 28, min_size: 10, colour: paper, leading: 1.05}
              - when: brief
                either:
                  - {text: "{text}", style: poster, size: 42, min_size: 26, max_lines: 1}
                  - {text: "{text}", style: poster, size: 27}
              - {text: "{text}", when: title, style: poster, size: 13, bold: false}
              - unless: brief | title
                either:
                  - {text: "{text}", style: poster}
                  - {text: "{text}", style: poster, font: condensed, bold: false}
              - {values: words, stacked: true, size: 12, min_size: 10, leading: 1.15, colour: paper,
                 label_style: caption}
              - {text: "{flavour}", style: flavour, size: 11, min_size: 10, colour: paper}
              - {shape: rect, fill: none, grow: 1}
              - right: 17
                min_height: 14
                valign: bottom
                gap: 1.5
                column:
                  - {use: numbers}
                  - {text: "{type}", style: caption}
      - when: [illustrated, landscape]
        layers:
          - row:
              - {picture: "{art}", fit: auto, grow: 2, reach: top left bottom}
              - {shape: rect, width: 1.2, fill: accent, reach: top bottom}
              - {use: words, grow: 3, padding: 1.5 1 1 3}
          - {use: cost, top: 0, left: 0, width: fit, height: fit, fill: deep, reach: top left}
      - when: illustrated
        unless: landscape
        layers:
          - column:
              - {picture: "{art}", fit: auto, grow: 1, min_height: 16, ideal_height: 30, reach: top left right}
              - {shape: rect, height: 1.2, fill: accent, reach: left right}
              - {use: words, padding: 2.6 1.5 1, min_height: 34}
          - {use: cost, top: 0, left: 0, width: fit, height: fit, fill: deep, reach: top left}
      # Long text takes the room of a stand-in, and most of a picture's.
      - gap: 1.5
        column:
          - {picture: "{art}", fit: auto, when: art, height: 9, reach: top left right}
          - {shape: rect, unless: art, height: 0, fill: accent, reach: top left right}
          - grow: 1
            gap: 1
            padding: 0 1 0.5
            column:
              - row:
                  - {text: "{cost}", style: title, size: 14, min_size: 10, colour: paper, upper: false,
                     fill: deep, padding: 1 2, width: fit, height: fit}
                  - {text: "{title}", style: title, size: 14, max_lines: 3, valign: middle}
                gap: 2
              - {use: kind}
              - {text: "{text}", grow: 1}
              - {text: "{flavour}", style: flavour}
              - {use: values}
      # Very long text leaves room for no ornament.
      - gap: 0.5
        column:
          - {picture: "{art}", fit: auto, when: art, height: 6, reach: top left right}
          - gap: 1.5
            row:
              - {text: "{cost}", font: sans, size: 10, min_size: 10, bold: true, leading: 1.1,
                 colour: paper, fill: strong, radius: 1, padding: 0 1.4, width: fit, height: fit}
              - {text: "{title}", style: title, size: 11, align: left, valign: middle}
              - {icons: "{emblem}", when: icon, size: 3, colour: strong, width: 3}
          - {text: "{type}", style: type, size: 7}
          - {text: "{text}", font: condensed, size: 9, leading: 1.1, paragraph_gap: 0.1, grow: 1}
          - {text: "{flavour}", style: flavour, font: condensed, size: 8, leading: 1.1}
          - {use: values}

back:
  - {shape: rect, in: bleed, fill: night, low_ink: omit}
  - unless: back_text
    layers:
      - {shape: ellipse, right: -21, top: -20, width: 68, height: 68, fill: signal}
      - {shape: ellipse, right: -9, top: -8, width: 44, height: 44, fill: night}
      - {shape: ellipse, right: 3, top: 4, width: 20, height: 20, fill: paper}
      - padding: 2.5
        valign: bottom
        gap: 2.5
        column:
          - {shape: rect, width: 10, height: 1.2, fill: signal}
          - either:
              - {text: "{deck}", style: title, size: 24, min_size: 10, colour: paper, max_lines: 3}
              - {shape: rect, fill: none}  # The file's name may not fit.
  - {picture: "{back_art}", fit: auto, in: bleed, stand_in: false}
  - {when: [back_text, back_art], shape: rect, fill: night}
  - when: back_text
    either:
      - layers:
          - {shape: ellipse, right: -19, top: -19, width: 38, height: 38, fill: signal}
          - {shape: ellipse, right: -10, top: -10, width: 20, height: 20, fill: night}
          - padding: 20 2.5 3
            valign: bottom
            gap: 3
            column:
              - {shape: rect, width: 10, height: 1.2, fill: signal}
              - either:
                  - {text: "{back_text}", style: poster, size: 32, min_size: 24, max_lines: 1}
                  - {text: "{back_text}", style: poster}
      - {text: "{back_text}", style: poster, padding: 3 2.5, valign: middle}
