# Four suitors who are ready to play together.
- game: jade-princess
  name: Marquise Umbrel
  portrait: umbrel
  concept: A jellyfish of good family, one gust from bankruptcy
  race: The Medusine, sky jellies who rank by altitude and have never touched the ground, or a bill
  appearance: A rose-pink parasol drifting along by itself, trailing forty ribbons and a smell of sea air
  communication: Pulses with coloured light, while a very old page reads it aloud and leaves out the insults
  secret: Has pawned the family sky, and the ticket runs out in three weeks
  assets:
    - {name: Above it all, description: Drifts over walls and queues, cost: 1}
    - {name: Stinging remark, description: Leaves a rival numb for a whole dance, cost: 3, best_at: insults}
    - {name: Long memory, description: Remembers every scandal for ninety years, cost: 3}
    - {name: Forty ribbons, description: One is always trailing near a keyhole, cost: 1}
    - {name: The old page, description: Nobody could refuse him anything, cost: 1}
  shortcomings:
    - {name: Draughts, description: Goes wherever the fans are pointing, refund: 2}
    - {name: See-through, description: Everyone can tell who ate the last bun, refund: 1}
  bought: {spying: 4, favour: 55, grease: 12}
  rivals:
    - {name: General Tuesday, gossip: "I knew them as a Monday"}
    - {name: The Brothers Oom, gossip: "Dear boys. I owe them a fortune"}
    - {name: Notary Quill-Under-Door, gossip: "Has been reading my bills"}
- game: jade-princess
  name: General Tuesday
  portrait: tuesday
  concept: A day of the week, decorated for conquering a Wednesday
  race: The Calends, living days who take turns to exist and are bitter about weekends
  appearance: A patch of mild afternoon, six feet tall, with medals pinned to the sunshine
  communication: Whatever it wants to tell you turns out to be written in your diary already
  secret: The Emperor means to shorten the week, and only family will be safe
  assets:
    - {name: Long day, description: Can make one afternoon last a month, cost: 5}
    - {name: Was there, description: Saw all that ever happened on a Tuesday, cost: 3}
    - {name: Always comes round, description: No prison has held it for more than a week, cost: 3, best_at: escaping}
    - {name: Fine weather, description: Brings its own, cost: 1}
  shortcomings:
    - {name: Other days, description: Rather faint by Friday, refund: 2}
    - {name: Nobody’s favourite, description: Has never been looked forward to, refund: 1}
  bought: {spying: 0, favour: 35, grease: 30}
  rivals:
    - {name: Marquise Umbrel, gossip: "Knows about my time as a Monday"}
    - {name: The Brothers Oom, gossip: "Tried to buy me for a bank holiday"}
    - {name: Notary Quill-Under-Door, gossip: "An ally. Always gets my date right"}
- game: jade-princess
  name: The Brothers Oom
  portrait: oom
  concept: Three toads in one robe, who made a fortune in puddles
  race: The Oom, marsh traders who count as one person for tax and stack in order of wealth
  appearance: A tall, swaying nobleman whose belt sometimes coughs, smelling of pond and cologne
  communication: The top one begins, the middle one qualifies, and the bottom one names a price
  secret: Only the bottom brother is in love. The others think that this is a merger
  assets:
    - {name: Liquid assets, description: Own every puddle on nine hundred worlds, cost: 5, best_at: being rich}
    - {name: Split up, description: Three short alibis at a moment’s notice, cost: 3}
    - {name: Long tongues, description: Can lift a key from across the room, cost: 3}
    - {name: Old rumour, description: People wonder what a kiss would do, cost: 1}
  shortcomings:
    - {name: Dancing, description: The feet cannot hear the music, refund: 2}
    - {name: Flies, description: Have interrupted two royal speeches, refund: 1}
  bought: {spying: 2, favour: 28, grease: 42}
  rivals:
    - {name: Marquise Umbrel, gossip: "Owes us a fortune. Calls us dear boys"}
    - {name: General Tuesday, gossip: "Not for sale. Yet"}
    - {name: Notary Quill-Under-Door, gossip: "We stood on them once. Sorry"}
- game: jade-princess
  name: Notary Quill-Under-Door
  portrait: notary
  concept: A perfectly flat lawyer, tired of being overlooked
  race: The Planar, people of two dimensions who regard thickness as showing off
  appearance: An elegant ink portrait that slides along the walls and vanishes when it turns sideways
  communication: A neat caption appears underneath, with any feelings in small print
  secret: Has hung in the Princess’s study for a year as a painting, and lost at chess to her daily
  assets:
    - {name: Under the door, description: No room is shut to someone this thin, cost: 3, best_at: getting in}
    - {name: Edge on, description: Invisible from one direction at a time, cost: 3}
    - {name: Small print, description: Can slip into any contract in person, cost: 5}
    - {name: Paper cut, description: A surprisingly feared duellist, cost: 1}
  shortcomings:
    - {name: No depth, description: Cannot carry anything fatter than a letter, refund: 2}
    - {name: Creases, description: Must be ironed after any excitement, refund: 1}
  bought: {spying: 16, favour: 26, grease: 16}
  best_spy: true
  rivals:
    - {name: Marquise Umbrel, gossip: "I have seen the pawn ticket"}
    - {name: General Tuesday, gossip: "Useful. Believes that we are allies"}
    - {name: The Brothers Oom, gossip: "I still have the footprint"}
