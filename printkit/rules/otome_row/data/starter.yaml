# A girl of the Angel Street Otome. Whatever you leave out prints as a blank to fill by hand.
game: otome-row
format: 1
name: Rin "Latch" Okuda       # a nickname in quotes goes on her standee
player:
portrait: beanie              # a built-in face, or a picture file beside this one
concept: Cat burglar who cannot tell a lie

backstory:
  origin: Over the bathhouse on Angel Street
  kanako: I picked her pocket and found my own wallet in it   # Omoi Kanako, the late Team Mom
  gang: They think I am the sensible one
  occupation: I clean high windows
  motivation: Return everything I ever stole

# Each is 1 to 5, and they total 20. printkit works out Initiative, Health and Soak.
stats: {melee: 2, physique: 5, shoot: 2, charm: 2, presence: 1, smarts: 4, tech: 4}

# 10 skills of your own invention.
skills: [Sneaking, Lockpicking, Free running, Alarms, Tight squeezes, Picking pockets,
         Plumbing, Judo throws, Patrol times, Changing the subject]

# 5 Fate Tags. Those that get her into trouble earn Fate.
tags: [Doors Are for Guests, Only Steals Things Back, Goes Red to the Ears,
       Promised Kanako, Was Here the Whole Time]

# Rank B to each of the other players' girls, with no effect yet. Other links start at D.
links:
  - {name: Nao Hino, rank: B, nature: My usual alibi, effect: }

gear: [Grappling hook, Hooded tracksuit, Very well oiled bicycle, Lockpicks]

notes:

# Once play has begun, true lifts the starting limits.
in_play: false
tracks: {damage: 0, fate: 0}  # boxes to print already ticked
