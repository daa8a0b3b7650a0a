# The manual's pictures. `python docs/draw_pictures.py [NAME...]` redraws them in docs/pictures/.
#
# NAME:
#   run: [printkit commands, run in an empty folder]
#   show: [FILE#PAGE, ...]     pages of PDFs, or PNG files (a * matches), laid side by side;
#                              or screens of the app, such as "#/games", which need Chromium
#   columns: how many to a row (optional)
#   page: a page of the manual, whose titled blocks are files to write first (optional)
#   files: {FILE: text to write first, or a workbook's rows by sheet} (optional)
#   gradients: true keeps every colour, where 256 would show bands (optional)
app:
  run: ["printkit roll soulgem --players Ann,Bo,Cy,Di --seed 3"]
  show: ["#/party?file=output/soulgem/rolled-3.yaml"]
  gradients: true
app-screens:
  run: [printkit new deck]
  show: ["#/games", "#/cards?table=cards.csv"]
  gradients: true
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
soulgem-pages:
  run:
    - printkit roll soulgem -n 6 --seed 3 --paper letter
    - printkit build soulgem wishgranter --paper letter
  show:
    - output/soulgem/rolled-3.pdf#1
    - output/soulgem/rolled-3.pdf#2
    - output/soulgem/wishgranter.pdf#1
soulgem-playbooks:
  run: [printkit build soulgem playbooks --paper letter]
  show:
    - output/soulgem/playbooks.pdf#1
    - output/soulgem/playbooks.pdf#5
    - output/soulgem/playbooks.pdf#11
otome-row-sheets:
  run: [printkit build otome-row pregens --paper letter]
  show:
    - output/otome-row/pregens.pdf#1
    - output/otome-row/pregens.pdf#2
    - output/otome-row/pregens.pdf#9
otome-row-kit:
  run: ["printkit roll otome-row --players Ann,Bo,Cy,Di --seed 3 --kit --paper letter"]
  show:
    - output/otome-row/rolled-3-kit.pdf#1
    - output/otome-row/rolled-3-kit.pdf#2
    - output/otome-row/rolled-3-kit.pdf#14
