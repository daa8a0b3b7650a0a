# Otome Row: what `printkit roll` builds a girl from. Edit freely; no list may be empty.
#
# She gets one calling, one twist, one origin and one legacy. Her concept is the calling's title
# followed by the twist's text, and her stats, skills, tags and gear come from all four.
# Short lists repeat. Put quotes round an entry of a [list] that has a comma in it.
# To fit the sheet, keep skills under 25 letters, tags and gear under 38, and answers under 75.
kind: otome-row-words
format: 1

given_names: [Aiko, Akane, Amara, Anzu, Asuka, Ayame, Bea, Botan, Chiaki, Chiyo, Dara, Emi, Eri,
  Fumi, Fuyuko, Hana, Haru, Hibiki, Honoka, Ines, Io, Isuzu, Izumi, Jun, Kaede, Kaho, Kei, Kiri,
  Koharu, Kyoko, Lena, Luz, Maki, Mari, Mei, Michiru, Mina, Momo, Nadia, Nagisa, Nao, Natsu, Nene,
  Noa, Priya, Ran, Reiko, Rin, Rosa, Ruri, Ryoko, Sae, Saki, Sayo, Shiho, Sora, Sumi, Suzu, Tamaki,
  Tomoe, Tsubaki, Ume, Wakana, Yae, Yoko, Yuna, Yuzu]
family_names: [Abe, Akagi, Amano, Aoyama, Arai, Baba, Chiba, Cruz, Daimon, Doi, Endo, Fujii, Goto,
  Hara, Higa, Hino, Hori, Hoshino, Iida, Imai, Inoue, Iwata, Kaji, Kaneda, Kido, Kim, Kishi, Koga,
  Kubo, Kudo, Kuroda, Lin, Maeda, Miura, Mizuno, Mori, Nagai, Nakano, Nanba, Noda, Novak, Ogata,
  Okafor, Okuda, Onishi, Park, Reyes, Sakai, Sano, Santos, Seki, Shima, Silva, Soma, Sudo, Takagi,
  Tani, Toda, Tran, Uchida, Ueno, Wada, Yagi, Yano]

