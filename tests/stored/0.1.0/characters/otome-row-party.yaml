# Rolled by printkit (dd646dcb). Yours to edit.
- game: otome-row
  format: 1
  name: Honoka “Tiptoe” Akagi
  player: Ann
  concept: Locksmith's daughter who believes every rumour
  backstory:
    origin: The corner shop. I did my homework on the freezer.
    kanako: I never once crept up on her. She said I breathe smugly. I wear her coat now. It is too big.
    gang: Tiny finishes my sentences, and my chips.
    occupation: I fetch back what the bailiffs take, for a small fee.
    motivation: Open the safe that my father went to prison over.
  stats:
    melee: 1
    physique: 4
    shoot: 1
    charm: 3
    presence: 2
    smarts: 5
    tech: 4
  skills:
    - Sneaking
    - Lockpicking
    - Alarms
    - Free running
    - Tight squeezes
    - Conspiracy theories
    - Mental arithmetic
    - High kicks
    - Library research
    - Fuse boxes
  tags:
    - Ooh! Shiny!
    - Doors Are for Guests
    - It's All Connected
    - Knows What Everyone Buys
    - Kanako's Coat
  links:
    - name: Sumi “Tiny” Yagi
      rank: B
      nature: Has my good jacket
    - name: Koharu “Stencil” Nakano
      rank: B
      nature: Friendly rival
  gear:
    - Grappling hook
    - School blazer with gang lining
    - Very well oiled bicycle
    - Hairpins that are lockpicks
    - Ball of red string
- game: otome-row
  format: 1
  name: Sumi “Tiny” Yagi
  player: Bo
  concept: Dock hand sworn off fighting (again)
  backstory:
    origin: The projection room of the Starlight, after it closed.
    kanako: She beat me at arm wrestling while on the phone. I have taken over her Thursday errands.
    gang: Stencil and I argue daily. Anyone else who tries it answers to me.
    occupation: I unload ships. The crane does the other half.
    motivation: Build my mother a house with my own hands.
  stats:
    melee: 5
    physique: 5
    shoot: 2
    charm: 1
    presence: 3
    smarts: 3
    tech: 1
  skills:
    - Wrestling
    - Heavy lifting
    - Breaking things
    - Remembering faces
    - Blocking a door
    - Deep breathing
    - Lip reading
    - Street brawling
    - Outrunning cops
    - Street tactics
  tags:
    - Impossible to Disguise
    - Furniture Is Ammunition
    - Nine Days Without a Brawl
    - Seen This Bit in a Film
    - Kanako's Thursday Round
  links:
    - name: Honoka “Tiptoe” Akagi
      rank: B
      nature: Lent me a jacket
    - name: Koharu “Stencil” Nakano
      rank: B
      nature: Old enemy turned ally
  gear:
    - Folding chair
    - Denim jacket signed by the gang
    - Much too small moped
    - Velvet rope
    - Chewed self-help book
- game: otome-row
  format: 1
  name: Koharu “Stencil” Nakano
  player: Cy
  concept: Graffiti writer who is always hungry
  backstory:
    origin: The suburbs. I came to complain about the noise.
    kanako: She fixed my best mural with one line. I still see it. I have a letter from her that I can't
      open yet.
    gang: Tiny vouched for me on my first day, and I am still trying to deserve it.
    occupation: The council pays me to clean off graffiti. It is steady work.
    motivation: Paint a whole train and watch it cross the bridge at dawn.
  stats:
    melee: 1
    physique: 5
    shoot: 5
    charm: 5
    presence: 1
    smarts: 2
    tech: 1
  skills:
    - Spray painting
    - Paint bombs
    - Rooftop routes
    - Forging signs
    - Climbing
    - Eating contests
    - Formal complaints
    - Water balloons
    - Making friends
    - Shoulder barges
  tags:
    - Paint Under Her Nails
    - The Walls Tell Her Things
    - Are You Finishing That?
    - Wipes Her Feet Before a Raid
    - The Unopened Letter
  links:
    - name: Honoka “Tiptoe” Akagi
      rank: B
      nature: Friendly rival
    - name: Sumi “Tiny” Yagi
      rank: B
      nature: Old enemy turned ally
  gear:
    - Satchel of paint bombs
    - Boiler suit with orange piping
    - Bicycle with a ladder rack
    - Six cans of blaze orange
    - Emergency rice balls
