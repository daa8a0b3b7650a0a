# Rolled by printkit (62ef1e2d). Yours to edit.
- game: jade-princess
  format: 1
  name: Champion Foxed Vellum
  player: Ann
  concept: A living library, undefeated in duels so far
  race: The Codexi, books who dread nothing but a bad review
  appearance: One long scroll folded into a crane, smelling of rainy afternoons
  communication: Subtitles appear with an index to follow
  secret: Is the Princess’s bodyguard, posing as a suitor to vet the rest
  assets:
    - name: Precedent
      description: Can cite a law that allows nearly anything
      cost: 3
      best_at: court law
    - name: Second edition
      description: Quietly revises what it said yesterday
      cost: 5
    - name: Page-turner
      description: No one can leave in the middle of a story
      cost: 1
    - name: Code of honour
      description: Can find an insult in any greeting
      cost: 1
    - name: The Falling Petal
      description: A stroke so fast that it is only a rumour
      cost: 3
      best_at: duelling
  shortcomings:
    - name: Overdue
      description: Hunted by a very patient librarian
      refund: 1
    - name: Cannot refuse a dare
      description: And word has got round
      refund: 2
  bought:
    spying: 3
    favour: 16
    grease: 13
  best_spy: false
  rivals:
    - name: Doctor Deluxe Ratchet
      gossip: Seems to like me. Suspicious
    - name: Auditor Savoury Crouton
      gossip: Stuck in a lift with me for a week
- game: jade-princess
  format: 1
  name: Doctor Deluxe Ratchet
  player: Bo
  concept: A clockwork heirloom, whose inventions nearly work
  race: The Horologues, self-made machines who wind each other as a sign of trust
  appearance: A heron made of watch springs, ticking faster near the Princess
  communication: Plays its words on a music box
  secret: Needs one jewel from the bridal crown to switch something off
  assets:
    - name: Never a step wrong
      description: Has every court dance on a cylinder
      cost: 3
      best_at: dancing
    - name: Hidden drawers
      description: Forty of them, one full of sweets
      cost: 1
    - name: Spare parts
      description: Keeps a whole second self in the luggage
      cost: 5
    - name: Mends things
      description: Welcome wherever a fountain is stuck
      cost: 1
    - name: Pause button
      description: Stops a room for ten seconds, most times
      cost: 5
  shortcomings:
    - name: Literal
      description: Once held a minister’s tongue
      refund: 2
    - name: Faint ticking
      description: Searched at every gate
      refund: 1
  bought:
    spying: 0
    favour: 36
    grease: 32
  best_spy: false
  rivals:
    - name: Champion Foxed Vellum
      gossip: I like them. This is inconvenient
    - name: Auditor Savoury Crouton
      gossip: Has promised to withdraw for me
- game: jade-princess
  format: 1
  name: Auditor Savoury Crouton
  player: Cy
  concept: A soup of great refinement, turned tax inspector
  race: The Bisque, primordial soups who saw no reason to evolve
  appearance: A golden broth in an heirloom tureen, smelling just like your childhood
  communication: Simmers for yes and boils over for no
  secret: Came to audit the party and was announced as a suitor by mistake
  assets:
    - name: Good for you
      description: Mends colds and broken hearts
      cost: 3
      best_at: comforting
    - name: Everyone’s ancestor
      description: Can call even the Emperor “young one”
      cost: 5
    - name: Kitchen gossip
      description: The cooks treat it as one of the family
      cost: 1
    - name: Just a few questions
      description: Dukes go pale and offer refreshments
      cost: 3
      best_at: frightening nobles
    - name: Receipts
      description: Knows what every gift really cost
      cost: 1
  shortcomings:
    - name: Spills
      description: Forgets whatever was in the part that slopped
      refund: 2
    - name: Scrupulous
      description: Declares its own bribes
      refund: 2
  bought:
    spying: 11
    favour: 21
    grease: 14
  best_spy: true
  rivals:
    - name: Champion Foxed Vellum
      gossip: We never speak of the lift
    - name: Doctor Deluxe Ratchet
      gossip: Believes my promises, poor thing
