# Four ready-made girls, who make one gang.
- game: otome-row
  name: Sayo “Hush” Kirishima
  portrait: mask
  concept: Yo-yo sniper who speaks ten words a day
  backstory:
    origin: The flat above the library. I learned to walk quietly.
    kanako: We had a staring contest for six years. I blinked at the funeral.
    gang: Diva does my talking, and gets about half of it right.
    occupation: I collect overdue library books. Nobody is overdue twice.
    motivation: Learn who leaves fresh lilies on Kanako's bike every Monday.
  stats: {melee: 2, physique: 3, shoot: 5, charm: 1, presence: 4, smarts: 4, tech: 1}
  skills: [Steel yo-yo, Trick shots, Silent menace, Tailing people, Library research, Lip reading,
    Rooftop routes, Dodging, Spotting an ambush, Sign language]
  tags: [Ten Words a Day, Around the World, Standing Right Behind You,
    Melts at the Sight of Kittens, Lilies on Monday]
  links:
    - {name: Mika “Nitro” Baptista, rank: B, nature: 'Too loud, but mine'}
    - {name: Tora “Anvil” Ishizuka, rank: B, nature: Reading partner}
    - {name: Yui “Diva” Marlowe, rank: B, nature: My voice}
  gear: [Steel yo-yo on piano wire, Sailor suit and orange mask, Library bicycle,
    Ready-written insult cards, Date stamp]
- game: otome-row
  name: Mika “Nitro” Baptista
  portrait: goggles
  concept: Engine witch who has never read a manual
  backstory:
    origin: My family's ferry broke down here. I have nearly fixed it.
    kanako: She beat my rocket bike on a milk float. She knew when the lights change.
    gang: I built all their rides, and only Anvil's has exploded.
    occupation: I keep the arcade's oldest machines alive, for tokens.
    motivation: Get the ferry running, then persuade my family not to leave on it.
  stats: {melee: 2, physique: 3, shoot: 2, charm: 2, presence: 1, smarts: 5, tech: 5}
  skills: [Engines, Stunt riding, Jury-rigging, Electronics, Boats, Scrounging, Bypassing locks,
    Rivet slingshot, Quick sums, Diving for cover]
  tags: ['What Does This One Do?', Faster Than Is Wise, Nine Cans of Coffee,
    Ferry Folk Stick Together, Keeper of Kanako's Bike]
  links:
    - {name: Sayo “Hush” Kirishima, rank: B, nature: Best listener}
    - {name: Tora “Anvil” Ishizuka, rank: B, nature: My test pilot}
    - {name: Yui “Diva” Marlowe, rank: B, nature: Owes me an amp}
  gear: [Rivet slingshot, Goggles and boiler suit, Moped with a red button, Roll of spanners,
    Fire extinguisher (half full)]
- game: otome-row
  name: Tora “Anvil” Ishizuka
  portrait: ponytail
  concept: Undefeated brawler who wants to be a florist
  backstory:
    origin: The foundry cottages. I came to fight the Otome and stayed for supper.
    kanako: Undefeated, I tell people. She never told them otherwise.
    gang: They are all so small. I count them twice a day.
    occupation: I haul buckets at the flower market and study the bouquets.
    motivation: Open a flower shop that people enter without flinching.
  stats: {melee: 5, physique: 5, shoot: 1, charm: 2, presence: 4, smarts: 2, tech: 1}
  skills: [Brawling, Taking on a mob, Shrugging it off, Lifting things, Looming, Flower arranging,
    Market gossip, Early mornings, First aid, Gang etiquette]
  tags: [The Tiger of Angel Street, Every Punk Wants a Go, Not the Flowerbed!,
    A Smile That Scares Children, Kanako's Headband]
  links:
    - {name: Sayo “Hush” Kirishima, rank: B, nature: Reading partner}
    - {name: Mika “Nitro” Baptista, rank: B, nature: Blew me up once}
    - {name: Yui “Diva” Marlowe, rank: B, nature: Smile coach}
  gear: [Iron watering can, Long coat with a tiger lining, Delivery tricycle, Secateurs and ribbon,
    Guide to customer service]
- game: otome-row
  name: Yui “Diva” Marlowe
  portrait: quiff
  concept: Rockabilly con artist who believes her own stories
  backstory:
    origin: I am an exiled duchess. Or from Block Four. Ask me tomorrow.
    kanako: She never believed a word I said, and came to every show.
    gang: I am their leader, obviously. They just haven't been told.
    occupation: I sing at weddings, some of which I am invited to.
    motivation: Make one of my lies come true. The record deal would do.
  stats: {melee: 3, physique: 2, shoot: 2, charm: 5, presence: 4, smarts: 3, tech: 1}
  skills: [Barefaced lying, Singing, Disguise, Rallying the gang, Gatecrashing, Reading a room,
    Guitar swinging, Forged invitations, Jiving, Sweet-talking cops]
  tags: ['Don''t You Know Who I Am?', Never Touch the Hair, Known by Six Names, Needs an Audience,
    Told Kanako the Truth Once]
  links:
    - {name: Sayo “Hush” Kirishima, rank: B, nature: I speak for her}
    - {name: Mika “Nitro” Baptista, rank: B, nature: My roadie}
    - {name: Tora “Anvil” Ishizuka, rank: B, nature: My finest project}
  gear: [Much-mended guitar, Orange satin jacket, Half a convertible, Industrial hairspray,
    Other people's business cards]
