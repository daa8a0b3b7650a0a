# The benchmark's card: the same elements, in the same places, as its Typst twin draws.
format: 1
kind: template

styles:
  default: {font: serif, size: 9, min_size: 8, colour: black}

front:
  - {shape: rect, in: bleed, fill: "{color}"}
  - {shape: rect, radius: 8.64pt, fill: white, stroke: black, stroke_width: 0.96}
  - {text: "{title}", size: 11, bold: true, left: 8.88pt, top: 6.6pt, width: 120pt, height: 14pt}
  - {text: "{num}", bold: true, align: right, left: 128.88pt, top: 7.2pt, width: 24pt, height: 11pt}
  - {picture: "{art}", fit: contain, left: 8.88pt, top: 27.6pt, width: 144pt, height: 96pt}
  - {picture: "{i1}", fit: contain, left: 8.88pt, top: 128.4pt, width: 18pt, height: 18pt}
  - {picture: "{i2}", fit: contain, left: 30.48pt, top: 128.4pt, width: 18pt, height: 18pt}
  - {picture: "{i3}", fit: contain, left: 52.08pt, top: 128.4pt, width: 18pt, height: 18pt}
  - {text: "{text}", left: 8.88pt, top: 150pt, width: 144pt, height: 76.8pt}
