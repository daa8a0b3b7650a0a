# Bakarina's pictures. Each is a list of drawings from cast.svg, props.svg and backdrops.svg,
# from back to front:
#
#   PROP  x y [scale [lean]]
#   PERSON EXPRESSION [BACK-ARM FRONT-ARM] [hatless] [seated]  x y [scale [lean [tilt of the head]]]
#
# The stage is 180 x 140. A card shows x from 42 to 174 and y from 6 to 126 clear of its corner
# and its title. A person faces right, and a negative scale mirrors. With no arms there is only a
# head. A list after a person is what they hold or wear, placed from the middle of their face.
# `suitor` is the suitor of the card's suit.

cast:
  heroine: {hair: "#a8452f", iris: "#2a8079", cuff: "#f08cab"}
  prince: {hair: "#f6d06b", iris: "#6a45a8", sleeve: "#ffffff", cuff: "#e9bd55"}
  scholar: {hair: "#35427a", iris: "#3d78bd", sleeve: "#3d78bd", skin: "#fde6d4"}
  knight: {hair: "#eceef5", iris: "#c9761a", sleeve: "#98a1b5", cuff: "#d5d9e2", skin: "#bd8158"}
  baker: {hair: "#f29cb0", iris: "#8a4a2c", sleeve: "#ffffff", cuff: "#f5a3bc", skin: "#fbd7b8"}
  gardener: {hair: "#5d3d2c", iris: "#3f8a55", sleeve: "#f6e7c4", cuff: "#f6e7c4", skin: "#e6ae7e"}
  queen: {hair: "#f4f0f6", iris: "#6a45a8"}
  footman: {hair: "#ffffff", iris: "#74492f", sleeve: suit-dark}
  baron: {hair: "#2e2430", iris: "#74492f", sleeve: "#4a3c55"}
women: [heroine, queen]

