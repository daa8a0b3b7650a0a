# Jade Princess: what `printkit roll` invents suitors from. Add, cut and reword as you like;
# every list needs one entry at least, and a short list just repeats.
#
# A suitor is one of the `species` with one of the `callings`:
#   name           a calling's title, a first name and a last name
#   concept        the species' creature and the calling's story
#   race           "The PEOPLE, NATURE who CUSTOM"
#   appearance     a look and an air
#   assets         NAME | WHAT IT DOES | COST, and if it makes them the best, | AT WHAT
#   shortcomings   NAME | WHAT IT DOES | REFUND
# `keywords` match a part-made character to the entry that suits what she already has.
# Descriptions fit their line on the sheet up to about 50 letters, gossip up to about 40.
kind: jade-princess-words
format: 1

species:
  - creature: A walking chandelier
    keywords: [glass, chandelier, crystal, choir]
    peoples: [Ossuline, Tintinnar, Vitrelle]
    nature: choirs of living glass
    customs: [inherit by harmony, settle lawsuits by holding one note, think silence is a swear word]
    first_names: [Ninth, Third, Rising, Minor, Distant, Grace]
    last_names: [Echo, Descant, Chime, Refrain, Tremolo, Octave]
    looks: [Four tiers of crystal on tiptoe, A cascade of prisms with a candle for a heart, A tall and trembling stack of goblets]
    airs: [smelling faintly of rain, throwing small rainbows on everyone, tinkling when embarrassed]
    voices: [Nearby teacups ring with its words, Sings all four parts of every remark, Runs a wet finger round its own rim]
    assets:
      - Perfect pitch | Hears a lie as a flat note | 3 | catching lies
      - The high note | Shatters any lock, vase or alibi | 5
      - Hangs about | Passes for a light fitting in any ballroom | 1
      - Flattering light | Anyone standing near looks well rested | 1
    shortcomings:
      - Brittle | Applause is a health hazard | 2
      - Transparent | Glows pink when bluffing | 2
      - Wind chimes | Has never once crept up on anyone | 1
  - creature: A swarm of bees in one coat
    keywords: [bee, bees, swarm, hive, wasp, wasps]
    peoples: [Humm, Apiarchy, Zizzeri]
    nature: hives with one mind each
    customs: [vote on every sentence, count a picnic as an act of war, rank their nobles by stickiness]
    first_names: [Nine Thousand, Most of, All of, Assorted, The Other, Roughly]
    last_names: [Clover, Beatrix, Mead, Thyme, Bumble, Sorrel]
    looks: [Nine thousand bees in a very good overcoat, A golden cloud holding up a hat and gloves, A ball gown filled to the collar with bees]
    airs: [smelling of warm toast, humming the anthem slightly flat, fraying at the edges near flowers]
    voices: [Dances each sentence and includes directions, Spells words in the air and argues over the commas, Buzzes in chorus while a minority disagrees]
    assets:
      - Everywhere at once | Attends six parties on the same night | 3 | mingling
      - Keyhole entrance | Gets into any room, a few at a time | 3
      - Royal honey | One spoonful sweetens the sourest minister | 1
      - Show of hands | Wins any vote that goes by head count | 5
    shortcomings:
      - Committee | Snap decisions need a quorum | 2
      - Incense | Falls asleep at every ceremony with smoke | 2
      - Flower beds | Loses a tenth of itself in each garden | 1
  - creature: A small thunderstorm
    keywords: [storm, thunderstorm, cloud, weather, rain, lightning]
    peoples: [Nimbari, Cumulords, Isobarons]
    nature: well-born weather systems
    customs: [trace their line to the first drizzle, propose by flooding, never apologise and only clear up]
    first_names: [Scattered, Sudden, Overnight, Patchy, Severe, Light]
    last_names: [Showers, Squall, Sleet, Gusts, Drizzle, Thunder]
    looks: [A thundercloud the size of a sofa, A column of drizzle wearing a sash, A dark and handsome front from the west]
    airs: [followed by a footman with a mop, making everyone’s hair stand up, with a real silver lining]
    voices: [Flashes first and the words arrive three seconds later, Rumbles everything as a forecast, Writes in raindrops down the nearest window]
    assets:
      - Timely thunder | Any remark can be made to sound like fate | 3 | grand entrances
      - Rain stops play | Cancels any outdoor event | 3
      - Farmers’ friend | Cheered in every dry province | 1
      - Pocket lightning | Aimed well, and now and then twice | 5
    shortcomings:
      - Damp | Banned from the library and all fireworks | 2
      - Moods show | Hails when jealous | 1
      - Open windows | A stiff breeze ends the conversation | 2
  - creature: A well-behaved moon
    keywords: [moon, planet, asteroid, orbit, gravity]
    peoples: [Perigee, Lunarchs, Selenid]
    nature: minor moons
    customs: [court by orbiting for an age or two, count craters as medals, refuse to discuss their far sides]
    first_names: [Waxing, Gibbous, Harvest, Blue, Half, Waning]
    last_names: [Umbra, Apogee, Tycho, Neap, Transit, Halo]
    looks: [A moon shrunk to doorway size for the evening, A pale cratered globe in a ruff, A slim crescent that fills out by the weekend]
    airs: [orbited by stray dumplings, raising tides in the soup, lit from a flattering angle]
    voices: [Its tiny inhabitants shout in unison, Sloshes messages into your drink, Goes through phases and a valet reads them aloud]
    assets:
      - Attractive | People really are drawn in | 3 | drawing a crowd
      - Eclipse | Blots out any rival for four minutes | 3
      - Loyal population | Two million very small, very keen helpers | 5
      - Moonlight | Makes any balcony romantic | 1
    shortcomings:
      - New moon | Invisible and forgotten one week in four | 2
      - Roundabout | Can only approach things by circling them | 1
      - Dogs | Howled at by every pet in the palace | 1
  - creature: An octopus in a travelling bath
    keywords: [octopus, squid, tentacle, tentacles, ocean, sea]
    peoples: [Ooloo, Octarchy, Benthine]
    nature: deep-sea gentry
    customs: [sign eight treaties at a time, find dryness rather vulgar, keep one heart for best]
    first_names: [Inkwell, Fathom, Brine, Coral, Eddy, Pearl]
    last_names: [Eightfold, Undertow, Deeply, Manyhands, Wrack, Siphon]
    looks: [An octopus in a gilded bath on wheels, Eight silk sleeves and a bowl of sea for a head, A heap of jewelled arms in a punch bowl]
    airs: [smelling of low tide and lilies, leaving neat rings on the furniture, always holding something of yours]
    voices: [Blushes whole paragraphs across its skin, Signs with eight arms and is sarcastic with two, Blows bubbles that speak when popped]
    assets:
      - Eight light hands | Shakes yours while reading your letters | 3 | sleight of hand
      - Matches the decor | Vanishes against any wallpaper | 3
      - Own ink | Never short of a pen or an exit | 1
      - No bones | Fits inside a teapot, and has | 1
    shortcomings:
      - Dries out | Must soak every hour, wherever there is water | 2
      - Wilful arm | The sixth arm backs a different suitor | 2
      - Stairs | The bath does not do stairs | 1
  - creature: A ghost from the future
    keywords: [ghost, ethereal, spirit, future, time]
    peoples: [Yet-To-Be, Morrowkin, Anon]
    nature: spirits from next century
    customs: [remember only the future, hold the wedding before they meet, send thanks well ahead of the gift]
    first_names: [Presently, Shortly, Pending, Someday, Nearly, Soon]
    last_names: [Hence, Morrow, Anon, Overdue, Hereafter, Sequel]
    looks: [A pencil sketch of somebody splendid, A shimmer in fashions not yet invented, A gap in the crowd shaped like a hero]
    airs: [smelling of tomorrow’s breakfast, making clocks run fast, arriving just after its own shadow]
    voices: [Answers just before you ask, You suddenly recall that it is about to say so, Leaves notes in your diary under next week]
    assets:
      - Spoilers | Dimly remembers how this evening ends | 5 | prophecy
      - Not here yet | Walks through any wall due for demolition | 3
      - Perfect gift | Already knows what you will have wanted | 1
      - Ahead of fashion | Wears what the court will copy next year | 1
    shortcomings:
      - No hands yet | Cannot lift so much as a teacup | 2
      - No past | Has no idea what was just said | 2
      - Paradox | Must keep two of the guests on good terms | 1
  - creature: An ancient potted tree
    keywords: [tree, plant, forest, wood, leaves]
    peoples: [Arborate, Evergrand, Old Growth]
    nature: potted aristocrats
    customs: [are their own family trees, call a century a long weekend, duel by casting shade]
    first_names: [Gnarled, Weeping, Lofty, Silver, Hardy, Flowering]
    last_names: [Quince, Larch, Medlar, Juniper, Damson, Yew]
    looks: [A tiny twisted pine carried by four porters, A plum tree in a priceless pot, A hedge clipped into the shape of a duke]
    airs: [dropping petals at dramatic moments, smelling of wet earth, with an owl that disapproves of you]
    voices: [Rustles while a resident finch translates, Grows a leaf with the answer on it, Creaks one well-chosen word a minute]
    assets:
      - Deep roots | Can outwait any queue, siege or speech | 3 | patience
      - Grapevine | Every pot plant in the palace is a cousin | 3
      - Peaches | Bears fruit that takes ten years off you | 5
      - Knew your granny | Has shaded every family that matters | 1
    shortcomings:
      - Potted | Goes only where the porters feel like going | 2
      - Autumn | Goes bald under pressure | 1
      - Fear of furniture | Keeps recognising relatives | 1
  - creature: A clockwork heirloom
    keywords: [clockwork, robot, machine, clock, android, brass]
    peoples: [Escapement, Horologues, Tokk]
    nature: self-made machines
    customs: [worship punctuality, wind each other as a sign of trust, come with a lifetime guarantee]
    first_names: [Quarter, Sterling, Patent, Deluxe, Half-Past, Eight-Day]
    last_names: [Ratchet, Pinion, Bezel, Fusee, Sprocket, Tock]
    looks: [A brass gallant with a key between the shoulders, A tall clock on a dancer’s legs, A heron made of watch springs]
    airs: [ticking faster near the Princess, smelling of clove oil, polished to a dangerous shine]
    voices: [A small bird pops out and announces it, Prints each remark on a ribbon and waits, Plays its words on a music box]
    assets:
      - Never a step wrong | Has every court dance on a cylinder | 3 | dancing
      - Spare parts | Keeps a whole second self in the luggage | 5
      - Keeps the time | The court sets its watches by this face | 3
      - Hidden drawers | Forty of them, one full of sweets | 1
    shortcomings:
      - Winds down | Needs a friend to turn the key each hour | 2
      - Strikes twelve | Chimes the hours, even when hiding | 1
      - Literal | Once held a minister’s tongue | 2
  - creature: A dragon of reduced size
    keywords: [dragon, lizard, serpent, scales, wyrm]
    peoples: [Vermiculi, Emberlings, Wyrmlets]
    nature: dragons
    customs: [shrink as they grow richer, hoard compliments, sleep on their bank statements]
    first_names: [Dread, Mighty, Colossal, Vast, Towering, Dire]
    last_names: [Pip, Cinder, Snick, Smidge, Scorch, Mote]
    looks: [A dragon the size of a teapot on a huge cushion, A scarlet ribbon of scales and self-regard, A crowned newt with a forty-foot shadow]
    airs: [smelling of burnt sugar, smoking gently at both nostrils, pricing your jewellery]
    voices: [Roars in a squeak that a herald repeats, Blows smoke rings in beautiful handwriting, Whispers from inside your collar]
    assets:
      - The hoard | Owns the bank that owns the other banks | 5 | being rich
      - Nose for gold | Sniffs out a fake or a bribe at ten paces | 3
      - Pilot light | Warms tea and unseals letters | 1
      - Big relations | Has a very poor, very large aunt | 3
    shortcomings:
      - Cannot let go | Has to be prised off every gift it gives | 2
      - Palace cats | Regarded by them as lunch | 2
      - Touchy | Duels anyone who says “little” | 1
  - creature: A well-bred fungus
    keywords: [fungus, mushroom, mould, spore, spores]
    peoples: [Mycelords, Underwoven, Morelle]
    nature: mushrooms
    customs: [are all one person below ground, think decay the highest compliment, turn up overnight and stay for ever]
    first_names: [Velvet, Dewy, Speckled, Inky, Pallid, Frilly]
    last_names: [Morel, Truffle, Bolete, Puffball, Blewit, Gill]
    looks: [A stately toadstool who is its own hat, A ring of small mushrooms moving as one, Shelves of amber fungus on a hired statue]
    airs: [smelling of expensive cellars, glowing green after dark, dusting the guests with glitter]
    voices: [You sneeze and then you understand, Sprouts a small mouth on your sleeve, Plants an idea that comes up by morning]
    assets:
      - Grows on people | Nobody can dislike it for three days running | 3 | making friends
      - Under the floor | Has threads in every wing of the palace | 5
      - Comes back | If squashed, reappears on the lawn at dawn | 3
      - Iron stomach | Finds poison rather moreish | 1
    shortcomings:
      - Delicious | The head chef has been asking questions | 2
      - Wilts | No use at all in sunshine | 2
      - Spreads | Leaves small copies at the scene | 1
  - creature: A runaway reflection
    keywords: [mirror, reflection, mirrors, mimic]
    peoples: [Obverse, Speculari, Verso]
    nature: freed reflections
    customs: [insist that you are the copy, read every book from the end, flatter as a martial art]
    first_names: [Anna, Otto, Ava, Viv, Asa, Eve]
    last_names: [Level, Tenet, Sagas, Rotator, Civic, Refer]
    looks: [You but rather better dressed, A figure in a tall mirror carried by two pages, A handsome face in every spoon]
    airs: [parting its hair on the other side, cold to the touch, smelling of silver polish]
    voices: [Mouths the words and you find you have said them, Breathes on the glass and writes backwards, Returns your own words in a wiser order]
    assets:
      - Spitting image | Can be anyone who is in the room | 3 | disguise
      - Short cut | Steps from any mirror to any other | 5
      - Your best side | Shows people as they hope they look | 1
      - Bounces back | Insults and lasers return to the sender | 3
    shortcomings:
      - Old habits | Copies any sudden gesture | 1
      - The original | Its former owner wants it back | 2
      - Lights out | Does not exist in the dark | 2
  - creature: A living library
    keywords: [book, books, library, paper, scroll, ink]
    peoples: [Folio, Codexi, Marginalia]
    nature: books
    customs: [write their own ancestors, marry in matching bindings, dread nothing but a bad review]
    first_names: [Abridged, Revised, Gilt, Collected, Foxed, Signed]
    last_names: [Quarto, Vellum, Ibid, Errata, Preface, Serif]
    looks: [A flock of pages in the shape of a scholar, Twelve volumes stacked inside a robe, One long scroll folded into a crane]
    airs: [smelling of rainy afternoons, trailing ribbons and footnotes, dog-eared in a distinguished way]
    voices: [Falls open at the right page, Speaks only in quotations from itself, Subtitles appear with an index to follow]
    assets:
      - Precedent | Can cite a law that allows nearly anything | 3 | court law
      - Second edition | Quietly revises what it said yesterday | 5
      - Page-turner | No one can leave in the middle of a story | 1
      - Folds flat | Travels by post and under doors | 1
    shortcomings:
      - Open book | Chapter nine is all its secrets | 2
      - Flammable | Dreads the Festival of Lanterns | 2
      - Overdue | Hunted by a very patient librarian | 1
  - creature: An up-and-coming star
    keywords: [star, sun, fire, flame, plasma, lantern]
    peoples: [Coronae, Main Sequence, Candesce]
    nature: stars
    customs: [marry into good constellations, expect things to revolve round them, retire with a bang]
    first_names: [Alpha, Nova, Bright, Rising, Proxima, Gamma]
    last_names: [Majoris, Flare, Lumen, Zenith, Kelvin, Twinkle]
    looks: [A small sun in a paper lantern, A suit of armour with noon inside, A spark too bright to look at under a parasol]
    airs: [giving the front row a tan, smelling of hot pavements, with three planets in attendance]
    voices: [Twinkles in a code that sailors know, Crackles out of the nearest radio, Burns short notes into toast]
    assets:
      - Star quality | Nobody can look at anyone else | 3 | being dazzling
      - In your horoscope | Can lean on anyone’s luck for a day | 5
      - Wished upon | Knows what half the court longs for | 3
      - Early dawn | Ends a dull party by rising | 1
    shortcomings:
      - No touching | Has melted two dance partners’ medals | 2
      - Flares up | Loses its temper and the curtains | 2
      - Conspicuous | Ships steer by it | 1
  - creature: A snail with a stately home
    keywords: [snail, slug, shell, slime]
    peoples: [Helixy, Gastrocrats, Whorl]
    nature: landed snails
    customs: [have never once left home, regard haste as a confession, add a wing for every birthday]
    first_names: [Stately, Gradual, Ample, Tardy, Serene, Glossy]
    last_names: [Whorl, Periwinkle, Mantle, Conch, Volute, Cowrie]
    looks: [A great snail whose shell has forty windows, Two eyestalks and two monocles under a turret, A pearly spiral with a flag on top]
    airs: [leaving a trail of real silver, smelling of lettuce and old money, with a butler waving from upstairs]
    voices: [Writes in a glistening trail that takes up the floor, Sends the butler down with a note, Hold its shell to your ear and it is in there]
    assets:
      - Always at home | Can throw a banquet anywhere, at once | 3 | hosting
      - Not receiving | Withdraws behind walls that stop cannon | 3
      - Sticks at it | Strolls across ceilings | 1
      - Sovereign soil | Its shell is an embassy; no arrests inside | 5
    shortcomings:
      - Slow | Set out for this party nine years ago | 2
      - Salt | Every dinner table is a battlefield | 2
      - Easy to follow | The trail leads straight to it | 1
  - creature: A dangerously catchy tune
    keywords: [tune, song, music, melody, sound, idea]
    peoples: [Earwyrm, Ostinati, Lilt]
    nature: living melodies
    customs: [lodge in other people’s heads, raise their young as jingles, hold that all marriages are duets]
    first_names: [Allegro, Largo, Dolce, Presto, Rondo, Viva]
    last_names: [Cadenza, Coda, Reprise, Ditty, Encore, Fa-La]
    looks: [Nothing but a room full of tapping feet, A tired oboist who is only the vehicle, A ripple of dancing dust]
    airs: [swelling when the Princess enters, turning minor near rivals, reminding you of one lost summer]
    voices: [You catch yourself humming its opinions, Borrows the band between numbers, Puts new words to your favourite song]
    assets:
      - Catchy | The Emperor hums it in the bath | 3 | being remembered
      - Mood music | Decides whether a scene is sad or funny | 3
      - No body | Cannot be stabbed, jailed or badly seated | 5
      - Lullaby | Guards nod off by the second verse | 1
    shortcomings:
      - Needs a hummer | Stops existing in total silence | 2
      - Wears thin | Unbearable after the ninth hearing | 1
      - Cover version | A rude parody is going round the kitchens | 2
  - creature: A small but eligible mountain
    keywords: [rock, stone, mountain, pebble, boulder, volcano]
    peoples: [Massif, Orogeny, Scree]
    nature: mountains
    customs: [marry only into good ranges, think erosion builds character, are still finishing their first war]
    first_names: [Little, Gneiss, Flint, Craggy, Upper, Mica]
    last_names: [Tor, Cairn, Schist, Basalt, Ben, Outcrop]
    looks: [Nine tons of granite in a bow tie, A shy boulder with a cap of snow, A heap of marble with noble veins]
    airs: [with one goat near the summit, making the floorboards pray, smelling of cold clean air]
    voices: [Small earthquakes that you hear through your knees, Carves each remark and means it for ever, Shout a question and the echo answers]
    assets:
      - Immovable | Has never been thrown out of anywhere | 3 | standing firm
      - Stone face | Gives away nothing at cards | 1
      - Rich inner life | Coughs up a ruby when moved | 3
      - Mother is coming | And she is a volcano | 5
    shortcomings:
      - Heavy | Ground floors only; never boats | 2
      - Because it is there | Guests keep trying to climb it | 1
      - Slow to get jokes | Laughs on Thursday, with landslides | 1
  - creature: A cat from one dimension up
    keywords: [cat, feline, dimension, dimensions, fur]
    peoples: [Tesseracat, Purrallax, Mau]
    nature: five-sided cats
    customs: [are on both sides of every door, believe they already own the empire, live their nine lives all at once]
    first_names: [Oblique, Tangent, Acute, Skew, Radial, Möbius]
    last_names: [Mittens, Tabby, Whisker, Socks, Velvet, Smudge]
    looks: [Several slices of one enormous cat, A tail here and a stare over there, A sleek cat with more corners than the room]
    airs: [shedding on next week’s clothes, smelling of warm laundry, sitting in your chair]
    voices: [Stares until you work it out, Purrs from inside your ribs, Pushes letter tiles off a table in order]
    assets:
      - Round the walls | To it, a locked box is an open tray | 5 | getting in
      - Spare lives | Seven left, at the last count | 3
      - The royal lap | May sit where no minister dares | 3
      - Meant to do that | No mishap has ever dented its dignity | 1
    shortcomings:
      - Red dot | Will leave its own wedding to chase one | 2
      - Shelves | Cannot leave a priceless vase on one | 1
      - Naps | Awake for five hours a day, not in a row | 2
  - creature: A soup of great refinement
    keywords: [soup, liquid, broth, ooze, blob, jelly]
    peoples: [Primordials, Consommate, Bisque]
    nature: primordial soups
    customs: [saw no reason to evolve, boast of coming from good stock, greet by swapping a ladleful]
    first_names: [Clear, Hearty, Piping, Double, Savoury, Chilled]
    last_names: [Bouillon, Ladle, Simmer, Chowder, Potage, Crouton]
    looks: [A golden broth in an heirloom tureen, A standing wave of soup with a garnish, A gently steaming urn on silver legs]
    airs: [smelling just like your childhood, fogging every monocle, wearing its dress dumplings]
    voices: [Alphabet noodles rise to the surface, Simmers for yes and boils over for no, One sip and you know just how it feels]
    assets:
      - Good for you | Mends colds and broken hearts | 3 | comforting
      - Everyone’s ancestor | Can call even the Emperor “young one” | 5
      - Plumbing | Reaches any room that has a tap | 3
      - Kitchen gossip | The cooks treat it as one of the family | 1
    shortcomings:
      - First course | Keeps being carried off by waiters | 2
      - Thin-skinned | Congeals when snubbed | 1
      - Spills | Forgets whatever was in the part that slopped | 2
  - creature: A moth of the highest fashion
    keywords: [moth, butterfly, insect, wings, silk]
    peoples: [Lepidaine, Noctuelle, Imago]
    nature: great moths
    customs: [change bodies with the season, eat last year’s wardrobe, write love poems to lamps]
    first_names: [Dusky, Ermine, Luna, Satin, Ashen, Plume]
    last_names: [Flitter, Taffeta, Cocoon, Damask, Gossamer, Wick]
    looks: [Two yards of painted wing and a fur collar, A velvet cloak that turns out to be the wearer, A silver moth with antennae like fans]
    airs: [leaving gold dust on everything, eyeing your lapels hungrily, edging towards the lamp]
    voices: [Wafts perfumes with very strict grammar, The eyes on its wings act everything out, Embroiders its reply on your cuff]
    assets:
      - Sets the trend | Whatever it wears is correct by midnight | 3 | fashion
      - Chrysalis | Can be somebody else by morning | 5
      - Feathered feelers | Smells a romance three miles off | 3
      - Silent wings | Reaches any balcony unannounced | 1
    shortcomings:
      - Lamps | Oh, but just look at it | 2
      - Nervous nibbler | Has already had part of a royal tapestry | 2
      - Cedar | Faints near a well-kept wardrobe | 1
  - creature: A very polite black hole
    keywords: [hole, void, shadow, darkness, singularity]
    peoples: [Singulars, Event Horizon, Null]
    nature: collapsed stars
    customs: [used to be very big indeed, never return anything, think it rude to have a surface]
    first_names: [Utter, Hollow, Sable, Absent, Deepest, Dim]
    last_names: [Nadir, Naught, Lacuna, Abyss, Zilch, Gulp]
    looks: [A perfect dot of night above a starched collar, A dark absence with a ring of lost earrings, A bend in the room wearing gloves]
    airs: [making evenings near it last for days, tugging softly at your sleeves, smelling of nothing at all]
    voices: [Swallows every word but the ones it means, Bends candlelight into letters, Leaves silences of an exact shape]
    assets:
      - Nothing gets out | The one safe confidant at court | 3 | keeping secrets
      - What evidence? | Disposes of anything, for good | 5
      - Slow time | Can stretch one dance to last a week | 3
      - Good listener | Takes it all in | 1
    shortcomings:
      - The buffet | Stood too near; there is now no buffet | 2
      - Clingy | Goodbyes need a tow rope | 1
      - No portraits | Ruins every picture it is in | 1

