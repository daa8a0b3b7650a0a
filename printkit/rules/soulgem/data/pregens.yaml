# The game's own example girl. The facts are the source's and the words are ours.
- game: soulgem
  name: Hikari Aizuri
  portrait: ribbon
  concept: An art student who is going places!
  life: My art school costs a fortune. One good piece would have saved my place, and my head was empty.
  wish: That I would never run out of inspiration!
  surface: Wide-eyed and harmless, under an enormous ponytail. You will know me by the yellow ribbon.
  beneath: The ideas pour in now, and the best come from the monsters. They frighten me, and I love painting
    them. To think how I used to fret…
  hopes: To paint ever stranger Witches. And to stop them, naturally!
  response: Never with anger. I back away, or deny it.
  hate: 0
  horror: 3
  power: I shape dazzling light into walls and weapons, to light Witches up and knock them down!
  magic_name: Hard Light