# What she does for the gang. `stats` lists her three best, the best first.
# `skills` starts with the two that she always has. `kanako` says how Omoi Kanako outdid her.
callings:
  - titles: [Courier, Getaway rider, Midnight racer]
    nicknames: [Redline, Skid, Express, Hairpin]
    stats: [tech, physique, smarts]
    skills: [Motorbikes, Shortcuts, Losing a tail, Roadside repairs, Traffic law, Ramp jumps, Police radio]
    tags: [Amber Means Faster, Brakes Are a Rumour, Signed For and Delivered, Known to Every Traffic Cop, Never Opens the Parcel]
    weapons: [Bike chain, Tyre lever]
    rides: [Scooter with a racing engine, Motorbike in three colours]
    kit: [Helmet with cat ears, Street atlas full of corrections]
    kanako:
      - She beat me round the harbour with the shopping on her handlebars.
      - I never saw more of her than a tail light.
      - She gave me a minute's start and was making tea when I got there.
    occupations:
      - I deliver dumplings by day and sealed envelopes by night.
      - I ride for a chemist. Nobody on the Row waits for medicine.
      - I teach at a driving school, on somebody else's licence.
    motivations:
      - Lap the ring road in under nine minutes.
      - Ride north until the road runs out, then send a postcard.
      - Find the rider in white who passed me in the tunnel.
  - titles: [Boxer, Prizefighter, Gym rat]
    nicknames: [Southpaw, Ten Count, Mittens, Bell]
    stats: [melee, physique, presence]
    skills: [Boxing, Taking a punch, Footwork, Sizing people up, Patching cuts, Skipping rope, Trash talk]
    tags: [Up Again at Nine, Leads With Her Chin, Never Hits First, One More Round, Swings at the Sound of a Bell]
    weapons: [Lucky hand wraps, Gloves older than she is]
    rides: [Her coach's old bicycle, Moped with no saddle springs]
    kit: [Bag of frozen peas, Gumshield in a sweet tin]
    kanako:
      - Forty bouts, forty losses on points. She did my hair after each.
      - She held the pads for me, and I never once rocked her.
      - She floored me with an oven glove on.
    occupations:
      - I mop Goro's gym for ring time and a camp bed.
      - I am paid to lose to rich girls, and keep forgetting to.
      - I carry fridges upstairs for a removal firm.
    motivations:
      - Win the city belt with the whole Row in the cheap seats.
      - Keep the gym open one more winter.
      - Get a rematch with the girl who took a dive for me.
  - titles: [Mechanic, Scrapyard inventor, Tinkerer]
    nicknames: [Gasket, Torque, Rivet, Sparks]
    stats: [tech, smarts, melee]
    skills: [Engine repair, Jury-rigging, Welding, Scrounging, Hot-wiring, Wrench fighting, Sabotage]
    tags: [It's Meant to Smoke, Three Screws Left Over, Talks to Engines, Can't Leave It Broken, Held Together With Tape]
    weapons: [Spanner as long as her arm, Rubber mallet]
    rides: [Three-wheeled tow truck, Go-kart with a mower engine]
    kit: [Toolbox with a false bottom, Welding goggles]
    kanako:
      - I spent a week on an engine. She kicked it once and it ran.
      - She could name a fault from two streets away, by ear.
      - Whatever I built, she found the one loose bolt.
    occupations:
      - I mend the Row's washing machines and am paid in dinners.
      - I service the police bikes. They are a little slow this year.
      - Technical college, whenever they unlock the lathe.
    motivations:
      - Get the old Ferris wheel on the pier turning again.
      - Open a garage with my own name spelled right above it.
      - Finish the thing under the tarpaulin.
  - titles: [Graffiti writer, Sign painter, Mural artist]
    nicknames: [Drips, Magenta, Fat Cap, Stencil]
    stats: [shoot, physique, charm]
    skills: [Spray painting, Paint bombs, Climbing, Gang markings, Forging signs, Rooftop routes, Keeping lookout]
    tags: [Signs Everything, Paint Under Her Nails, No Wall Too High, The Walls Tell Her Things, Can't Take Criticism]
    weapons: [Satchel of paint bombs, Paintball pistol]
    rides: [Skateboard in wet paint, Bicycle with a ladder rack]
    kit: [Six cans of blaze orange, Sketchbook nobody may open]
    kanako:
      - I tagged the top of the water tower. Her name was already there.
      - She fixed my best mural with one line. I still see it.
      - She drew me on a napkin, and it beats anything I have painted.
    occupations:
      - The council pays me to clean off graffiti. It is steady work.
      - I letter shop shutters, and hide our wings in every one.
      - Art school at night, through the skylight.
    motivations:
      - Paint a whole train and watch it cross the bridge at dawn.
      - Cover the sea wall with everyone the Row has lost.
      - Meet whoever keeps finishing my pieces.
  - titles: [Card sharp, Hustler, Street magician]
    nicknames: [Aces, Shuffle, Two Cups, Jackpot]
    stats: [charm, smarts, shoot]
    skills: [Sleight of hand, Bluffing, Card games, Spotting a cheat, Thrown cards, Working a crowd, Quick exits]
    tags: [Double or Nothing, Something Up Both Sleeves, Barred From Every Arcade, Such an Honest Face, Only Cheats the Rich]
    weapons: [Tin-edged playing cards, Roll of arcade tokens]
    rides: [Moped won on a pair of twos, Folding bike for fast exits]
    kit: [Deck with five queens, Folding table and three cups]
    kanako:
      - I dealt myself four aces. She had five.
      - She always picked the right cup, even when I had palmed the pea.
      - She won my boots at cards, and gave them back resoled.
    occupations:
      - Three cups outside the station, till the whistle blows.
      - Children's parties. They are the hardest crowd I know.
      - The arcade pays me to spot cheats, and to stay off the machines.
    motivations:
      - Win back the deeds to my family's flat.
      - Play one night at the Grand, with my name in bulbs.
      - Win something fairly, to see how it feels.
  - titles: [Hacker, Phone phreak, Arcade champion]
    nicknames: [Glitch, Dial Tone, Pixel, Reboot]
    stats: [tech, smarts, shoot]
    skills: [Hacking, Electronics, Security cameras, Arcade games, Digging up records, Drone flying, Codes]
    tags: [Knows Your Password, Four Per Cent Battery, Daylight Is a Myth, Top of Every Score Table, Has to Press the Button]
    weapons: [Rewired light gun, Keyboard on a strap]
    rides: [Unlocked rental scooter, Home-made electric skateboard]
    kit: [Laptop made of stickers, Camera drone called Pigeon]
    kanako:
      - Every machine in the arcade has her first and me second.
      - She guessed my password. Eleven times running.
      - I needed all night to get a file. She rang up and asked for it.
    occupations:
      - I unlock phones from a booth the size of a wardrobe.
      - The school computer says my attendance is perfect.
      - Night shift at a net cafe, where I also live.
    motivations:
      - Wire up the whole Row for free.
      - Learn why our street is missing from next year's city map.
      - Finish making my game. It is about us.
  - titles: [Kendo dropout, Dojo heir, Duellist]
    nicknames: [Splinter, Ronin, First Dan, Bamboo]
    stats: [melee, presence, smarts]
    skills: [Kendo, Parrying, Formal challenges, Staring contests, Calligraphy, Old etiquette, Quick draw]
    tags: [Never Refuses a Duel, Announces Her Attacks, Born Three Centuries Late, Anything Long Is a Sword, Her Word Is Iron]
    weapons: [Notched wooden sword, Steel-ribbed umbrella]
    rides: [Upright black bicycle, Moped with a war banner]
    kit: [Letters of challenge (blank), Her old dojo's signboard]
    kanako:
      - I challenged her every Sunday. She used a leek.
      - She disarmed me without putting down the laundry.
      - Our last duel was a draw. I know she sneezed on purpose.
    occupations:
      - I teach six-year-olds to bow and hit each other.
      - I fall over in costume at a samurai theme park.
      - I am still at school, but banned from all of its clubs.
    motivations:
      - Reopen the dojo, with no fees for Row kids.
      - Defeat the seven school captains, in order. Two down.
      - Learn the last form, which my teacher took away with her.
  - titles: [Street medic, Nursing student, Vet's assistant]
    nicknames: [Stitches, Doc, Iodine, Plasters]
    stats: [smarts, tech, presence]
    skills: [First aid, Diagnosis, Bedside bullying, Joint locks, Chemistry, Carrying people, Hospital corridors]
    tags: [This Will Sting, Patches Up Both Sides, Trained Mostly on Dogs, Steadiest Hands on the Row, "Who Did This to You?"]
    weapons: [Aluminium crutch, Dented steel bedpan]
    rides: [Scooter with a toy siren, Cargo trike with a stretcher]
    kit: [Tackle box of bandages, Lollipops for brave patients]
    kanako:
      - She always knew who was hurt before I did.
      - Her soup cured more people than my textbooks have.
      - She hid how ill she was, even from me. That was her last win.
    occupations:
      - I run a clinic behind the launderette. Pay what you can.
      - Nursing school by day, on about three hours' sleep.
      - I hold cats still for the vet, and borrow the gauze.
    motivations:
      - Get a real clinic for the Row, with a real door.
      - Pass the medical exam at the third attempt.
      - See one whole week in which nobody needs me.
  - titles: [Punk singer, Busker, Failed idol]
    nicknames: [Encore, Feedback, B-Side, Decibel]
    stats: [presence, charm, physique]
    skills: [Singing, Rousing a crowd, Mic-stand fighting, Sound systems, Stage diving, Blagging in, Insulting rhymes]
    tags: [No Indoor Voice, Eleven Devoted Fans, That Song Is About You, The Show Goes On, Can't Pass a Microphone]
    weapons: [Bent microphone stand, Unbreakable bass guitar]
    rides: [Band van with no reverse, Scooter with huge speakers]
    kit: [Battery amp and megaphone, Box of unsold demo tapes]
    kanako:
      - She outscored me at karaoke with a head cold.
      - My best song is something she hummed while washing up.
      - I need an amp to silence a room. She needed an eyebrow.
    occupations:
      - I busk in the underpass. Some people pay me to stop.
      - I am the voice of a supermarket jingle. Tell no one.
      - I clean karaoke booths and test every one.
    motivations:
      - Fill the Gothedral for one very loud night.
      - Get my songs back from the agency that owns them.
      - Keep a drummer for more than a month.
  - titles: [Slingshot ace, Softball pitcher, Fairground sharpshooter]
    nicknames: [Bullseye, Curveball, Ricochet, Pip]
    stats: [shoot, smarts, physique]
    skills: [Trick shots, Throwing things, Spotting trouble, Judging the wind, Lying in wait, Finding cover, Fairground games]
    tags: [Calls Her Shots, Off Two Walls and a Bin, Hopeless Up Close, Owes the Row Forty Windows, One Marble Left]
    weapons: [Slingshot and steel marbles, Bag of scuffed softballs]
    rides: [BMX with stunt pegs, Groundskeeper's buggy]
    kit: [Half a pair of binoculars, Enormous prize teddy bear]
    kanako:
      - I hit the can. She hit my marble.
      - She could land a slipper on anyone, round a corner.
      - Ninety-nine out of a hundred, I got. Guess what she got.
    occupations:
      - The fish market pays me to discourage gulls.
      - I win fairground prizes and sell them back to the stall.
      - A sports scholarship, for as long as nobody checks my address.
    motivations:
      - Ring the Gothedral bell from across the river.
      - Take a team of Row kids to the city finals.
      - Make up for the one shot that I should not have taken.
  - titles: [Noodle cook, Food-cart queen, Baker]
    nicknames: [Ladle, Chilli, Seconds, Wok]
    stats: [charm, melee, physique]
    skills: [Cooking, Frying-pan fighting, Market gossip, Haggling, Handling fire, Feeding a mob, Keen nose]
    tags: ["Have You Eaten?", No Fighting at Her Counter, The Secret Ingredient, Everyone Has a Tab, Insult the Broth and See]
    weapons: [Cast-iron frying pan, Oak rolling pin]
    rides: [Pedal-powered food cart, Moped that smells of garlic]
    kit: [Jar of weapons-grade chilli, Flask of something hot]
    kanako:
      - Her instant noodles were better than my three-day broth.
      - She tasted my best dish and said "nearly".
      - She could feed thirty of us from an empty fridge.
    occupations:
      - I run a cart under the tracks, one street ahead of the inspector.
      - Up at four to bake, and asleep in class by ten.
      - I cook in the police canteen, and listen.
    motivations:
      - Own a restaurant that has no wheels.
      - Sit every gang in the city down at one table.
      - Work out the line missing from my grandmother's recipe.
  - titles: [Cat burglar, Locksmith's daughter, Rooftop runner]
    nicknames: [Latch, Tiptoe, Magpie, Skylight]
    stats: [physique, tech, smarts]
    skills: [Sneaking, Lockpicking, Free running, Alarms, Casing a building, Tight squeezes, Picking pockets]
    tags: [Doors Are for Guests, Ooh! Shiny!, Was Here the Whole Time, Only Steals Things Back, Tidies Up After a Break-In]
    weapons: [Grappling hook, Padded crowbar]
    rides: [Very well oiled bicycle, Silent roller skates]
    kit: [Hairpins that are lockpicks, Rope and soft shoes]
    kanako:
      - I picked her pocket and found my own wallet in it.
      - I broke into her flat. She had laid a place for me.
      - I never once crept up on her. She said I breathe smugly.
    occupations:
      - I clean high windows, and remember the catches.
      - I cut keys at the station. One for you, one for me.
      - I fetch back what the bailiffs take, for a small fee.
    motivations:
      - Return everything I ever stole. I have a list.
      - Stand on the roof of the tallest tower uptown.
      - Open the safe that my father went to prison over.
  - titles: [Bookkeeper, Honour student, Schemer]
    nicknames: [Abacus, Prefect, Plan B, Specs]
    stats: [smarts, presence, charm]
    skills: [Planning, Accounts, Small print, Forging notes, Chess, Lying to teachers, Reading people]
    tags: [All Part of the Plan, Top of the Class, Keeps Every Receipt, Can't Improvise, Has to Correct You]
    weapons: [Hardback law dictionary, Steel ruler]
    rides: [Fully insured bicycle, Sensible grey moped]
    kit: [Both sets of the gang's books, Pad of blank hall passes]
    kanako:
      - She beat me at chess while calling the knights "horsies".
      - My plans ran to nine pages. Hers fitted on a hand, and worked.
      - She found the only sum I ever got wrong.
    occupations:
      - Student council treasurer. They must never know.
      - I sell homework, priced by the grade.
      - I do the tax for half the market, in return for favours.
    motivations:
      - Buy Angel Street, one building at a time.
      - Get into law school and come back dangerous.
      - Trace the money that reaches our account each month.
  - titles: [Bouncer, Dock hand, Masked wrestler]
    nicknames: [Tiny, Forklift, The Wall, Suplex]
    stats: [physique, melee, presence]
    skills: [Wrestling, Heavy lifting, Looming, Blocking a door, Breaking things, Remembering faces, Calming hotheads]
    tags: [Not on the List, Get Behind Me, Doesn't Know Her Own Strength, Impossible to Disguise, Furniture Is Ammunition]
    weapons: [Folding chair, Bus-stop sign]
    rides: [Much too small moped, Borrowed forklift]
    kit: [Three packed lunches, Velvet rope]
    kanako:
      - She beat me at arm wrestling while on the phone.
      - She was half my size, and carried me home twice.
      - I threw everyone out of that club but her. She took me with her.
    occupations:
      - I mind the door at the Blue Moth and read between fights.
      - I unload ships. The crane does the other half.
      - On Saturdays I am the villain at the wrestling hall.
    motivations:
      - Be asked for my opinion, not my shoulders.
      - Build my mother a house with my own hands.
      - Be cheered for once, with the mask off.
  - titles: [Zine editor, Pirate DJ, Snoop]
    nicknames: [Scoop, Static, Toner, Typo]
    stats: [smarts, charm, tech]
    skills: [Asking questions, Eavesdropping, Photography, Radio gear, Starting rumours, Tailing people, Printing]
    tags: [The Row Has a Right to Know, Just One More Question, Never Names a Source, The Tape Was Running, Sued Twice]
    weapons: [Long-arm stapler, Blinding camera flash]
    rides: [Paper-round bicycle, Scooter with a tall aerial]
    kit: [Pocket tape recorder, Home-made press pass]
    kanako:
      - She knew every story a day before I did.
      - I interviewed her for three hours and only talked about myself.
      - I dug into her past for a year, and got one bus ticket.
    occupations:
      - I work at a copy shop. The night shift prints a lot of extras.
      - I read the Row's small ads on air, at a coin a word.
      - I ran the school paper, until the piece about the head.
    motivations:
      - Prove who set the warehouse fire.
      - Make the front page of a paper that has no staples.
      - Write down the Row's history before it is knocked down.
  - titles: [Seamstress, Stylist, Mistress of disguise]
    nicknames: [Pins, Sequin, Velvet, Bobbin]
    stats: [charm, tech, presence]
    skills: [Sewing, Disguise, Hair and make-up, Spotting fakes, Posh manners, Salon gossip, Fighting in heels]
    tags: [Not in These Shoes, Made Every Jacket in the Gang, Reads You by Your Hem, Makes an Entrance, Fashionably Late]
    weapons: [Tailor's shears, Handbag with a brick in it]
    rides: [Scooter with twelve mirrors, Bicycle towing a clothes rail]
    kit: [Suitcase of uniforms, Three wigs and a sewing kit]
    kanako:
      - She looked better in an apron than I do in my best work.
      - She saw through every disguise and said "wrap up warm".
      - She sewed our first banner. I can't work out the stitch.
    occupations:
      - I embroider jackets for every gang in town, ours best.
      - I sweep up at a salon where the detectives' wives go.
      - I sell designer labels. Only the labels.
    motivations:
      - Hold a fashion show down the middle of Angel Street.
      - Expose the uptown house that stole my designs.
      - Finish my sister's wedding dress before the wedding.
  - titles: [Fortune teller, Shrine sweeper, Ghost hunter]
    nicknames: [Omen, Spooky, Thirteen, Tea Leaves]
    stats: [presence, smarts, shoot]
    skills: [Cold reading, Scaring people, Urban legends, Archery, Graveyard paths, Smoke and mirrors, Keeping still]
    tags: [Saw This Coming, Right Once and Never Forgot It, Crows Follow Her, Not on an Unlucky Day, Curses by Appointment]
    weapons: [Festival bow and blunt arrows, Temple broom]
    rides: [Bicycle hung with charms, Retired hearse]
    kit: [Fortune slips (all bad), Bag of salt and a torch]
    kanako:
      - I read the stars. She looked out of the window and was right.
      - She drew the best fortune every New Year, from a box I had rigged.
      - I tried to haunt her for a dare. I was the one who screamed.
    occupations:
      - I sell exam charms. Refunds are bad luck.
      - I haunt flats to keep the rents down.
      - I lead ghost tours of the Gothedral.
    motivations:
      - See one real ghost. I have a particular one in mind.
      - Put a new roof on the Row's little shrine.
      - Make sure that my worst prediction stays wrong.
  - titles: [Fixer, Market trader, Pawnshop clerk]
    nicknames: [Discount, Receipt, Wholesale, Mayor]
    stats: [charm, smarts, presence]
    skills: [Haggling, Knowing someone, Valuing junk, Brokering truces, Fast talk, Smuggling, Collecting debts]
    tags: [It Fell Off a Lorry, Everyone Owes Her One, No Refunds, A Deal Is a Deal, Can't Resist a Bargain]
    weapons: [Golf club (for sale), Cash box on a chain]
    rides: [Tiny van full of boxes, A different bike each week]
    kit: [Notebook of favours owed, Three phones]
    kanako:
      - I tried to sell her a watch and went home with her old sofa.
      - I know everyone. Everyone knew her.
      - She never haggled. People just lowered the price.
    occupations:
      - I sell umbrellas when it rains and sunglasses when it stops.
      - I mind the pawnshop, and lose the neighbours' due dates.
      - I introduce people to people, for ten per cent.
    motivations:
      - Run for the council and win by a suspicious margin.
      - Shift nine hundred left-footed trainers.
      - Buy up every debt on the Row and have a bonfire.
  - titles: [Roller-derby jammer, Skater, Stunt double]
    nicknames: [Bruise, Whiplash, Kneepads, Crash]
    stats: [physique, melee, charm]
    skills: [Skating, Body checks, Falling safely, Dodging, Hitching on traffic, Showing off, Drains and ramps]
    tags: [Watch This, Meant to Do That, Can't Turn Down a Dare, Something Always in Plaster, Stairs Are Just Ramps]
    weapons: [Hockey stick, Studded elbow pads]
    rides: [Skates with sparking wheels, Shopping trolley (tuned)]
    kit: [Cracked action camera, Tow rope with a magnet]
    kanako:
      - She lapped me backwards, in rented skates.
      - I jumped the canal. She was on the far side with a towel.
      - I never knocked her over, and I took run-ups.
    occupations:
      - I wait tables on skates. Breakages come out of my pay.
      - I fall down stairs for a television company.
      - I hand out flyers at forty kilometres an hour.
    motivations:
      - Jump the harbour bridge while it is opening.
      - Turn the drained baths into a rink for the little ones.
      - Get my face in a film, not just the back of my head.
  - titles: [Firework maker, Prankster, Chemistry-club exile]
    nicknames: [Fuse, Fizz, Eyebrows, Sparkler]
    stats: [shoot, tech, smarts]
    skills: [Bottle rockets, Booby traps, Smoke screens, Chemistry, Perfect timing, Diving for cover, Looking innocent]
    tags: [Stand Well Back, Slightly Deaf, The Usual Suspect, It Needs to Be Bigger, Set That Up Yesterday]
    weapons: [Confetti cannon, Pump-action water gun]
    rides: [Scorched bicycle, Moped that backfires on cue]
    kit: [Lunchbox of stink bombs, Fishing line and a stopwatch]
    kanako:
      - Every bucket I balanced on her door landed on me.
      - My biggest bang, and she didn't even spill her tea.
      - She pranked me once. I am still finding glitter.
    occupations:
      - I pack rockets for my uncle, who has seven fingers.
      - I demonstrate the stock in a joke shop.
      - I am on my fourth school. The third is being repainted.
    motivations:
      - Give the Row a better summer festival than uptown's.
      - Invent a new colour of firework and name it after her.
      - Get the police chief with a custard pie, on the news.
  - titles: [Big sister, Babysitter, Drill sergeant]
    nicknames: [Curfew, Auntie, Whistle, Captain]
    stats: [presence, physique, melee]
    skills: [Giving orders, Scolding, Broom fighting, Spotting fibs, Herding a mob, Stretching a budget, Finding lost kids]
    tags: [Counting to Three, Nobody Gets Left Behind, Uses Your Full Name, An Army of Eight-Year-Olds, Never Asks for Help]
    weapons: [Yard broom, Well-aimed slipper]
    rides: [Bicycle with three child seats, Retired nursery minibus]
    kit: [Referee's whistle, Bottomless bag of snacks]
    kanako:
      - I shout and they listen. She whispered and they wanted to.
      - I was her second in command, by a long way.
      - She got my brothers to bed in four minutes. I have witnesses.
    occupations:
      - I mind eleven children for parents on the night shift.
      - I am a crossing guard. Lorries fear me.
      - I drill the gang's new girls, and work mornings at the baths.
    motivations:
      - See all five of my brothers finish school.
      - Hold the gang together until someone better turns up.
      - Have one day off, alone, at the seaside.
  - titles: [Pigeon keeper, Dog walker, Canal angler]
    nicknames: [Biscuit, Feathers, Stray, Minnow]
    stats: [smarts, shoot, charm]
    skills: [Animal handling, Net casting, Tracking, Canals and drains, Whistle signals, Knots, Reading the weather]
    tags: [Friend to Every Stray, "Can We Keep It?", Smells Faintly of Sardines, Better With Animals, A Little Bird Told Her]
    weapons: [Weighted throwing net, Tennis-ball launcher]
    rides: [Cart pulled by six dogs, Leaky motor dinghy]
    kit: [Homing pigeon called Boss, Pockets full of treats]
    kanako:
      - My own dog liked her better.
      - I fished all day. She dipped a hat in and got a carp.
      - She tamed the scrapyard mastiff by looking disappointed.
    occupations:
      - I walk uptown dogs, who lead me past all the back doors.
      - I find lost cats for the reward. Some are regulars.
      - I run a message service that nobody can tap.
    motivations:
      - Turn the old tram shed into an animal shelter.
      - Catch whatever it is that lives in the canal.
      - Find out who is poisoning the river, and visit them.

# The other side of her. `tag` should get her into trouble, since that is how she earns Fate.
twists:
  - {text: who cries at every film, stat: charm, skill: Film trivia, tag: Something in Her Eye, item: Family pack of tissues}
  - {text: with a detective for a father, stat: smarts, skill: Police procedure, tag: Home by Ten or Else, item: Dad's spare handcuffs}
  - {text: who secretly writes romances, stat: charm, skill: Love letters, tag: Nobody Reads the Notebook, item: Notebook with a padlock}
  - {text: who cannot tell a lie, stat: presence, skill: Changing the subject, tag: Goes Red to the Ears, item: Face mask for emergencies}
  - {text: in debt to three grandmothers, stat: charm, skill: Making excuses, tag: The Grannies Want a Word, item: Wad of IOUs}
  - {text: with a twin in a rival gang, stat: presence, skill: Impersonation, tag: That Was My Sister, item: Rival gang's armband}
  - {text: who can sleep anywhere, stat: physique, skill: Finding hideouts, tag: Five More Minutes, item: Inflatable pillow}
  - {text: with no sense of direction, stat: physique, skill: Long-distance running, tag: I Know a Shortcut, item: Compass she distrusts}
  - {text: who thinks she is cursed, stat: smarts, skill: Superstitions, tag: Of Course It's Raining, item: Eleven lucky charms}
  - {text: hiding a family fortune, stat: charm, skill: Ballroom dancing, tag: The Butler Keeps Finding Her, item: Credit card she won't use}
  - {text: on her very last warning, stat: melee, skill: Talking to officials, tag: One More Strike, item: Probation officer's card}
  - {text: who falls in love weekly, stat: charm, skill: Grand gestures, tag: This Time It's Real, item: Slightly used bouquet}
  - {text: with a list of grudges, stat: presence, skill: Long memory, tag: You're Going on the List, item: The list (volume three)}
  - {text: who is terrified of moths, stat: physique, skill: Sprinting, tag: "Did Something Just Flutter?", item: Pocket full of mothballs}
  - {text: who was a child star, stat: presence, skill: Crying on cue, tag: "Aren't You the Pudding Girl?", item: Very large sunglasses}
  - {text: who trusts no machine, stat: melee, skill: Percussive repair, tag: The Ticket Gate Started It, item: Wind-up pocket watch}
  - {text: with a baby brother in tow, stat: physique, skill: Lullabies, tag: Couldn't Get a Sitter, item: Armoured pushchair}
  - {text: who believes every rumour, stat: smarts, skill: Conspiracy theories, tag: It's All Connected, item: Ball of red string}
  - {text: sworn off fighting (again), stat: melee, skill: Deep breathing, tag: Nine Days Without a Brawl, item: Chewed self-help book}
  - {text: who is always hungry, stat: physique, skill: Eating contests, tag: "Are You Finishing That?", item: Emergency rice balls}
  - {text: raised on cowboy films, stat: shoot, skill: Lasso, tag: Meet Me at High Noon, item: Washing-line lasso}
  - {text: who knits when nervous, stat: tech, skill: Knitting, tag: Leaves a Trail of Wool, item: Four metres of scarf}
  - {text: with a self-appointed nemesis, stat: melee, skill: Sensing an ambush, tag: "Not Now, Reika", item: Bundle of unread challenges}
  - {text: too proud to wear her glasses, stat: presence, skill: Sharp hearing, tag: "A Squint, Not a Glare", item: Glasses (in their case)}
  - {text: who is a mascot at weekends, stat: physique, skill: Mime, tag: Nobody Must Know Who Mr Crab Is, item: Crab costume}
  - {text: who enters every competition, stat: shoot, skill: Quiz facts, tag: Second Place Is an Insult, item: A year's supply of soap}
  - {text: with a garden on the roof, stat: tech, skill: Gardening, tag: Mind the Tomatoes, item: Sharpened trowel}
  - {text: who owes a cop her life, stat: smarts, skill: Station gossip, tag: The Sergeant Calls In a Favour, item: Police whistle}
  - {text: whose mother thinks she's at choir, stat: charm, skill: Alibis, tag: Mum Is Calling, item: Choir robe for the walk home}
  - {text: who takes everything apart, stat: tech, skill: Clockwork, tag: It Was Like That Already, item: Set of tiny screwdrivers}
  - {text: with an unearned reputation, stat: presence, skill: Meaningful silences, tag: They Say She Beat Fifty Men, item: Wanted poster (flattering)}
  - {text: who promises everyone everything, stat: charm, skill: Apologising, tag: Due in Three Places at Once, item: Overstuffed diary}

origins:
  - {text: "Over the bathhouse on Angel Street. I was born in the steam.", skill: Plumbing, tag: Bathhouse Kids Hear Everything}
  - {text: "Block Nine, top floor. The lift has never worked.", skill: Taking the stairs, tag: Block Nine Looks After Its Own}
  - {text: "A houseboat on the canal, sinking very slowly.", skill: Boats, tag: Canal Rat}
  - {text: "Left in a pew at the Gothedral. The caretakers kept me.", skill: Secret passages, tag: The Gothedral's Foundling}
  - {text: "Uptown. I missed the last train once and never caught another.", skill: Uptown manners, tag: Still Has the Accent}
  - {text: "Behind the fish market, third generation.", skill: Filleting, tag: Fish Market Lungs}
  - {text: "A mountain village. I asked the Otome the way, and they kept me.", skill: Foraging, tag: Dazzled by the Big City}
  - {text: "I ran with the Harbour Vipers until they left me to take the blame.", skill: Rival gangs, tag: Once a Viper}
  - {text: "Under the railway arches. I can't sleep without trains.", skill: Train hopping, tag: Knows the Timetable by Heart}
  - {text: "The projection room of the Starlight, after it closed.", skill: Lip reading, tag: Seen This Bit in a Film}
  - {text: "A circus wintered on the Row, and left without counting us.", skill: Tumbling, tag: The Circus Will Be Back}
  - {text: "The all-night launderette. Six aunts, none of them related.", skill: Removing stains, tag: Six Aunts and No Privacy}
  - {text: "Lantern Alley, before they built a car park on it.", skill: Old street plans, tag: Last Girl Out of Lantern Alley}
  - {text: "Across the river. I stole an Otome bike, and they admired the nerve.", skill: Brazening it out, tag: Wrong Side of the River}
  - {text: "The scrapyard, in a bus with curtains.", skill: Salvage, tag: Never Throws Anything Away}
  - {text: "Off a cargo ship at twelve, with one word of the language.", skill: Dock languages, tag: A Cousin in Every Port}
  - {text: "The corner shop. I did my homework on the freezer.", skill: Mental arithmetic, tag: Knows What Everyone Buys}
  - {text: "Saint Agatha's boarding school, by way of a drainpipe.", skill: Escaping, tag: The Nuns Are Still Looking}
  - {text: "Next door to the fire station, which was often handy.", skill: Ladders, tag: Runs Towards Sirens}
  - {text: "Nine towns in ten years. This one asked me to stay.", skill: Blending in, tag: Keeps a Bag Packed}
  - {text: "The back room of a mahjong parlour, under the table.", skill: Mahjong, tag: The Old Bosses Pinch Her Cheek}
  - {text: "Number One, Angel Street. My gran founded the Otome.", skill: Gang history, tag: Gran's Name to Live Up To}
  - {text: "The flood shelter. We were told it was for a fortnight.", skill: Swimming, tag: Remembers Who Didn't Help}
  - {text: "The suburbs. I came to complain about the noise.", skill: Formal complaints, tag: Wipes Her Feet Before a Raid}

# What Kanako left behind. It follows the calling's `kanako` sentence.
legacies:
  - {text: She left me a key that fits nothing on the Row., tag: The Key to Nowhere}
  - {text: I wear her coat now. It is too big., tag: Kanako's Coat}
  - {text: Our last words were a quarrel about bins., tag: Never Said Sorry}
  - {text: Her phone came to me. Sometimes it rings., tag: Kanako's Phone Still Rings}
  - {text: I promised her I would keep the others safe., tag: Promised Kanako}
  - {text: Her cat has moved in and is judging me., tag: Watched by Kanako's Cat}
  - {text: I have a letter from her that I can't open yet., tag: The Unopened Letter}
  - {text: I don't believe that she is gone., tag: Saw Kanako on the Night Bus}
  - {text: She paid a debt of mine and never said to whom., tag: Somebody Was Paid Off}
  - {text: I catch myself using her sayings., tag: As Kanako Used to Say}
  - {text: I still buy two cans of coffee., tag: One Can for Kanako}
  - {text: She told me one secret. I wish she hadn't., tag: Knows Kanako's Real Name}
  - {text: I was late on the night she needed me., tag: Never Late Again}
  - {text: Her enemies seem to think I was her favourite., tag: Inherited Kanako's Enemies}
  - {text: I have her diary. A week is torn out., tag: The Missing Week}
  - {text: She was halfway through teaching me something., tag: Half of Kanako's Secret Move}
  - {text: I have taken over her Thursday errands., tag: Kanako's Thursday Round}
  - {text: She said I would beat her one day. I'm still training., tag: Still Chasing Kanako}

# Skills for anyone good at a stat. Every girl gets a melee or a shoot skill, whichever is higher.
stat_skills:
  melee: [Street brawling, Headbutts, Judo throws, Dirty tricks, Disarming, High kicks, Fighting back to back]
  physique: [Vaulting fences, Staying awake, Holding her breath, Shoulder barges, Hanging on, Outrunning cops]
  shoot: [Thrown bottle caps, Darts, Water balloons, Air pistols, Kicked cans, Covering fire, Yo-yo tricks]
  charm: [Sweet talk, Cheering people up, Borrowing things, Charming parents, Tall tales, Making friends]
  presence: [Glaring, Pep talks, Keeping her cool, Dramatic poses, Calling a bluff, Taking the blame]
  smarts: [Local history, Noticing details, Patrol times, Puzzles, Street tactics, Library research]
  tech: [Vending machines, Fuse boxes, Bike tuning, Walkie-talkies, Copying keys, Power tools]

outfits: [Long coat with stitched wings, Satin jacket and ankle skirt, Boiler suit with orange piping,
  School blazer with gang lining, Tracksuit and wooden sandals, Leathers patched with tape,
  Raincoat covered in badges, Denim jacket signed by the gang, Sailor collar and steel toecaps,
  Bowling shirt with a halo, Hand-me-down flight jacket, Cardigan of surprising menace]

# Her answer about the other girls. {friend} and {other} are two of the party. One that names
# only {friend} must also suit a gang of two.
gang_answers:
  - "{friend} talks me into things, and {other} gets me out of them."
  - "I would follow {friend} anywhere. I would check the route with {other}."
  - "{friend} knows my worst secret. I think {other} has guessed it."
  - "I compete with {friend} at everything, and {other} keeps the score."
  - "I eat at {friend}'s and sleep at {other}'s. It saves on rent."
  - "I am teaching {friend} all I know, and hoping {other} won't notice how little it is."
  - "{friend} should lead us now. I haven't dared to tell {other}."
  - "I owe {friend} an apology and {other} a bicycle."
  - "{friend} vouched for me on my first day, and I am still trying to deserve it."
  - "I act tough, but {friend} has seen me cry."
  - "{friend} and I argue daily. Anyone else who tries it answers to me."
  - "I walk {friend} home every night. She thinks it is on my way."
  - "{friend} thinks I am brave, so now I have to be."
  - "I keep a plan for rescuing {friend}. It gets a lot of use."
  - "{friend} finishes my sentences, and my chips."
  - "{friend} and I have one umbrella between us, and one reputation."
# The same, for a girl rolled alone: true of the wider gang, whoever else comes to the table.
lone_answers:
  - Only an Otome gets to laugh at me.
  - I know every birthday in the gang, and pretend that it's luck.
  - I start the gang's arguments, and I buy the noodles afterwards.
  - The gang thinks I am the sensible one, which worries me.
  - I was the last to join the Otome, and I still carry the bags.
  - Anyone who wears our wings can have half my lunch.
  - If an Otome is in trouble, I take the blame first and ask later.
  - I keep threatening to leave. The gang keeps saving me a seat.

# The nature of a Social Link: what one girl writes of the other, and the other's reply.
ties:
  - {mine: Friendly rival, hers: Friendly rival}
  - {mine: Sworn sister, hers: Sworn sister}
  - {mine: Partner in detention, hers: Partner in detention}
  - {mine: Friend since nursery, hers: Friend since nursery}
  - {mine: Old enemy turned ally, hers: Old enemy turned ally}
  - {mine: Karaoke partner, hers: Karaoke partner}
  - {mine: Cousin (we think), hers: Cousin (we think)}
  - {mine: Joined the same night, hers: Joined the same night}
  - {mine: My usual alibi, hers: My usual alibi}
  - {mine: We share a stray cat, hers: We share a stray cat}
  - {mine: Arrested together, hers: Arrested together}
  - {mine: We never mention the pier, hers: We never mention the pier}
  - {mine: Taught me to ride, hers: I taught her to ride}
  - {mine: Took the blame for me, hers: I took the blame for her}
  - {mine: Owes me nine lunches, hers: Keeps me fed}
  - {mine: Pulled me from the canal, hers: I fished her out once}
  - {mine: My bad influence, hers: My conscience}
  - {mine: Cuts my hair, hers: Trusts me with scissors}
  - {mine: Broke my nose once, hers: Forgave me for her nose}
  - {mine: Keeps my secret, hers: I keep her secret}
  - {mine: My hero, hers: My shadow}
  - {mine: Has my good jacket, hers: Lent me a jacket}
  - {mine: My mum prefers her, hers: Her mum adores me}
  - {mine: Always wants a lift, hers: Gives me lifts}
  - {mine: Night-bus regular, hers: Night-bus regular}
  - {mine: We split one bicycle, hers: We split one bicycle}
  - {mine: Banned from the same shop, hers: Banned from the same shop}
  - {mine: Lost the same fight, hers: Lost the same fight}
  - {mine: Born in the same lift, hers: Born in the same lift}
  - {mine: Rooftop lunch companion, hers: Rooftop lunch companion}
  - {mine: We share a locker, hers: We share a locker}
  - {mine: Fellow soap opera addict, hers: Fellow soap opera addict}
  - {mine: Sparring partner, hers: Sparring partner}
  - {mine: Failed maths together, hers: Failed maths together}
  - {mine: Co-owner of a bad van, hers: Co-owner of a bad van}
  - {mine: We buried a time capsule, hers: We buried a time capsule}
  - {mine: Neighbour through the wall, hers: Neighbour through the wall}
  - {mine: "Same scar, same fence", hers: "Same scar, same fence"}
  - {mine: Ghost-hunting partner, hers: Ghost-hunting partner}
  - {mine: We swapped names once, hers: We swapped names once}
  - {mine: Other half of the duet, hers: Other half of the duet}
  - {mine: Rival for the last bun, hers: Rival for the last bun}
  - {mine: We flooded the gym, hers: We flooded the gym}
  - {mine: "Pen pal, two doors down", hers: "Pen pal, two doors down"}
  - {mine: Expelled on the same day, hers: Expelled on the same day}
  - {mine: We speak in eyebrows, hers: We speak in eyebrows}
  - {mine: Lifelong arcade rival, hers: Lifelong arcade rival}
  - {mine: We dug the same tunnel, hers: We dug the same tunnel}
  - {mine: Best friend on Tuesdays, hers: Best friend on Tuesdays}
  - {mine: We both saw the thing, hers: We both saw the thing}
  - {mine: Matching terrible haircuts, hers: Matching terrible haircuts}
  - {mine: Our grans are at war, hers: Our grans are at war}
  - {mine: Stuck on one Ferris wheel, hers: Stuck on one Ferris wheel}
  - {mine: We carried Kanako's coffin, hers: We carried Kanako's coffin}
  - {mine: Does my homework, hers: Cannot do fractions}
  - {mine: Forges my sick notes, hers: My best customer}
  - {mine: Taught me to swim, hers: I pushed her in}
  - {mine: Stitched up my eyebrow, hers: My bravest patient}
  - {mine: Sleeps on my floor, hers: Has a comfortable floor}
  - {mine: Stole my first bike, hers: Let me keep the bike}
  - {mine: Talked me into the gang, hers: My finest recruit}
  - {mine: Reads my diary, hers: Writes a gripping diary}
  - {mine: Wakes me for school, hers: Sleeps through sirens}
  - {mine: Hid me from the cops, hers: Lived in my wardrobe}
  - {mine: Beat me at arm wrestling, hers: Still wants a rematch}
  - {mine: Named my motorbike, hers: Rides a bike called Doris}
  - {mine: Knows my real name, hers: Has a very silly real name}
  - {mine: Carried me home, hers: Heavier than she looks}
  - {mine: Paid my fine, hers: Owes me one fine}
  - {mine: Sat up through my fever, hers: Talks in her sleep}
  - {mine: Copies my walk, hers: Has a walk worth copying}
  - {mine: Translates my grunts, hers: Says a lot in one grunt}
  - {mine: Holds my coat in fights, hers: Wins while I hold her coat}
  - {mine: Always picks me first, hers: My first pick}
  - {mine: Crashed my scooter, hers: Still mentions the scooter}
  - {mine: Babysits my brothers, hers: Has five awful brothers}
  - {mine: Found my lost dog, hers: Her dog likes me better}
  - {mine: Writes my apologies, hers: Keeps me busy with sorries}
  - {mine: Taught me to throw a punch, hers: My star pupil}
  - {mine: Lets me win at cards, hers: Thinks she is good at cards}
  - {mine: Remembers my birthday, hers: Cried over a cupcake}
  - {mine: Broke me out of boot camp, hers: Worth the wire cutters}
  - {mine: Laughs at all my jokes, hers: Funnier than she knows}
  - {mine: Tests my inventions, hers: Singed my eyebrows}
  - {mine: Ate my first cooking, hers: Nearly poisoned me}
  - {mine: Has my spare key, hers: Never has her keys}
  - {mine: Painted my jacket, hers: Wears my masterpiece}
  - {mine: Stood up to my dad, hers: Needed someone on her side}
  - {mine: Got me my job, hers: I vouched for her at work}
  - {mine: Got me fired, hers: Hated that job anyway}
  - {mine: Guards my blind side, hers: Never looks left}
  - {mine: Counts to ten for me, hers: Has a two-second fuse}
  - {mine: Sold me a bad radio, hers: Wants her money back}
  - {mine: Knits me things, hers: Wears whatever I knit}
  - {mine: Told me about Kanako, hers: I had to tell her the news}
  - {mine: Was Kanako's favourite, hers: Thinks I was the favourite}
  - {mine: Caught me off a roof, hers: Landed on me once}
  - {mine: Reads my fortune, hers: Believes my tea leaves}
  - {mine: Pierced my ears, hers: Fainted at the needle}
  - {mine: Used to bully me, hers: I am making it up to her}
  - {mine: Was my class monitor, hers: Ruined my perfect record}
  - {mine: Deals with my spiders, hers: Fears nothing but spiders}
  - {mine: Saves me the window seat, hers: Gets sick on buses}
  - {mine: Dared me to join, hers: Never refuses a dare}
  - {mine: Won my boots in a bet, hers: Wants her boots back}
  - {mine: Waters my tomatoes, hers: Pays me in tomatoes}
  - {mine: Covers my shifts, hers: Always has an emergency}
  - {mine: Taught me to read, hers: Now reads faster than me}
  - {mine: Pretends to be my sister, hers: Needed a next of kin}
  - {mine: Fixes what I break, hers: Breaks what I fix}
  - {mine: Sings me to sleep, hers: Scared of thunder}
  - {mine: Holds my savings, hers: Cannot be left with money}
  - {mine: Planned my worst idea, hers: Went along with my plan}
  - {mine: Lost my lucky coin, hers: Blames me for her luck}
  - {mine: Visits my gran, hers: Has the best gran}
  - {mine: Came back for me, hers: I would go back again}
  - {mine: Finishes my fights, hers: Starts fights for two}
  - {mine: Signed my plaster cast, hers: Broke an arm showing off}
  - {mine: Knows when I am lying, hers: Sniffs when she lies}
  - {mine: Kept my place in the gang, hers: "Left once, and came back"}
  - {mine: Taught me to dance, hers: Has trodden on every toe}
  - {mine: Sees me home after dark, hers: Lives past the graveyard}
  - {mine: Dyed my hair green, hers: Did say surprise me}
  - {mine: Calls me Boss, hers: Acts as if she is in charge}
  - {mine: Answers at three a.m., hers: Rings at three a.m.}
  - {mine: "Outran me, just once", hers: I let her catch up}
  - {mine: Smuggles me comics, hers: Is not allowed comics}
  - {mine: Unlocked my handcuffs, hers: Keeps getting handcuffed}
  - {mine: Believed me, hers: Nobody else believed her}
  - {mine: Took my detention, hers: Had somewhere to be}
  - {mine: Rides behind me, hers: Corners far too fast}
  - {mine: Spoils every ending, hers: Reads far too slowly}
  - {mine: Mends my uniform, hers: Tears a sleeve a week}
  - {mine: Bets on me every time, hers: My lucky long shot}