callings:
  - story: turned tax inspector
    keywords: [tax, inspector, auditor, accountant]
    titles: [Auditor, Assessor]
    secrets:
      - Found a hole in the imperial accounts and was invited to keep it quiet
      - Came to audit the party and was announced as a suitor by mistake
      - Knows that the palace itself is mortgaged, and to whom
      - Is owed a refund so large that a wedding would be cheaper
      - Has never paid any tax, and only a royal pardon will do
    assets:
      - Just a few questions | Dukes go pale and offer refreshments | 3 | frightening nobles
      - Form 88-B | Can delay anything by a month | 3
      - Receipts | Knows what every gift really cost | 1
    shortcomings:
      - Scrupulous | Declares its own bribes | 2
      - Unloved | Rooms empty at the job title | 1
  - story: lately retired from piracy
    keywords: [pirate, piracy, smuggler, captain]
    titles: [Captain, Skipper]
    secrets:
      - Took the invitation from a real suitor, who is still in the hold
      - Was promised a pardon for making sure that one rival loses
      - Buried a fortune on this spot before anyone built a palace on it
      - Once kidnapped the Princess, who took over the ship
      - Gets space-sick, and wants a job with a floor that keeps still
    assets:
      - The old crew | Forty rogues, now posing as caterers | 3
      - Chandelier work | Fights best while swinging from something | 3 | swashbuckling
      - Used treasure | A gift for each occasion, lightly engraved | 1
    shortcomings:
      - Wanted | The poster is a very good likeness | 2
      - Boards things | Has never entered by a front door | 1
  - story: famed for terrible poetry
    keywords: [poet, poetry, verse, writer]
    titles: [Laureate, Bard]
    secrets:
      - Wrote the love letters that all the other suitors are using
      - Is the only poet who can put the sleepless Emperor to sleep
      - Writes badly on purpose, as the poems are orders to a rebel fleet
      - Wrote one good poem, unsigned. The Princess carries it everywhere
      - Is the Emperor’s ghost writer, and the anthem was meant as a joke
    assets:
      - Ode in ninety parts | Clears any room in under a minute | 3 | emptying rooms
      - Cruel couplet | A nickname from this pen sticks for life | 3
      - One true fan | The Dowager Empress has every volume | 1
    shortcomings:
      - Rhymes under stress | And cannot stop, and makes a mess | 1
      - Critics | Must answer each one, at length, at once | 2
  - story: who won a war by accident
    keywords: [war, admiral, general, soldier, fleet]
    titles: [Admiral, Marshal]
    secrets:
      - Was trying to surrender at the famous victory, and one witness knows
      - Has mislaid the Ninth Fleet and needs a dowry to buy another
      - Invented the enemy, who has now sent an ambassador
      - Is in love with the enemy commander, who is here as a waiter
      - Signed the peace treaty in the wrong place, and legally lost
    assets:
      - Fearsome name | Opponents see genius in every blunder | 3 | strategy
      - Forty warships | Parked outside, on a meter | 5
      - Medals | Enough to stop a blaster bolt | 1
    shortcomings:
      - Loud noises | Surrenders to fireworks | 2
      - No sense of direction | Gets lost between courses | 1
  - story: standing in for the boss
    keywords: [servant, valet, maid, butler, impostor]
    titles: [Deputy, Acting Duke]
    secrets:
      - Is only the valet. The real suitor has overslept by a year
      - Was sent to lose gracefully, but has fallen in love
      - Has run the home world for years by forging one signature
      - Has the real suitor in a trunk, where he is happier
      - Is the sixth stand-in in a chain. There may be no boss at all
    assets:
      - Below stairs | Every maid and porter is a friend | 3 | charming servants
      - Pick up a tray | Becomes invisible to anyone with a title | 1
      - The boss’s seal | Good for credit on a thousand worlds | 3
    shortcomings:
      - Answers bells | Halfway to the door before thinking | 2
      - Tidies | Cannot leave a crime scene as it is | 1
  - story: who sells noodles to half the galaxy
    keywords: [noodle, noodles, merchant, trader, cook, chef]
    titles: [Magnate, Chef]
    secrets:
      - Paid the First Minister for the invitation in free lunches for life
      - Served the Princess at a night stall when she was in disguise
      - Stole the famous recipe from the Emperor’s own mother
      - Wants only the catering contract for the wedding
      - Is feeding the palace on credit, and could foreclose by Friday
    assets:
      - Secret recipe | Treaties have been signed for seconds | 3 | cooking
      - Delivery riders | Anywhere in the galaxy in thirty minutes | 3
      - Loyalty cards | Half the guard is one stamp from a free bowl | 1
    shortcomings:
      - New money | Old families pretend not to hear | 2
      - Haggles | Even over compliments | 1
  - story: heir to a missing kingdom
    keywords: [heir, kingdom, exile, prince, throne]
    titles: [Regent, Margrave]
    secrets:
      - Lost the kingdom at cards to somebody in this room
      - Has the whole kingdom in a snuffbox, and it is starting to grow back
      - Holds an old treaty that makes the Emperor a tenant
      - Ran away from the kingdom, which is out looking
      - Drew the kingdom on a map as a child, and things got out of hand
    assets:
      - Nine hundred titles | Goes in to dinner ahead of everybody | 3 | pedigree
      - Tragic air | Strangers long to help, and lend money | 1
      - Loyal exiles | One turns up in every useful job | 3
    shortcomings:
      - Penniless | The crown is painted card | 2
      - Never opened a door | Waits in front of them, hopefully | 1
  - story: who arranges other people’s weddings
    keywords: [matchmaker, wedding, weddings, marriage]
    titles: [Matchmaker, Broker]
    secrets:
      - Was hired to find the Princess a match and put one name on the list
      - Has promised each of the rivals to somebody else, for a fee
      - Introduced the Emperor to the Empress, and knows what was left out
      - Has made nine hundred matches, all by shuffling the cards
      - Is paid by the Princess to keep the contest going for ever
    assets:
      - Have you two met? | Can make any pair fall for each other | 5 | matchmaking
      - League of aunts | Owed a favour by every one in the empire | 3
      - Seating plan | Swaps place cards unseen | 1
    shortcomings:
      - Professional pride | Gives rivals really good advice | 2
      - Weeps at vows | Even oaths of office | 1
  - story: undefeated in duels so far
    keywords: [duel, duels, sword, duellist, warrior]
    titles: [Champion, Sabreur]
    secrets:
      - Has never fought. All ninety opponents failed to turn up
      - Lost once, to a masked stranger with the Princess’s laugh
      - Is sworn to challenge whoever wins, and would rather it were nobody
      - Owes every win to the sword, which talks and wants to retire
      - Is the Princess’s bodyguard, posing as a suitor to vet the rest
    assets:
      - The Falling Petal | A stroke so fast that it is only a rumour | 3 | duelling
      - Code of honour | Can find an insult in any greeting | 1
      - Devoted second | Carries the coats and does the thinking | 1
    shortcomings:
      - Cannot refuse a dare | And word has got round | 2
      - Busy at dawn | Booked solid, and tired all day | 1
  - story: who tells fortunes for ministers
    keywords: [fortune, fortunes, astrologer, oracle, prophet]
    titles: [Oracle, Augur]
    secrets:
      - Made up the prophecy about the wedding, and it keeps coming true
      - Has foreseen that the winner comes to a bad end, and means to save them all
      - Gets every prediction from a laundry maid, who now wants a share
      - Can see nothing at all after next Tuesday, and is worried
      - Moved a star to improve a horoscope, and has not put it back
    assets:
      - Unlucky day | Can have any date struck off the calendar | 3 | reading omens
      - Tea leaves | Carries a packet for every outcome | 1
      - Worried clients | Three ministers will not dress without asking | 3
    shortcomings:
      - Superstitious | Will not turn left on a Tuesday | 1
      - Blurts out dooms | Mostly during toasts | 2
  - story: who came top in the civil service exam
    keywords: [exam, scholar, clerk, bureaucrat, student]
    titles: [Prefect, Scholar]
    secrets:
      - Drafted the guest list, and added a line at the bottom
      - Was given somebody else’s marks. That somebody is serving the drinks
      - Has found the clause that lets the Princess marry nobody at all
      - Set the exam, sat the exam and marked the exam
      - Misfiled a whole province, and needs the royal keys to get it out
    assets:
      - The Ten Thousand Rites | Knows the right bow for a falling duke | 3 | etiquette
      - Rubber stamp | Makes any scrap of paper official | 5
      - Old classmates | One in every ministry, all rather jealous | 1
    shortcomings:
      - Well, actually | Has corrected the Emperor. Twice | 2
      - Not on the syllabus | Freezes at small talk | 1
  - story: adored on nine hundred channels
    keywords: [celebrity, actor, idol, famous, singer]
    titles: [Idol, Maestro]
    secrets:
      - Is under contract to lose in the last episode
      - Is the stunt double. The star ran off to keep goats
      - Was invited because the Emperor runs the fan club under a false name
      - Has been miming for years. The real voice wants a share of the throne
      - Met the Princess in a queue, and loved not being recognised
    assets:
      - The fans | Six billion, and they write letters | 5 | popularity
      - Tears on cue | Either side, any size | 1
      - Camera crew | Can ask for a second take of real life | 3
    shortcomings:
      - Never alone | There is a reporter in that vase | 2
      - Sponsored | Must praise a floor wax once an hour | 1
  - story: whose inventions nearly work
    keywords: [inventor, workshop, scientist, engineer]
    titles: [Doctor, Professor]
    secrets:
      - Built the machine that has stood in for the Emperor since spring
      - Needs one jewel from the bridal crown to switch something off
      - Has lived through this party eleven times and lost at every one
      - Invented one of the other guests, who has not been told
      - Sold the palace its shields, and has just found a part left over
    assets:
      - Just the thing | Has a gadget for it, nearly tested | 3 | inventing
      - Pause button | Stops a room for ten seconds, most times | 5
      - Mends things | Welcome wherever a fountain is stuck | 1
    shortcomings:
      - Improves things | The throne did not need a second gear | 2
      - Faint ticking | Searched at every gate | 1
  - story: on a lifelong winning streak
    keywords: [gambler, luck, cards, dice, streak]
    titles: [Lucky, Ace]
    secrets:
      - Won the invitation from the Minister of War, along with his boots
      - Has bet everything on a rival, and is now in danger of winning
      - Borrowed all that luck, and it is due back at midnight
      - Has already won the Princess’s hand at dice, and she wants a rematch
      - Owns the betting shop that is taking wagers on this wedding
    assets:
      - Reads the table | Knows a bluff from across the room | 3 | gambling
      - Book of debts | Holds notes from half the cabinet | 3
      - Sleeves | Five aces, a key and a sandwich | 1
    shortcomings:
      - Double or nothing | Cannot stop while ahead | 2
      - Sore losers | Followed by a small, glum crowd | 1
  - story: who gave up the world, briefly
    keywords: [hermit, sage, monk, mystic]
    titles: [Sage, Hermit]
    secrets:
      - Is thought wise only through never hearing the question
      - Has played chess with the Princess by post, and has never met her
      - Reached perfect peace, found it dull, and wants some trouble
      - Was only locked in that cave by accident
      - Took a vow of poverty, and invested it rather well
    assets:
      - Deep saying | Any nonsense is taken for wisdom | 3 | seeming wise
      - Wants nothing | Cannot be bribed, which alarms everybody | 3
      - Disciples | Twelve, taking notes and carrying bags | 1
    shortcomings:
      - Out of date | All its gossip is three emperors old | 1
      - Cake | Sixty years without, and now there are trolleys | 2
  - story: back from the edge of the map
    keywords: [explorer, map, traveller, pilot, scout]
    titles: [Navigator, Pathfinder]
    secrets:
      - Named a galaxy after the Princess. It does not exist
      - Was followed home by something large, which arrives on Friday
      - Found a second empire, just like this one, and may be in the wrong one
      - Has never explored anywhere, and orders the souvenirs by post
      - Found the end of the universe, and a note there for the Princess
    assets:
      - Knows a way | Finds the secret passage in any building | 3 | finding the way
      - Odd souvenirs | One of them is always the antidote | 3
      - Tall tales | Dines out on the one about the space whale | 1
    shortcomings:
      - Plants flags | Has claimed the east wing | 1
      - Wrong manners | Uses the greetings of far ruder worlds | 2

