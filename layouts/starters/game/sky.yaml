# A board's template is a card's template with no table. Lengths are in mm, and type is in points.
format: 1
kind: template

colours: {ink: "#241a3d", sunshine: "#ffd43b"}

styles:
  default: {font: rounded, size: 13, align: centre}
  title: {size: 20, bold: true, leading: 1}

# Elements are drawn in order. This picture runs past the cut, into the bleed.
front:
  - {shape: rect, in: bleed, fill: "#7cc4f2"}
  - {picture: art/sky.svg, in: bleed}
  - {picture: art/symbols.svg, in: bleed, low_ink: keep}    # in colour even with --low-ink
  - {text: Cloud Hop, style: title, size: 40, fill: paper, stroke: ink, stroke_width: 2.5, radius: 6,
     shadow: 1.5, padding: 4, top: 10, right: 8, width: 84, height: fit, rotate: -3}
  - {text: ":star: cloud: take 1 star\n:bolt: cloud: put 1 back", fill: sunshine, stroke: ink,
     stroke_width: 1.6, radius: 4, padding: 2.5, top: 38, right: 20, width: 58, height: fit}
  - {text: Start, style: title, left: 3, top: 221, width: 32, height: fit}
  - {text: Finish, style: title, size: 24, left: 74, top: 45.5, width: 44, height: fit}
