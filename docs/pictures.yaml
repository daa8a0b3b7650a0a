# The manual's pictures. `python docs/draw_pictures.py [NAME...]` redraws them in docs/pictures/.
#
# NAME:
#   run: [printkit commands, run in an empty folder]
#   show: [FILE#PAGE, ...]     pages of PDFs, or PNG files (a * matches), laid side by side
#   columns: how many to a row (optional)
#   files: {FILE: text to write first} (optional)
pure-shoujo-pages:
  run:
    - printkit roll pure-shoujo -n 4 --seed 5 --paper letter
    - printkit build pure-shoujo sheet-maho scenes --paper letter
  show:
    - output/pure-shoujo/rolled-5.pdf#1
    - output/pure-shoujo/sheet-maho.pdf#1
    - output/pure-shoujo/scenes.pdf#3
pure-shoujo-cards:
  run: [printkit build pure-shoujo cards --paper letter]
  show: [output/pure-shoujo/cards.pdf#1, output/pure-shoujo/cards.pdf#9]