# For a part-made character of a kind that is not listed above: lines that suit anybody.
anyone:
  creature: A stranger from far away
  peoples: [Farlanders, Outer Houses, Rimfolk]
  nature: an old and distant people
  customs: [never give the same directions twice, bow only to the furniture, celebrate birthdays in secret]
  first_names: [Orrery, Vesper, Quillon, Halcyon, Zephyr, Sable]
  last_names: [Farhaven, Rimward, Parsec, Longway, Yonder, Outmost]
  looks: [The very picture of its people in court dress, Just as the rumours said but taller, A credit to its kind under a great deal of ribbon]
  airs: [smelling of a long voyage, with the label still on one sleeve, gleaming with effort]
  voices: [Through a hired parrot who improves the jokes, By a translating brooch with a cold, On small cards prepared for every occasion]
  assets:
    - Novelty | Nobody here has met its kind before | 1
    - Custom of my people | Excuses nearly anything, once | 3 | making excuses
    - Gifts from home | Worthless there, priceless here | 1
    - Private yacht | Fast, discreet and mostly paid for | 3
  shortcomings:
    - Homesick | Undone by a few bars of the anthem | 1
    - Bad phrase book | One compliment in ten is a challenge | 2

# The Jade Princess, for `roll --princess`.
princess:
  creature: The Jade Princess
  peoples: [House of Jade, Jade Dynasty]
  nature: rulers of ten thousand suns
  customs: [have never had to queue, are not allowed to be surprised, take nine hours over breakfast]
  first_names: [Morning, Evening, Winter, Seventh, Radiant, Quiet]
  last_names: [Comet, Aurora, Meridian, Nebula, Equinox, Starling]
  looks: [Eleven layers of silk over running shoes, A calm face under a crown with its own weather, A small figure at the centre of a very large hush]
  airs: [smelling of jasmine and engine oil, with a novel up one sleeve, missing nothing]
  voices: [Speaks softly and forty heralds repeat it, One eyebrow with a vocabulary of thousands, Very directly whenever the chaperone sneezes]
  assets:
    - Father’s ear | Can get five minutes with the Emperor | 5
    - Grew up here | Knows every passage and loose tile | 3 | knowing the palace
    - Ladies-in-waiting | Twelve, all trained in something alarming | 3
    - A double | Sits through the duller ceremonies | 1
  shortcomings:
    - Chaperoned | Never more than ten feet from an aunt | 2
    - On every coin | Hard to go anywhere unnoticed | 1
