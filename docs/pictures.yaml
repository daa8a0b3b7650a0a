# The manual's pictures. `python docs/draw_pictures.py [NAME...]` redraws them in docs/pictures/.
#
# NAME:
#   run: [printkit commands, run in an empty folder]
#   show: [FILE#PAGE, ...]     pages of PDFs, or PNG files (a * matches), laid side by side
#   columns: how many to a row (optional)
#   files: {FILE: text to write first} (optional)
