# A whole game in one folder. Change anything here, and then, in this folder:
#   printkit preview .                  shows every part, and follows your saves
#   printkit check .                    lists every problem, and writes nothing
#   printkit build . --kit --open       one PDF to give to playtesters
#   printkit build . --for gamecrafter  an order; or --for shop, --for tts
format: 1
kind: game

# These go on the covers, the footers and the box. Only the title is needed.
title: Cloud Hop
credit: A starter game from printkit.
players: 2-4
bring: [A bowl for the stars]    # what a table needs besides the printed parts

# One look for every part.
look:
  template: playful     # or classic, modern, or a card template of your own
  accent: "#2477c9"     # a colour needs its quotes
  # font: hand          # for titles: a built-in font, or a .ttf file in this folder
  # logo: art/logo.png  # for card backs, covers and the box

# Each component is one PDF, under the name that you give it. Paths start at this folder.
components:
  # A table gives a piece for each row. It can be CSV, Excel, ODS or YAML.
  winds:
    table: winds.csv
    columns: {cost: Speed}    # print the column Speed where the look has a cost

  # The shapes are rect, circle, hex and standee.
  stars: {table: stars.csv, shape: circle, size: 1in}
  balloons: {table: balloons.csv, shape: standee, size: 25x40mm}

  # A board is one template, or one picture, as in {picture: art/sky.svg, size: 10x10in}.
  # At home it is tiled over as many sheets as it needs.
  sky: {template: sky.yaml, size: 10x10in}

  # A rulebook is Markdown. Take out the size and booklet to have whole pages.
  rules: {text: rules.md, size: poker, booklet: true}

  # A tuck box is sized to the parts that it names.
  box: {box: [winds, rules]}

  # If you draw whole cards yourself, put them in a folder:
  # events: {pictures: events, size: tarot}
