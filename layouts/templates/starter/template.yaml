# A card template. Print with:  printkit deck cards.csv --template template.yaml
# "{Name}" stands for that column's cell. Lengths are in mm, or write 0.25in or 12pt.
format: 1
kind: template
size: poker            # or bridge, mini, tarot, jumbo, square, 63x88mm
icons: icons           # icons/acorn.svg is :acorn: in any text

# fonts:
#   heading: fonts/MyFont.otf      # then write font: heading in a style

colours:
  accent: "#2f5d46"    # on a face, accent is the colour of the card's Type

styles:
  default: {font: sans, size: 10, min_size: 8, avoid_runts: true}
  title: {font: condensed, size: 15, min_size: 10, bold: true, colour: paper}
  small: {size: 8, italic: true, colour: muted}

parts:
  heading:
    row:
      - {text: "{Cost}", style: title, colour: deep, align: centre, shape: ellipse, fill: paper,
         width: 8, height: 8}
      - {text: "{Name}", style: title, valign: middle}
    gap: 2
    padding: 0 1.5
    fill: strong
  words:
    column:
      - {text: "{Type}", size: 8, bold: true, upper: true, tracking: 0.1, colour: strong}
      - {text: "{Text}", grow: 1}
      - {text: "{Flavour}", style: small}
    gap: 1.2
    padding: 2.5
    fill: tint

# Elements are drawn in order, and measured from the safe edge unless they say in: trim or bleed.
# These leave a white border, so that a stray cut does not show.
front:
  - {use: heading, top: 0, height: 11}
  - {picture: "{Art}", top: 11, height: 40, stand_in: heraldry}   # a blank cell gets the stand-in
  - {use: words, top: 51}
  - {icons: heart, count: "{Health}", when: Health > 0, colour: red, size: 3.5, align: right,
     top: 53.4, right: 2.5, width: 28, height: 3.5}

# Cards whose Type is Spell have a face of their own.
layouts:
  Spell:
    front:
      - {use: heading, top: 0, height: 11}
      - {use: words, top: 11, height: 29}
      - {picture: "{Art}", top: 40, stand_in: heraldry}

back:
  - {shape: rect, in: bleed, fill: accent}
  - {picture: "", stand_in: damask, radius: 2, stroke: gold, stroke_width: 1}
  - {icons: acorn, size: 19, align: centre, shape: ellipse, fill: cream, width: 33, height: 33}