otome-row-aids:
  run: [printkit build otome-row range-track odds --paper letter]
  show: [output/otome-row/range-track.pdf#1, output/otome-row/odds.pdf#1]
jade-princess-pages:
  run: ["printkit roll jade-princess --players Ann,Bo,Cy,Di --seed 3 --kit --paper letter"]
  show:
    - output/jade-princess/rolled-3-kit.pdf#1
    - output/jade-princess/rolled-3.pdf#2
    - output/jade-princess/rolled-3-ledger.pdf#1
jade-princess-aids:
  run:
    - printkit roll jade-princess -n 4 --seed 3 --paper letter
    - printkit build jade-princess bid-slips reference-cards --paper letter
  show:
    - output/jade-princess/rolled-3-tents.pdf#1
    - output/jade-princess/bid-slips.pdf#1
    - output/jade-princess/reference-cards.pdf#1
bakarina-cards:
  run: [printkit build bakarina cards jumbo --paper letter]
  show:
    - output/bakarina/cards.pdf#3
    - output/bakarina/cards.pdf#17
    - output/bakarina/jumbo.pdf#1
bakarina-rules:
  run: [printkit build bakarina rules --paper letter]
  show:
    - output/bakarina/rules.pdf#1
    - output/bakarina/rules.pdf#2
    - output/bakarina/rules.pdf#4
bakarina-simulation:
  run: [printkit simulate bakarina --paper letter]
  show: [output/bakarina/simulation.pdf#1]
readme-cards:
  run: [printkit build bakarina cards --for gamecrafter]
  show:
    - output/bakarina/gamecrafter/poker/*09-*
    - output/bakarina/gamecrafter/poker/*24-*
    - output/bakarina/gamecrafter/poker/*36-*
    - output/bakarina/gamecrafter/poker/*58-*
    - output/bakarina/gamecrafter/poker/*70-*
    - output/bakarina/gamecrafter/poker/*82-*
readme-sheets:
  run:
    - printkit roll pure-shoujo -n 4 --seed 5
    - printkit roll soulgem -n 4 --seed 5
    - printkit roll jade-princess -n 4 --seed 5
    - printkit roll otome-row -n 4 --seed 5
  show:
    - output/pure-shoujo/rolled-5.pdf#1
    - output/soulgem/rolled-5.pdf#1
    - output/jade-princess/rolled-5.pdf#1
    - output/otome-row/rolled-5.pdf#1
tonight:
  run: ["printkit roll otome-row --players Ann,Bo,Cy,Di --seed 7 --kit --low-ink"]
  show:
    - output/otome-row/rolled-7-kit.pdf#1
    - output/otome-row/rolled-7.pdf#1
    - output/otome-row/rolled-7-gang.pdf#1
deck-looks:
  run:
    - printkit new deck
    - printkit deck cards.csv --for gamecrafter -o classic
    - printkit deck cards.csv --for gamecrafter -o modern --template modern
    - printkit deck cards.csv --for gamecrafter -o playful --template playful
  show:
    - classic/**/003-*
    - classic/**/005-*
    - modern/**/001-*
    - modern/**/004-*
    - playful/**/002-*
    - playful/**/006-*
showcase:
  run:
    - printkit new deck --template showcase
    - printkit deck cards.csv --template template.yaml --for gamecrafter
  gradients: true
  show: &creatures ["**/001-Cinder*", "**/002-*", "**/003-*", "**/004-*"]
template-lettering:
  page: rich-cards.md
  run:
    - printkit new deck --template showcase
    - printkit deck cards.csv --template lettering.yaml --for gamecrafter
  gradients: true
  show: *creatures
template-keywords:
  page: rich-cards.md
  run:
    - printkit new deck --template showcase
    - printkit deck cards.csv --template keywords.yaml --for gamecrafter
  gradients: true
  show: *creatures
template-lists:
  page: rich-cards.md
  run:
    - printkit new deck --template showcase
    - printkit deck cards.csv --template lists.yaml --for gamecrafter
  gradients: true
  show: *creatures
worksheets:
  files:
    game.xlsx:
      Spells:
        - [Name, Type, Cost, Icon, Text]
        - [Spark, Spell, 1, fire, Light every lantern in your row.]
        - [Moonrise, Spell, 3, moon, "**Night falls.** Each stall opens one secret drawer."]
      Items:
        - [Name, Type, Cost, Icon, Text]
        - [Brass Key, Item, 2, key, "Open a drawer, and keep what you find."]
        - [Lucky Coin, Item, 1, coin, "Pay 1 :coin: less for the next thing you buy."]
  run: [printkit deck game.xlsx --worksheet all --for gamecrafter]
  show: ["**/Spells/**/001-*", "**/Spells/**/002-*", "**/Items/**/001-*", "**/Items/**/002-*"]
printing:
  run: [printkit build bakarina cards box --paper a4, printkit calibrate --paper a4]
  show: [output/bakarina/cards.pdf#3, output/calibration.pdf#2, output/bakarina/box.pdf#1]
pieces:
  page: pieces.md
  run:
    - printkit deck coins.csv --shape circle --size 25mm --template playful
    - printkit deck lands.csv --shape hex --size 2in
    - printkit deck heroes.csv --shape standee --size 28x42mm --template modern
  show: [output/decks/coins/cards.pdf, output/decks/lands/cards.pdf, output/decks/heroes/cards.pdf]
pieces-sizes:
  page: pieces.md
  run: [printkit deck game.csv --backs none]
  show: [output/decks/game/cards.pdf#1, output/decks/game/cards.pdf#2, output/decks/game/cards.pdf#3]
pieces-finished:
  run:
    - printkit new deck
    - printkit deck cards.csv --template playful --for png
    - printkit deck output/decks/cards/png/cards
  show:
    - output/decks/cards/png/cards/001-*.png
    - output/decks/cards/cards.pdf#1
    - output/decks/cards/cards.pdf#2
pieces-only:
  page: pieces.md
  run: [printkit deck lands.csv --shape hex --only Type=Built --paper a5]
  show: [output/decks/lands/cards-partial.pdf#1, output/decks/lands/cards-partial.pdf#2]
pieces-order:
  page: pieces.md
  run: [printkit deck lands.csv --shape hex --size 2in --for gamecrafter --for tts]
  show:
    - output/decks/lands/gamecrafter/small-hexes/001-Forest*.png
    - output/decks/lands/gamecrafter/small-hexes/001-cards*.png
    - output/decks/lands/tts/cards-1-faces-*.png
pieces-paper:
  page: pieces.md
  run:
    - printkit new deck
    - printkit deck cards.csv --paper a5 --margin 4mm --marks lines
    - printkit deck coins.csv --shape circle --paper 4x6in
  show:
    - output/decks/cards/cards.pdf#1
    - output/decks/cards/cards.pdf#3
    - output/decks/coins/cards.pdf#1
pieces-png:
  page: pieces.md
  run:
    - printkit new deck
    - printkit deck cards.csv --for png
    - printkit deck lands.csv --shape hex --for png
    - printkit roll soulgem --seed 3 --for png --dpi 100
  show:
    - output/decks/lands/png/cards/001-*.png
    - output/decks/cards/png/cards-grid-1-*.png
    - output/soulgem/png/rolled-3/001-*[!k].png
game-folder:
  run: [printkit new game -o hop, printkit build hop --kit --paper letter]
  show: [output/hop/kit.pdf#1, output/hop/kit.pdf#3, output/hop/kit.pdf#15, output/hop/kit.pdf#19]
game-folder-tutorial:
  page: game-folder.md
  run: [printkit build . --kit --paper letter, printkit build . rules --for png]
  show:
    - output/gem-trail/kit.pdf#1
    - output/gem-trail/png/rules/001-*
    - output/gem-trail/png/rules/003-*
    - output/gem-trail/png/rules/004-*
rpg-folder:
  page: rpg-folder.md
  run: [printkit build . --paper letter, printkit roll . -n 3 --seed 1 --paper letter]
  show: [output/towpath/sheet.pdf, output/towpath/rolled-1.pdf, output/towpath/bends.pdf]
random-table:
  page: random-tables.md
  run: [printkit table road.csv --paper letter, printkit table words.yaml --paper letter]
  show: [output/tables/road.pdf, output/tables/words.pdf]