princess_calling:
  story: with plans of her own
  titles: [Princess]
  secrets:
    - Has a ship fuelled behind the orchard and needs only a co-pilot
    - Chose the guest list herself, to find out who is robbing the treasury
    - Has been writing her father’s decrees for years, and wants the credit
  assets:
    - Impossible errand | Can send any suitor to fetch a comet | 3
    - Seen it all | Has been flattered by experts since birth | 1
  shortcomings:
    - Easily bored | Starts small crises to pass the time | 2
    - Money | Has heard of it | 1

# What two guests know of each other: WHAT ONE NOTES | WHAT THE OTHER NOTES.
gossip:
  - Took my cabin on the yacht here | Still sulking about a cabin
  - Saw me rehearse my proposal | Proposes to coat stands. I saw
  - Owes me a small moon | Keeps bringing up that moon
  - Brought the same gift as I did | Copied my gift, and wrapped it better
  - My ally, until the last dance | My ally, until the soup course
  - Got me past the guards. Why? | I got them in. They will pay later
  - Our peoples are at war, I think | We won that war. Nobody told them
  - Has my luggage and denies it | Their luggage is fascinating
  - Laughed at my bow | Does a wonderful comic bow
  - My oldest pen friend, alas | Seemed much taller in the letters
  - Beat me at cards, somehow | Has not noticed how I win at cards
  - Was once engaged to my cousin | That cousin of theirs! Never again
  - Saved my life, and mentions it | I saved their life. Must mention it
  - Knows who broke the big vase | We agreed that the vase just fell
  - Poached my best servant | Their old valet tells me everything
  - Seems to like me. Suspicious | I like them. This is inconvenient
  - Sat on my ambassador | Their ambassador looks like a cushion
  - Sold me a fake map of the palace | Will buy anything
  - Was top of our etiquette class | Copied my homework for six years
  - Duel at dawn, twice postponed | I keep postponing our duel
  - Mistook me for the entertainment | Marvellous act. Also a guest, it seems
  - Shares my tailor and my lawyer | Our lawyer likes me better
  - Mother wishes I were more like them | Their mother sends me birthday cards
  - Parked in my orbit | Scratched my yacht
  - Taught me a greeting. It was rude | Actually used that greeting
  - Stuck in a lift with me for a week | We never speak of the lift
  - Ate my welcoming gift | Hands out delicious ornaments
  - Has promised to withdraw for me | Believes my promises, poor thing
