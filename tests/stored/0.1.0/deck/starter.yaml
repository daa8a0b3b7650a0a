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
  default: {font: sans, size: 9.5, min_size: 8}
  title: {font: condensed, size: 15, min_size: 10, bold: true, colour: paper}
  small: {size: 8, italic: true, colour: muted}

parts:
  heading:
    row:
      - {text: "{Cost}", style: title, colour: deep, align: centre, shape: ellipse, fill: paper,
         width: 8, height: 8}
      - {text: "{Name}", style: title, valign: middle}
    gap: 2
    height: 10
    fill: strong
    reach: top left right    # the fill runs out to the bleed on these sides
  words:
    column:
      - {text: "{Type}", size: 8, bold: true, upper: true, tracking: 0.1, colour: strong}
      - {text: "{Text}", grow: 1}
      - {text: "{Flavour}", style: small}
    gap: 1.2

# Elements are drawn in order, and measured from the safe edge unless they say in: trim or bleed.
front:
  - {picture: "{Art}", top: 10, height: 38, reach: left right}   # a blank cell gets a stand-in
  - {use: heading, top: 0, height: 10}
  - {use: words, top: 51, left: 1.5, right: 1.5, bottom: 1.5}
  - {icons: heart, count: "{Hearts}", when: Hearts > 0, colour: red, size: 3.5, align: right,
     top: 51, right: 1.5, width: 28, height: 3.5}

# Cards whose Type is Spell have a face of their own.
layouts:
  Spell:
    front:
      - {shape: rect, in: bleed, fill: tint}
      - {use: heading, top: 0, height: 10}
      - {icons: magic, size: 24, colour: accent, align: centre, top: 17, height: 24}
      - {use: words, top: 48, left: 0.5, right: 0.5, bottom: 0.5, padding: 2.5, fill: paper, radius: 2}

back:
  - {shape: rect, in: bleed, fill: accent}
  - {shape: ellipse, width: 34, height: 34, fill: cream}
  - {icons: acorn, size: 20, align: centre}