scenes:
  # Grace
  fan: [parlour, {heroine sly hip hold 107 56 .92 0 -5: [fan 6 62 1.15 -6]}, sparkles 158 34]
  throne: [hall, throne 142 62 .94, suitor shocked cheek cheek seated 142 62 -.46, balustrade 146 102 .75, heroine worried spread spread 84 56 .5 12 14, alarm 66 34 .8 -40]
  tea-party: [hall, {footman proud down up 58 30 .38: [tray 45 28 1.2]}, footman proud hold down 92 28 .38, footman proud hold down 122 28 -.38, {footman proud down up 156 30 -.38: [tray 45 28 1.2]}, heroine deadpan down chin 70 82 .56, suitor fond down down 146 84 -.56, table 107 118, teapot 108 104 .5]
  place-cards: [stripes, {heroine sly up up 107 50 .72 0 6: [place-card -56 22 1.3 -12, place-card 58 22 1.3 12]}, table 107 112, soup 66 106 .8, soup 150 106 .8, swap 107 112 .9]
  boat-ride: [garden, heroine deadpan down chin 74 60 .52, {suitor proud hip up 126 56 -.54: [oar 45 39 1.15 14]}, boat 106 104 1.02, water 107 117]
  portrait: [stripes, king 66 40 .8, king 112 36 .8, king 156 40 .7, king 152 96 .8, {heroine curious down up 84 92 .6 0 -8: [lens 54 14 .9 60]}]
  gown: [hall, heroine glad hip hip 130 40 -.54, pocket 146 96 -.8 -14, pocket 114 96 -.8 14, suitor curious hip chin 70 56 .6 0 8, sparkles 160 66 -.8]
  soup: [parlour, {suitor laugh down up 72 58 .64 0 6: [ring-box 47 20 1.3]}, heroine shocked cheek cheek 142 58 -.64, table 107 114, soup 136 107 .9]
  ballroom: [hall, suitor worried hip cheer 132 42 -.52 -5, heroine dreamy spread cheer 80 46 .52 6 6, notes 160 26 .8, sparkles 52 34 .8]
  rose-garden: [garden, rose-bush 64 84 .9, rose-bush 154 78 .9, suitor wink hooray hooray 138 46 -.54, heroine shocked cheek cheek 80 68 .56, rose-bush 58 118, rose-bush 160 116, rose-bush 110 118 1.05, rose 108 20 .7, rose 54 30 .6, rose 164 20 .55]
  masquerade: [lattice, {suitor smile hip chin 104 62 .92 0 -5: [mask 1 0 1 -5]}, sparkles 158 84, sparkles 56 40 .8]
  cutlery: [stripes, queen shocked cheek cheek 152 64 -.5 10, {heroine worried up up 88 56 .66: [fork 45 38 1.3 8, fork -45 38 .9 -8]}, table 107 114, soup 100 107 .9, query 124 20 .8]
  crown: [rays, suitor shocked cheek cheek hatless 148 68 -.56, {heroine proud hip hip 86 68 .74 0 -6: [crown -5 -44 .66 -12]}, query 150 28 .9]
  carriage: [garden, palace 150 66 .62, coach-seat 90 58, heroine worried down down seated 90 57 .48, coach 90 58, wheel 60 106 .95, wheel 120 106 .95, invitation 152 28 .75 12]
  fireworks: [night, firework 60 26 .9, pink-firework 156 28 .9, her-name 108 28 1.1 -5, heroine deadpan down down 78 92 .56 0 -8, suitor glad hip hooray 138 90 -.56]
  proclamation: [rays, suitor proud hip hooray 134 48 -.56, balustrade 138 96 .9, scroll 100 52 .8 -8, heroine shocked cheek cheek 66 88 .54, hearts 64 36]

  # Wit
  library: [library, heroine curious down down 107 46 .66 0 8, margins 107 98 1.12]
  books: [library, heroine glad down give 140 56 -.62, suitor smitten cheek cheek 72 56 .66, desk 107 114 -1, books 110 100 -.48, hearts 106 34 -1]
  love-letter: [stripes, heroine deadpan hip chin 68 66 .6, {suitor dreamy chin give 144 54 -.64 0 -6: [long-list 62 34 -1.1]}, hearts 104 34]
  bottles: [wall, heroine sly hip chin 70 56 .62 0 6, desk 107 118, bottles 128 96 .62, query 114 46 .9 -12, query 150 42 1.1 12]
  piano: [hall, heroine laugh carry carry 76 56 .62 0 -8, suitor worried carry carry 138 56 -.62, keyboard 107 108, notes 108 22 .9, notes 162 22 .7 20]
  cat: [library, books 134 116 .8, cat 134 62 .72, {heroine sly hip up 68 66 .58: [fish 52 14 1.4 110]}]
  clock-tower: [dawn, clock-tower 108 58 .62, heroine shouting hip point 68 74 .58 4, suitor shouting hip up 148 74 -.58 -4]
  study: [stripes, heroine deadpan down cheek 138 56 -.64 0 8, suitor shy down down 76 56 .64, desk 107 110 -1, open-book 107 106 -.62, inkwell 52 100 -.6]
  stargazing: [night, comet 100 32 .95, heroine smitten chin chin 74 86 .54 0 -8, suitor glad down hooray 142 84 -.56]
  key: [library, door 104 70 1.05, padlock 104 44 .9, heroine worried cheek cheek 66 72 .54, {suitor shy hip up 146 68 -.56: [key 56 44 -.6 10]}]
  cipher: [parlour, cipher 78 68 .86, heroine curious hip give 142 62 -.6, heart 84 72 -1.6, lens 84 70 -1.1 -75]
  exam: [stripes, blackboard 107 46 .9, exam 138 74 .78 6, heroine worried cheek cheek 74 66 .62, desk 107 114, hourglass 112 104 .5]
  potion: [wall, {suitor shocked cheek hold 70 62 .62: [book -4 72 .9]}, {heroine yum hip up 142 60 -.66 0 -8: [flask 50 14 .6 -20]}, hearts 104 30 1.1]
  rainstorm: [storm, rain 107 66, heroine shy chin chin 84 74 .52, suitor fond down up 134 70 -.54, umbrella 109 86 .98]
  gift: [rays, heroine smitten cheek cheek 70 58 .62, suitor shy down give 146 58 -.62, parcel 106 98 .8 -8, sparkles 108 40]
  thesis: [library, thesis 84 66 1.4, heroine sly 83 58 .5, suitor dreamy down chin 146 64 -.6 0 8, hearts 152 22 .9]

  # Nerve
  helmet: [rays, {suitor shy down chin 107 68 .86: [helmet 0 -3 1.17]}, hearts 56 44]
  ribbon: [garden, {suitor smitten hip up 72 60 .62: [sword 45 38 1.1, bow 45 14 .5]}, heroine glad hip give 144 58 -.62]
  horse: [dawn, sun 58 42 .8, suitor smile hip wave seated 101 34 .42, horse 110 82 .88, boot 101 82 .62]
  guards: [wall, guard 64 76 .95, guard 150 76 -.95, suitor worried down down 107 64 .56, swap 107 22 1]
  archery: [garden, target 140 74 .74, split-arrow 140 66 -.8 8, {heroine shocked hip up 68 62 .54: [longbow 46 40]}]
  spyglass: [garden, {heroine curious down cheer 76 62 .74: [spyglass 12 2 1.05 -2]}, suitor smile hip up 156 72 -.3, hedge 107 108, rose 64 116 .7, rose 146 116 .7]
  snow: [winter, snowfall 107 66, {heroine grin cheer point 78 62 .58 5: [snowball -52 0 1.5]}, {suitor shocked wave wave 142 64 -.58 8: [splat 20 -6 .95]}]
  tree-climbing: [garden, treetop 82 48 .95, {heroine deadpan hip up seated 80 38 .5: [sandwich 50 24 1.5]}, tree 82 84, ladder 120 122 .75 -14, suitor grin hip hooray 150 78 -.52]
  duel: [hall, {heroine grin hip give 66 62 .58 4: [sword 59 58 .85 30]}, suitor smitten wave wave 144 68 -.54 6, sword 118 24 .62 75, speed 102 28 .6 -15]
  cloak: [garden, puddle 104 114 .9, cloak 106 110 .8, heroine curious spread chin 66 38 .44, suitor proud hold out 144 44 -.46 -10]
  night-watch: [night, moon 60 24 .8, heroine dreamy down down 84 68 .58 0 12, {suitor shy up down 132 64 -.6: [spear -45 38]}, battlement 107 104, bubble 104 22 -.7, dots 104 21 .7]
  glove: [hall, heroine worried cheek wave 68 54 .54, {baron stern hip up 146 52 -.58: [sword 45 38]}, glove 106 106 .46]
  balcony: [garden, pillar 66 72, balustrade 46 48 .8, suitor smile hip hip 146 94 .52, heroine laugh hooray hooray 140 38 .4 70]
  shield: [rays, heroine deadpan down down 64 70 .52, suitor stern hold point 110 58 .64, shield 100 106 .72, wasp 156 60 .85, alarm 156 44 .6]
  trophy: [rays, bunting 107 6, suitor smitten cheek cheek 68 74 .56, {heroine grin hip cheer 144 74 -.58: [trophy 56 -24 .72]}, hearts 58 38 .8]
  fountain: [garden, fountain 107 62 .8, {suitor stern hip give 64 66 .5 5: [sword 59 58 1.2 40]}, {baron stern hip give 150 66 -.5 -5: [sword 59 58 1.2 40]}]

  # Sweets
  oven: [wall, oven 82 72 -.76, heroine curious chin chin 144 68 -.6 -6 8]
  bread: [kitchen, heroine glad cheek cheek 146 64 -.58, suitor shy down down 72 60 .62, bread-basket 108 96 -.72]
  kitchen: [kitchen, {heroine curious down down 76 58 .74: [flour-smudge 2.5 10]}, suitor smitten down chin 146 62 -.6, desk 107 118, bowl 116 108 .44, flour 54 110 .7]
  cake-boxes: [lattice, heroine wink hip chin 68 58 .62, table 107 116, anchor-box 112 101 .82, cake-box 151 101 .82, swap 131 62 1.1]
  macarons: [parlour, heroine weeping down give 68 60 .62, suitor smitten cheek cheek 146 64 -.6, macaron 108 82 .74 -8, sparkles 108 54 .9]
  tea-leaves: [lattice, heroine curious cheek cheek 78 48 .62 0 10, table 107 112, tea-leaves 130 88 1.05, steam 136 52 1.2, query 160 36]
  buns: [night, clock 106 26 -.85, heroine yum chin chin 146 68 -.58, suitor wink down out 68 68 .58, buns 106 114 -.95, steam 106 72 -.9]
  market: [kitchen, suitor glad down down 144 72 -.52, awning 142 26 .95, desk 214 110, loaf 132 104 .7, cupcake 162 102 .8, heroine dreamy spread spread 74 58 .56 12 -8, scent 108 74 .8 40]
  cake: [rays, suitor laugh hip hooray 150 70 -.5, seven-tiers 104 68 .98, heroine yum chin chin 60 84 .46]
  pudding: [stripes, suitor glad hip out 148 64 -.56, table 107 116, pudding 88 72 .84, bow 88 98 .4]
  recipe: [kitchen, heroine curious chin chin 66 72 .54, suitor fond down give 148 68 -.58, recipe 106 72 .95 -5, hearts 106 28 .9]
  sugar-bowl: [parlour, {queen stern down hold 140 68 -.62: [teacup 8 58 1.1]}, table 107 116, sugar-bowl 80 96 .7, salt 70 46 .9]
  pantry: [kitchen, shelf 70 44 .6, jam 54 32 .8, honey 74 32 .8, shelf 66 84 .5, cheese 62 74 .8, ladder 110 90 1.2, {heroine sly cheer up 110 34 .42: [jam -52 -6 1.2, loaf 48 28 .9]}, suitor worried down give 152 84 -.5]
  lap-cat: [parlour, heroine stern hip hip 66 74 .52, suitor laugh carry carry 134 56 -.62 0 8, cat 126 102 .56, hearts 96 40]
  milkshake: [garden, milk-fountain 90 72 .86, {suitor wink up hip 148 72 .5: [milkshake -46 20 1.3]}]
  ring: [rays, suitor shy chin chin 66 64 .56, table 107 116 -1, eclair 126 80 -.76, sparkles 156 40 -1]

  # Grit
  hedge: [garden, heroine curious chin chin 82 54 .5, hedge-gap 82 60, {suitor laugh down hold 146 66 -.56 0 8: [marrow 6 66 1.3 20]}]
  vegetable-patch: [garden, heroine smitten chin chin 148 60 -.56, suitor glad hip out 66 60 .58, compost 107 100 -.9, sparkles 106 44 -1]
  leeks: [rays, heroine curious cheek cheek 150 68 -.54, suitor shy down give 66 62 .6, leeks 107 80 .54]
  greenhouse: [glasshouse, {heroine sly up down 88 54 .66: [trowel -45 38 1.1]}, desk 107 118, envelope 136 80 .8 -20, sprout 150 84 1.1 10, pot 140 100 1.2, potted-rose 62 104]
  wheelbarrow: [garden, {heroine yum up down seated 84 44 .5: [sandwich -46 24 1.3]}, suitor laugh down down seated 130 44 -.5, wheelbarrow 100 102 1, cheese 108 72 .55, worm 148 68 .9]
  bouquet: [lattice, {heroine curious hip give 72 60 .62 0 8: [bouquet 86 18 1.15 22]}, query 104 22 .9]
  hoeing: [garden, {heroine grin hip give 80 42 .52: [hoe 59 58 1.1 -18]}, suitor smitten cheek cheek 150 62 -.48, mud 107 122]
  mud: [storm, rain 107 66, heroine deadpan wave down 78 64 .62 -5, suitor laugh wave down 138 64 -.62 5, mud 107 106]
  turnip: [rays, bunting 107 6 -1, suitor weeping up up 72 64 .58, turnip 132 74 -.84, rosette 118 96 1.05]
  seeds: [stripes, heroine shocked cheek cheek 146 58 -.62, desk 107 114, sprout 102 96 -1.1 12, sprout 68 92 -1.2 -4, sprout 86 78 -1.5, envelope 84 86 .9 10, envelope 104 106 .9 6, envelope 66 106 .9 -10]
  lily: [night, halo 107 62 .6, lily 107 78 .7, heroine smitten chin chin 62 82 .5, suitor fond down hold 152 80 -.5, moon 152 26 .8]
  shears: [garden, queen shocked cheek cheek 148 50 -.46, heroine worried down give 68 54 .56, rose-bush 144 112 1.15, shears 116 92 .56 10, leafy-rose 110 44 .56 30]
  croquet: [garden, furrow 100 116, heroine grin hip give 72 48 .48 8, plough 118 108 .95, hoop 152 88 1.1 30, ball 164 106, mallet 146 44 .56 40, ball 116 40 .9]
  shed: [winter, snowfall 107 40, lamplight 108 70, heroine shy down down seated 87 74 .46, suitor fond down down seated 129 74 -.46, shed 108 70, drift 107 116]
  orchard: [garden, pear-tree 60 56 .85, pear-tree 156 56 .85, pear-tree 108 52 1.05, heroine smitten chin chin 72 88 .5, {suitor fond down up 144 88 -.52: [pear 46 24 2]}]
  hay-cart: [garden, guard 160 90 .5, heroine worried wave down seated 70 48 .5, suitor laugh hooray down seated 114 46 -.5, hay-cart 90 88 -.95, wheel 90 110 .8]

  # Death Flags
  poison: [gloom, heroine shocked cheek hold 76 58 .64, table 107 116, slice 128 98 .95, skull 140 46 1.3, steam 138 72 .9]
  raven: [gloom, raven 118 52 .82, heroine worried cheek cheek 66 96 .52]
  chandelier: [gloom, chain 111 16, chandelier 109 40 .74 8, heroine dreamy down down 106 102 .5]
  guillotine-cake: [gloom, guillotine 86 70 .86, heroine worried chin chin 146 72 -.56]
  wanted-poster: [cell, poster-ground 107 66, heroine sly 107 70 .56, poster 107 66]
  denunciation: [gloom, heroine shocked cheek cheek 62 72 .52 -6, {prince shouting up point 128 54 -.58: [long-list -44 34 -.8]}]
  dungeon: [cell, {heroine weeping up up 107 58 .68: [bars 0 10 1.5]}]
  dagger: [gloom, pillow 92 102 -.95, note 90 100 -1, dagger 84 58 -.84, heroine shocked cheek cheek 148 66 -.52]
  storm-tower: [storm, rain 107 66, tower 138 84 .86, lightning 108 34 -.66, heroine worried chin chin 72 80 .56]
  exile-ship: [storm, ship 130 60 .72, sea 107 100, heroine weeping down wave seated 70 64 .52, trunk 70 114 1.3]

  # For cards of your own
  gossip: [parlour, {queen sly hip hold 74 72 .6: [fan 8 62]}, heroine shocked cheek cheek 142 70 -.6, bubble 110 26 .9, heart 110 26]
  picnic: [garden, heroine yum chin chin 68 60 .58, suitor laugh down out 146 60 -.58, table 107 116, hamper 107 98 .62]

