# A card in the style of a published game. Lengths are in mm, and type sizes in points.
# Elements are drawn in order, so the background comes first.
size: poker

colours:
  night: "#120c1f"
  gilt: "#f6e3a8"
  brass: "#c49a45"
  bronze: "#6f4a1a"
  vellum: "#fdf6e3"
  tan: "#ead6a8"
  sepia: "#5c4326"

styles:
  title: {font: small caps, size: 14, min_size: 10, colour: white, align: centre, keywords: false,
          outline: 0.7 night, shadow: 0 0.3 0.4 night}
  figure: {font: serif, size: 17, bold: true, colour: white, align: centre, outline: 0.9 night}
  tag: {font: sans, size: 7, bold: true, upper: true, tracking: 0.08, colour: gilt, align: centre,
        keywords: false}

# These have the same look wherever they occur in the text. N stands for any number.
keywords:
  Swift: {bold: true, colour: strong, icon: bolt}
  Soar: {bold: true, colour: strong, icon: wind}
  Guard N: {bold: true, colour: strong, icon: shield}
  Kindle N: {bold: true, colour: strong, icon: fire}
  light: {icon: sun, colour: "#a8620a", word: false}

parts:
  metal: {shape: ellipse, fill: gilt to brass to bronze, gradient: 160, shadow: 0 0.3 0.7 night}
  border: {shape: rect, stroke: brass, stroke_width: 0.9, radius: 0.6}
  corner: {picture: "ornaments.svg#corner"}

front:
  - {shape: rect, in: bleed, fill: deep to deep to deep to night}
  # The picture is square and its place is not, so the anchor says which part to keep.
  - {picture: "{Art}", in: bleed, top: 0, height: 62, anchor: top}
  - {shape: rect, in: bleed, top: 51, height: 11.2, fill: clear to deep}
  - {use: border, left: 0.2, right: 0.2, top: 0.2, height: 48}
  - {use: corner, top: 0.2, right: 0.2, width: 7, height: 7, rotate: 90}

  # The cost, and under it a token for each item in the Essence cell.
  - left: -0.3
    top: -0.3
    width: 11.4
    height: 11.4
    layers:
      - use: metal
      - {shape: ellipse, width: 9.6, height: 9.6, fill: mid to strong to deep, gradient: radial}
      - {shape: ellipse, top: 1.3, width: 6.4, height: 3.6, fill: white to clear, opacity: 45%}
      - {text: "{Cost}", style: figure, size: 20, valign: middle}
  - left: 2.6
    top: 11.8
    width: 5.6
    gap: 0.6
    column:
      - repeat: "{Essence}"
        height: 5.6
        layers:
          - use: metal
          - {shape: ellipse, width: 4.8, height: 4.8, fill: deep}
          - {icons: "{item}", size: 3.3, colour: gilt, align: centre}

  # The rules, on parchment.
  - {shape: rect, left: 0.2, right: 0.2, top: 49, bottom: 4.6, radius: 0.6, fill: vellum to vellum to tan,
     stroke: brass, stroke_width: 1, shadow: 0 0.4 1 night}
  - left: 3.2
    right: 3.2
    top: 56.4
    bottom: 7.6
    gap: 0.9
    valign: middle
    column:
      - {text: "{Text}", size: 9, leading: 1.14, align: justify}
      - {picture: "ornaments.svg#divider", when: Flavour, fit: contain, height: 1.3}
      - {text: "{Flavour}", size: 8, italic: true, colour: sepia, align: centre, keywords: false}

  # The name on its plate, and a tag for each trait.
  - top: 43.6
    height: 8.6
    left: -0.6
    right: -0.6
    layers:
      - {shape: hexagon, radius: 3, fill: bronze to gilt to brass to gilt to bronze, gradient: right,
         shadow: 0 0.4 0.9 night}
      - {shape: hexagon, radius: 2.65, left: 0.7, right: 0.7, top: 0.55, bottom: 0.55, fill: accent to deep}
      - {text: "{Name}", style: title, left: 4, right: 4, valign: middle, max_lines: 1}
  - top: 51.7
    height: 3.9
    gap: 0.8
    align: centre
    row:
      - {text: "{item}", repeat: "{Traits}", style: tag, width: fit, padding: 0 2.2, shape: hexagon,
         radius: 1.2, fill: night, stroke: brass}

  # Attack and health, and between them a sum of the two.
  - left: -0.3
    bottom: -0.3
    width: 10.4
    height: 10.4
    layers:
      - use: metal
      - {shape: ellipse, width: 8.8, height: 8.8, fill: "#5a6478 to night", gradient: radial}
      - {text: "{Attack}", style: figure, valign: middle}
  - {icons: sword, left: 10.4, bottom: 0.2, width: 3.6, height: 3.6, size: 3.6, colour: gilt}
  - right: -0.3
    bottom: -0.3
    width: 10.4
    height: 10.4
    layers:
      - use: metal
      - {shape: ellipse, width: 8.8, height: 8.8, fill: "#e8493c to #5e0f18", gradient: radial}
      - {text: "{Health}", style: figure, valign: middle}
  - {icons: heart, right: 10.6, bottom: 0.3, width: 3.3, height: 3.3, size: 3.3, colour: gilt}
  - {text: "Renown {floor((Attack + Health) / 2)}", style: tag, bottom: 0.5, height: 3.2, width: 26, valign: middle}

  # Small print is normally an error, and so is text this near the cut.
  - {text: "Lanternwild · {number:00}/{total:00}", allow: [small type, outside safe], in: trim,
     bottom: 16px, height: 26px, font: sans, size: 5, colour: gilt, opacity: 80%, align: centre}

back:
  - {shape: rect, in: bleed, fill: "#45307f to #241850 to night", gradient: radial}
  - {shape: rays, top: -21, width: 112, height: 112, fill: gilt to clear, gradient: radial, opacity: 22%}
  - {use: border, left: 0.2, right: 0.2, top: 0.2, bottom: 0.2}
  - {use: corner, top: 0.2, left: 0.2, width: 11, height: 11}
  - {use: corner, top: 0.2, right: 0.2, width: 11, height: 11, rotate: 90}
  - {use: corner, bottom: 0.2, right: 0.2, width: 11, height: 11, rotate: 180}
  - {use: corner, bottom: 0.2, left: 0.2, width: 11, height: 11, rotate: 270}
  - {shape: ellipse, top: 17.5, width: 35, height: 35, fill: "#f2a93c to #6a3560 to night", gradient: radial}
  - {picture: "ornaments.svg#rose", top: 10.5, width: 49, height: 49}
  - {picture: "ornaments.svg#lantern", top: 21.5, width: 20, height: 26, fit: contain}
  - {text: Lanternwild, style: title, size: 22, colour: gilt, top: 61, height: 9, valign: middle}
  - {picture: "ornaments.svg#divider", top: 70.5, width: 36, height: 1.6, fit: contain}
