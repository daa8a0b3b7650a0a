# A one-page game in one file: a single number, some picks, and its tables written in place.
title: Tea & Thunder
credit: An example game from printkit.
look: {template: playful, accent: "#6b3fa0"}
bring: [3 six-sided dice, Biscuits]

character:
  A retired wizard:
    name: {roll: "{given} the {epithets}", unique: true}
    portrait: {picture: true}
    number:
      number: 2 to 5
      label: Your number
      hint: Roll under it for Tea, and over it for Thunder
    manner: {choose: [Absent-minded, Brisk, Cosy, Grand, Grumpy, Twinkly], unique: true}
    magic: {choose: [Weather, Beasts, Doors, Dreams, Fire, Time], unique: true, label: Once master of}
    hobbies: {choose: [Baking, Bees, Bowls, Gossip, Knitting, Marrows, Naps, Puzzles], count: 2}
  About the house:
    familiar: {roll: "{familiars}"}
    puff: {track: 4, label: Out of puff, hint: Tick one for each spell}
    wish: {lines: 2, roll: "{wishes}", label: What you would never admit, secret: true}

components:
  reference: {text: rules.md}
  bother: {random_table: bother}

tables:
  given: [Agatha, Balthazar, Clemency, Dorcas, Erasmus, Fenella, Gideon, Hesper, Ignatius, Jocasta]
  epithets: [Unready, Beige, Formerly Dread, Mostly Wise, Damp, Punctual, Twice-Lost, Loud, Adequate]
  familiars:
    - A toad who reads over your shoulder
    - An owl who works days
    - A cat who was once a duke
    - A very small, very old dragon
    - "{1d4+2} moths who vote on everything"
    - A raven who only says “hmm”
    - A footstool that follows you about
    - A goose. It is not magical
  wishes:
    - I miss my old enemy, and I would like to write.
    - I have forgotten the spell that made me famous.
    - I want to win the marrow prize more than I ever wanted the crown.
    - It was my apprentice who saved the world. I held the coats.
    - I would like one more adventure, a really dangerous one.
    - The beard is an illusion.
  bother:
    - [d6, Who, Is about to, Unless]
    - [1, A new Dark Lord aged nine, Cancel the village fête, Someone takes them seriously]
    - [2, The parish council, Pave the fairy ring, The right form turns up]
    - [3, A homesick giant, Sit down on the school, He hears the song his mother sang]
    - [4, Your old apprentice, Bottle all the weather, Somebody says sorry]
    - [5, A prophecy with a misprint, Crown the postman, It is proofread by midnight]
    - [6, The moon, Come down for a closer look, She is invited to tea]
