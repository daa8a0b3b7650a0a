# Rolled by printkit (fd2bb426). Yours to edit.
- game: lamplighters
  format: 1
  npc: true
  kind: Neighbour
  name: Zoë O’Dea
  concept: Out in the drizzle
  numbers:
    Temper: '5'
  track:
    Patience: 3
- game: lamplighters
  format: 1
  npc: true
  kind: Neighbour
  name: Tam Tallow
  concept: Out in the fog
  numbers:
    Temper: '2'
  track:
    Patience: 3
