# Otome Row: what `printkit roll --npc` and a kit make the GM's foes from. No list may be empty.
# The game's text gives no numbers for foes, so all of these are house rules.
#
# A name may use {given} and {family}, which come from words.yaml. `portrait` is a built-in face.
kind: otome-row-foes
format: 1

# Fighters roll to defend. Each gets one more point in one of her four stats. Her pools are a
# stat and a fitting skill; Initiative, Health and Soak are worked out as for a player's girl.
fighters:
  - kind: Rival queenpin
    portrait: boss
    stats: {melee: 4, physique: 4, shoot: 2, smarts: 3}
    fate: 3
    names: ["{given} “Empress” {family}", "{given} “One-Eye” {family}", "{given} “Checkmate” {family}"]
    concepts: [Rules the docks from a stolen barber's chair, Has taken four streets in four weeks,
      Lost to Kanako eleven times and kept count]
    tags: [Never Asks Twice, Cocky, Loves an Audience, Keeps Her Word to the Letter, Nobody Touches the Coat]
    weapons: [Anchor chain, Sharpened parasol, Bat with a name]
    wants: ["Angel Street, handed over in public.", The rematch that Kanako owed her.,
      "One of the gang, as her new lieutenant."]
  - kind: Heiress
    portrait: heiress
    stats: {melee: 2, physique: 2, shoot: 4, smarts: 4}
    fate: 3
    names: ["Lady {given} {family}", "{given} {family} the Third", "{given} “Platinum” {family}"]
    concepts: [Bought a gang for her birthday, "Captain of archery, fencing and everything else",
      Slumming it with a staff of twelve]
    tags: [That Laugh, Daddy Owns This Building, Never Been Told No, Secretly Lonely, Not the Shoes]
    weapons: [Steel fan, Gold-plated slingshot, Competition bow]
    wants: ["A real reputation, whatever it costs.", The one thing on the Row that is not for sale.,
      To be invited to something.]
  - kind: Hired muscle
    portrait: bruiser
    stats: {melee: 5, physique: 4, shoot: 1, smarts: 1}
    fate: 1
    names: ["“Landslide” {family}", "{given} the Wall", "Thunder Mask {family}"]
    concepts: [Wrestler thrown out of three leagues, Collects debts and sometimes the door,
      Undefeated and very tired of it]
    tags: [Announces Every Move, The Mask Stays On, Slow to Turn, Soft on Small Animals, Paid by the Hour]
    weapons: [Folding chair, Bus stop sign, Whoever is nearest]
    wants: [One opponent who gets back up., Enough money to open a flower shop., Last month's wages.]
  - kind: Detective
    portrait: detective
    stats: {melee: 2, physique: 2, shoot: 3, smarts: 5}
    fate: 2
    names: ["Inspector {family}", "Lieutenant {given} {family}", "“Bloodhound” {family}"]
    concepts: [Has a whole wall about the Otome, Wore the wings herself long ago,
      Sent down from Central as a punishment]
    tags: [Just One More Question, Has Not Slept Since Spring, By the Book, Knows Your Mother, Works Alone]
    weapons: [Handcuffs on a long chain, Net launcher, Extremely heavy case file]
    wants: [The truth about Kanako's last night., An informer inside the gang.,
      One arrest big enough to get her home.]
  - kind: Developer
    portrait: developer
    stats: {melee: 1, physique: 2, shoot: 2, smarts: 4}
    fate: 3
    names: ["Director {family}", "Councillor {family}", "“Honest” {family}"]
    concepts: [Sees a car park wherever he looks, His model of the Row has no Row in it,
      Smiles from every hoarding in town]
    tags: [Read the Small Print, Friends at City Hall, Hides Behind the Help, Cannot Resist a Camera, Born on Angel Street]
    weapons: [Ceremonial shovel, Remote-controlled digger, Golf club]
    wants: ["The bathhouse, flattened by Friday.", A deed that Kanako hid.,
      A riot that he can blame on the gang.]
  - kind: Masked stranger
    portrait: fox
    stats: {melee: 4, physique: 5, shoot: 3, smarts: 3}
    fate: 2
    names: [The Last Train Fox, The Gothedral Ghost, Nine Tails]
    concepts: [Fights exactly as Kanako did, Leaves a paper flower on everyone she beats,
      Seen in two places on the same night]
    tags: [Gone When You Look Again, Knows Your Next Move, Will Not Strike First, Never Speaks, An Old Limp]
    weapons: [Wooden sword, Weighted sash, Handful of roof tiles]
    wants: [To learn if the gang deserves its wings., Something from Kanako's locker.,
      To warn them without being recognised.]
  - kind: School enforcer
    portrait: prefect
    stats: {melee: 3, physique: 3, shoot: 3, smarts: 4}
    fate: 2
    names: ["President {given} {family}", "{given} “Demerit” {family}", "Head Prefect {family}"]
    concepts: [Has extended school rules to the whole district, Runs the Discipline Committee like a navy,
      Has never once been late]
    tags: [There Is a Rule for That, Perfect Attendance, Lost Without Her Glasses, Reads Gang Comics in Secret, No Running]
    weapons: [Metre ruler, Chalk at sixty paces, Clipboard with a steel edge]
    wants: [Every Otome in class on Monday., The confiscated notebook that the gang took back.,
      Help that she is too proud to ask for.]
  - kind: Beat cop
    portrait: cop
    stats: {melee: 3, physique: 3, shoot: 3, smarts: 2}
    fate: 1
    names: ["Sergeant {family}", "Officer {family}", "Constable “Whistles” {family}"]
    concepts: [Nine days from his pension, Has chased the same scooter for six years,
      Takes his bribes in dumplings]
    tags: [Knows Every Alley, Bad Knees, Proud of the Moustache, Owed Kanako a Favour, Calls for Backup]
    weapons: [Truncheon, Police bicycle, Loudhailer]
    wants: [One quiet night., Somebody to blame before the Chief arrives., His hat back.]

# Mooks never defend. A group is small, middling or large, which gives it its `pressure` less
# one, as written, or plus one. It has three boxes for each point of Pressure.
mooks:
  - kind: Bikers
    portrait: mooks
    pool: 4
    pressure: 3
    names: [The Harbour Hornets, The Ring Road Reapers, The Muffler Choir]
    concepts: [Heard long before they are seen, Twenty riders and nineteen bikes]
    tags: [Ride in Circles, Useless on Foot, Low on Petrol, Follow the Loudest]
    tactics: ["Cut off the exits, then rev.", Snatch something and scatter.]
  - kind: Rival gang
    portrait: masks
    pool: 4
    pressure: 2
    names: [The Saint Agnes Razors, The Red Ribbon Union, The Platform Nine Girls]
    concepts: [Long skirts and longer grudges, First-years with everything to prove]
    tags: [Safety in Numbers, Home by Ten, Terrified of Their Boss, Rehearsed Entrance]
    tactics: [Surround whoever is alone., Jeer until somebody swings first.]
  - kind: Security
    portrait: suits
    pool: 5
    pressure: 2
    names: [Sunrise Asset Protection, The Men from Head Office, The Relocation Team]
    concepts: [Identical down to the earpiece, Very polite until the cameras leave]
    tags: [Awaiting Instructions, Sunglasses at Night, Dry Clean Only, Not Paid Enough]
    tactics: [Form a wall and walk forward., "Hold the doors, and lock them one by one."]
  - kind: Police
    portrait: patrol
    pool: 3
    pressure: 4
    names: [The Ninth Precinct, The Night Shift, The Public Order Unit]
    concepts: [Everyone who was near a van, Keen recruits with one map between them]
    tags: [More on the Way, Lost in the Alleys, Must Shout a Warning, Paperwork]
    tactics: [Block both ends of the street., "Arrest whoever is slowest, on either side."]

# The first evening. {foe} and {mooks} are the kit's first fighter and first group.
openings:
  - where: "Kanako's wake, upstairs at the noodle shop. Tags: Packed to the Walls, Boiling Broth."
    trouble: "{foe} walks in to pay respects, and leaves with Kanako's coat. {mooks} hold the stairs."
    twist: Something is sewn into the lining, and it is addressed to one of the gang.
  - where: "The Angel Street night market. Tags: Paper Lanterns, Everything Is on Wheels."
    trouble: "{mooks} are charging the stalls for protection. {foe} says that Kanako signed the street away."
    twist: The signature is real, and dated three days after she died.
  - where: "The Gothedral roof at midnight. Tags: Long Way Down, Loose Gargoyles."
    trouble: "A note in Kanako's writing called the gang here. {foe} got one too. {mooks} are climbing up."
    twist: The bell has been rigged to ring at one, and half the Row takes that as a call to arms.
  - where: "The police pound, by the docks. Tags: Stacked Wrecks, Sleeping Dog."
    trouble: "Kanako's bike goes in the crusher at dawn. {foe} wants it first, and {mooks} have the gate."
    twist: The engine is warm, and there are forty new kilometres on the clock.
  - where: "The last train through the Row. Tags: Swaying Carriages, Low Tunnels."
    trouble: "The youngest Otome has stolen a briefcase from {foe}. {mooks} board at the next stop."
    twist: It holds a photograph of each of the gang, taken by Kanako, with a price on the back.
  - where: "The bathhouse, on the gang's free night. Tags: Thick Steam, Wet Tiles."
    trouble: "{mooks} have chained the doors. {foe} gives the gang ten minutes to name a leader, or disband."
    twist: The old woman at the till knows whom Kanako chose, and has sworn not to say.
  - where: "The school sports day. Tags: Parents Watching, Unattended Javelins."
    trouble: "{foe} has bet the Row on the relay, in the gang's name. {mooks} are seeing to the other runners."
    twist: The baton is hollow, and everyone but the gang knows what is in it.
  - where: "A burning warehouse on the canal. Tags: On Fire, Crates of Fireworks."
    trouble: "The gang came to open Kanako's lock-up. {mooks} are outside, and {foe} is trapped within."
    twist: Whoever lit the fire used a key, and only Otome have keys.