# Pictures that are not for cards.
portraits:
  # Cameos show x from 40 to 140, and y from 8 to 132.
  heroine: [rays, {heroine wink hip hold 90 68 .92 0 -4: [fan -26 66 .9 -24]}]
  prince: [rays, prince wink down down 90 72 .95 0 -4]
  scholar: [rays, scholar fond down down 90 66 1 0 4]
  knight: [rays, knight smile down down 90 69 1 0 -3]
  baker: [rays, baker fond down down 90 76 .92 0 5]
  gardener: [rays, gardener smile down down 90 72 .95 0 -5]
  bold: [rays, heroine grin hip chin 90 68 .98]
  dreamy: [halo 90 70 1.5, {heroine dreamy down chin 90 66 .98 0 7: [leafy-rose 16 30 .5]}, hearts 57 46 .6]
  anxious: [storm, heroine worried chin chin 90 66 .98]
  hungry: [lattice, {heroine yum down chin 90 66 .98 0 -5: [cupcake 19 29 1.1]}]
  scheming: [stripes, {heroine sly down hold 90 66 .98 0 -4: [fan -8 66 .95 -14]}]

  discreet: [stripes, heroine proud down chin 90 66 .98 0 5]
  blurting: [rays, heroine shouting down cheek 90 66 .98 0 -5]

  # Heads for the tokens, about the origin.
  great-match: [crown 0 -3 .43]
  fine-match: [teacup 0 -1 1.05]
  bad-match: [rain-cloud 0 -4 .9]
  death-match: [skull 0 -2 1.15]

  line-up:
    - {gardener fond down hold 38 56 .62 0 -6: [marrow 8 66 1.1 -20]}
    - {baker wink down hold 298 56 -.62 0 -6: [cupcake 10 56 1.3]}
    - {scholar fond down hold 86 48 .66 0 4: [book -4 70 .9]}
    - knight shy down down 250 48 -.66 0 4
    - prince wink hip down 202 44 -.66 0 -4
    - {heroine sly hip hold 148 46 .82 0 -4: [fan 14 70 .9 16]}
  company:
    - rays -16 -4 1.5
    - halo 90 124 1.7
    - knight smile down down 46 56 .56 -6
    - scholar fond down down 135 55 -.56 6
    - prince wink down down 90 66 .54
    - gardener fond down down 37 118 .56 -8
    - baker wink down down 145 120 -.56 8
    - {heroine sly hip hold 90 128 .76 0 -4: [fan 20 68 .85 24]}
