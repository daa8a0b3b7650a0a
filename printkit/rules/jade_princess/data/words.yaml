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
# A species' picture is the first of its keywords that names a built-in face.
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
    looks: [Four tiers of crystal on tiptoe, A cascade of prisms with a candle for a heart, A crystal teardrop with a candle in each hand]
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
    looks: [Nine thousand bees in a very good overcoat, A golden cloud holding up a hat and gloves, A red coat filled to the collar with bees]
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
    looks: [A thundercloud the size of a sofa, A grey cloud with a crown and a fine moustache, A dark and handsome front from the west]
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
    looks: [A moon shrunk to doorway size for the evening, A pale cratered globe in a ruff, A full moon that will be slimmer by the weekend]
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
    looks: [An octopus in a gilded bath on wheels, A crown and eight pink arms above a bath, A tubful of arms with a rose in one]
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
    looks: [A pencil sketch of somebody splendid, A shimmer in fashions not yet invented, A pale shape that keeps checking its watch]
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
    looks: [A tiny twisted pine carried by four porters, A plum tree in a priceless pot, A potted tree with a moustache of lichen]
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
    looks: [A brass gallant with a key between the shoulders, An alarm clock with a monocle and a waistcoat, A clock face whose hands make a moustache]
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
    looks: [A stately toadstool who is its own hat, A great red mushroom with two small aides, A spotted cap above a ruff that it grew itself]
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
    looks: [An open book in reading glasses, Four volumes with the top one in charge, A stack of first editions peering at you]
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
    looks: [A small sun in dark glasses, A scarlet robe with noon coming out of it, A smile too bright to look at]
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
    looks: [One red note that sets every foot tapping, A quaver in a top hat, A jaunty note that has slipped off its stave]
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
    looks: [Nine tons of granite in a bow tie, A shy boulder with a cap of snow, A grey peak with a climber’s flag still in it]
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
    looks: [A golden broth in an heirloom tureen, A standing wave of soup with a garnish, A gently steaming bowl with a dreamy look]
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
    looks: [Two yards of painted wing and a fur collar, A velvet cloak that turns out to be the wearer, A violet moth with antennae like fans]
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
    looks: [A perfect dot of night above a starched collar, A dark whirl with a rim of lost earrings, A bend in the room wearing a bow tie]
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
  - creature: A comet passing through
    keywords: [comet, meteor, shooting]
    peoples: [Perihelia, Longtails, Oortish]
    nature: old comets
    customs: [call once in a lifetime, are blamed for every fallen king, think it rude to slow down]
    first_names: [Fleeting, Swift, Blazing, Periodic, Brief, Hasty]
    last_names: [Streak, Omen, Parabola, Whoosh, Flyby, Portent]
    looks: [A snowball in goggles with a mile of train, A blazing grin that is already leaving, A ball of ice with its hair on fire]
    airs: [smelling of struck matches, shedding wishes on the carpet, glancing at the exit]
    voices: [Shouts one word on each lap of the room, Skywrites across the ballroom ceiling, Starts high and ends low as it goes by]
    assets:
      - Gone already | Crosses the palace between two heartbeats | 3 | speed
      - Bad omen | One look topples a nervous minister | 5
      - Long train | Sweeps up whatever has been dropped | 1
      - Regular visitor | Is in the corner of every old tapestry | 1
    shortcomings:
      - No brakes | Has met most of the walls | 2
      - Must dash | Next free evening is in 76 years | 2
      - Trodden on | Somebody is always standing on the tail | 1
  - creature: A genie on its day off
    keywords: [teapot, genie, wish, wishes, lamp]
    peoples: [Infusari, Oolongi, Thrice-Bound]
    nature: spirits of the pot
    customs: [count to three and stop, never want anything out loud, judge a house by its spout]
    first_names: [Smoky, Steeped, Ample, Fragrant, Second, Strong]
    last_names: [Pekoe, Caddy, Cosy, Brew, Proviso, Souchong]
    looks: [A blue plume of smugness rising from a teapot, A curl of steam in a smoking cap, A teapot with far too much personality]
    airs: [smelling of bergamot, wincing at the words “I wish”, rattling its lid]
    voices: [Pours you a cup and the leaves spell it out, Whistles when it has a point to make, Booms from the spout in small print]
    assets:
      - Exact words | Finds the catch in any promise | 3 | loopholes
      - One left over | Has a spare wish, slightly chipped | 5
      - Bigger inside | Ninety rooms and a boating lake | 3
      - Shall I pour? | Is at the elbow of every private chat | 1
    shortcomings:
      - Polishing | Must obey whoever does the dusting | 2
      - The lid | Can be shut in by any child | 2
      - Stewed | Turns bitter if kept waiting | 1
  - creature: An egg of great promise
    keywords: [egg, eggs, unhatched, yolk]
    peoples: [Ovate, Albumen, Clutch]
    nature: elderly eggs
    customs: [think hatching is giving up, are judged on potential alone, know which came first]
    first_names: [Good, Golden, Coddled, Speckled, Devilled, Curate’s]
    last_names: [Benedict, Meringue, Custard, Bantam, Soufflé, Nog]
    looks: [A crowned egg with two eyes at the crack, A tall white egg on a state cushion, A jewelled egg that is watching you]
    airs: [warm to the touch, rocking when excited, smelling of clean straw]
    voices: ["Taps from inside, once for yes", "A muffled voice, deeper than you expected", Rolls across a mat of useful phrases]
    assets:
      - Could be anything | Everyone sees the heir they hoped for | 3 | showing promise
      - Do not make me hatch | Nobody has dared to find out | 5
      - Handle with care | The whole court tiptoes round it | 1
      - No past | Has never put a foot wrong, or anywhere | 1
    shortcomings:
      - Slopes | Leaves abruptly on an uneven floor | 2
      - Broody duchesses | Keeps being sat on | 1
      - Breakfast | Cannot be in the room for it | 2
  - creature: A cactus who wants a hug
    keywords: [cactus, desert, spines, prickly]
    peoples: [Saguarre, Opuntine, Dry Lords]
    nature: desert succulents
    customs: [drink once a year and talk about it, love from a safe distance, bloom only out of spite]
    first_names: [Prickly, Dusty, Tender, Barrel, Arid, Sunny]
    last_names: [Pear, Mesa, Bristle, Aloe, Gulch, Thorn]
    looks: [A tall cactus with its arms held out hopefully, A green column wearing one pink flower, Six feet of spines in a good clay pot]
    airs: [trailing threads of other people’s silk, smelling of hot sand, keeping well clear of the balloons]
    voices: [Pricks neat messages into paper, Makes very dry remarks, Plucks its own spines like a harp]
    assets:
      - Personal space | No guard has ever laid a hand on it | 3 | self-defence
      - Needs nothing | Can sit out a year in any dungeon | 1
      - Night bloom | One flower, once, and hearts melt | 5
      - Sticking points | Comes away with notes, keys and wigs | 3
    shortcomings:
      - Slow dances | Nobody asks twice | 2
      - Overwatered | One toast and it tells you everything | 2
      - Surrendering | Always looks as if it is | 1
  - creature: A whale of the upper air
    keywords: [whale, leviathan, giant, huge]
    peoples: [Baleen, Cetacine, High Pod]
    nature: sky whales
    customs: [take a month to say hello, migrate to avoid relatives, sing the minutes of every meeting]
    first_names: [Great, Humble, Blue, Sounding, Lesser, Deep]
    last_names: [Fluke, Breach, Spout, Krill, Bowhead, Wake]
    looks: ["A whale in a monocle, afloat on its own cloud", A blue hill that smiles as it drifts by, "A whale, most of it still in the garden"]
    airs: [with gulls in attendance, misting the chandeliers, smelling of high cold weather]
    voices: [Sings so low that the floor passes it on, Spouts a fountain of italic script, "Sighs, and you hear it a week later"]
    assets:
      - Long song | Can be heard on the next planet | 3 | spreading news
      - Room inside | Has a guest suite that nobody searches | 3
      - Weighty opinion | Ends a debate by settling on it | 5
      - Sieve | Strains one fact from a sea of chatter | 1
    shortcomings:
      - Doorways | Attends most events through a window | 2
      - Cannot whisper | Its asides crack plaster | 2
      - That captain | Is followed by a man with a grudge | 1
  - creature: An empty suit of armour
    keywords: [armour, armor, helmet, hollow]
    peoples: [Panoply, Cuirassi, Vacant Order]
    nature: suits of armour
    customs: [outgrew the need for knights, think insides are unhygienic, swap limbs as a pledge]
    first_names: [Gallant, Burnished, Dented, Trusty, Vacant, Errant]
    last_names: [Greave, Gorget, Visor, Rivet, Pauldron, Clank]
    looks: [Bright plate armour with nobody at home, A plumed helmet a little above its collar, A steel suit with a heart painted on]
    airs: [smelling of metal polish, creaking when it bows, with a draught blowing through]
    voices: [Booms like a bucket down a well, Flaps its visor in time with a herald, "Mimes, with a noise like a kitchen falling"]
    assets:
      - Nothing to hurt | Blades go in and rattle about | 3 | taking a blow
      - Stands in corridors | Is taken for decor, and hears it all | 3
      - Comes apart | Can send one hand on an errand | 1
      - Room for one | Will smuggle anybody past the guards | 5
    shortcomings:
      - Chivalry | Must help anyone who asks nicely | 2
      - Rain | Seizes up in the middle of a gesture | 1
      - Magnets | Has twice been found on the gong | 2
  - creature: A candle of the old school
    keywords: [candle, wax, taper, wick]
    peoples: [Tallow Guild, Chandlery, Votive]
    nature: noble candles
    customs: [grow shorter with wisdom, are all lit from one ancestor, find birthdays barbaric]
    first_names: [Steady, Guttering, Midnight, Tall, Beeswax, Vigil]
    last_names: [Taper, Sconce, Snuff, Glim, Dripley, Tallow]
    looks: [A stout candle with a waxed moustache, A pillar of wax in a golden dish, A small proud flame and its long white body]
    airs: [dripping with dignity, smelling of old chapels, flickering at modern manners]
    voices: [Throws shadow plays on the wall, Stamps each remark in sealing wax, "Sputters, then comes to the point"]
    assets:
      - Soft light | People say more than they meant to | 3 | drawing confessions
      - Good impression | Can copy any seal or key | 5
      - Burns late | Has read over every minister’s shoulder | 3
      - Old flame | Half the court was once in love with it | 1
    shortcomings:
      - Sneezes | Goes out, and must be told what it missed | 2
      - Both ends | Is an inch shorter after every party | 1
      - Moths | Has admirers that it cannot shake off | 1
  - creature: A retired ice age
    keywords: [snowman, snow, ice, frost, winter, glacier]
    peoples: [Glaciate, Permafrost, Rime]
    nature: former winters
    customs: [advance an inch a year, miss the mammoths, regard spring as a fad]
    first_names: [Bitter, Crisp, Hoary, Long, Bleak, Brisk]
    last_names: [Flurry, Moraine, Floe, Icicle, Drift, Sleet]
    looks: [Two great snowballs and a crown of icicles, A snowman with a campaign medal, "All that is left of a glacier, in a scarf"]
    airs: [frosting the nearest windows, dripping slightly, smelling of pine and mittens]
    voices: ["Its words freeze, and you thaw them later", Draws in frost on your spectacles, Rearranges its coal into a remark]
    assets:
      - Cold shoulder | One glance ends a career | 3 | snubbing
      - Cold snap | Turns any moat into a short cut | 3
      - Well preserved | Has a witness from every age, on ice | 5
      - Snow day | The palace children adore it | 1
    shortcomings:
      - Warm welcomes | Loses a pint to each one | 2
      - Puddles | Is always blamed, and always rightly | 1
      - The nose | The imperial rabbits know its scent | 1
  - creature: An all-seeing eye
    keywords: [eye, eyeball, watcher, gaze]
    peoples: [Oculi, Vigilant, Iridine]
    nature: great eyes
    customs: [think blinking is cowardice, fall in love only at first sight, never forget a face]
    first_names: [Beady, Keen, Hazel, Weather, Private, Roving]
    last_names: [Iris, Squint, Glance, Lash, Ogle, Peep]
    looks: [One huge eye afloat above a silk robe, A green eye with small gold wings, A long cool stare with lovely lashes]
    airs: [looking right through you, misting over at weddings, following you round the room]
    voices: ["Gives you a look, and you know which", Blinks in a brisk official code, "Shows the words in its pupil, upside down"]
    assets:
      - Misses nothing | Reads a letter from across the lake | 3 | noticing things
      - Hard stare | Sentries recall an errand elsewhere | 3
      - Hindsight | Can watch what happened here yesterday | 5
      - Lashes | One flutter fans a whole table | 1
    shortcomings:
      - Onions | Is thought to be deeply moved by dinner | 1
      - Rolls | Cannot hide what it thinks of a speech | 2
      - No ears | Helpless against anyone with a fan | 2
  - creature: A brain in a ginger jar
    keywords: [brain, jar, psychic, mind, telepath]
    peoples: [Cerebrate, Lobed, Noggin]
    nature: pickled thinkers
    customs: [gave up bodies as a distraction, win arguments in advance, count wrinkles as beauty]
    first_names: [Frontal, Lucid, Pensive, Grey, Eminent, Prior]
    last_names: [Cortex, Ponder, Ergo, Lemma, Synapse, Mull]
    looks: ["A pink brain in a jar, wearing a hat", "Two eyes and a great deal of thought, in brine", A glass jar of genius on short legs]
    airs: [bubbling when it disagrees, smelling faintly of ginger, nine moves ahead of you]
    voices: ["You have a thought, and it is signed", A brass grille says “obviously” first, Thinks so loudly that the spoons bend]
    assets:
      - Worked it out | Names the culprit before the crime | 3 | deduction
      - Mind over matter | Moves anything up to a teacup | 3
      - Second thoughts | Can slip one into any head | 5
      - Long division | The Treasury sends it the hard sums | 1
    shortcomings:
      - Overthinks | Took a year to answer “How are you?” | 2
      - Pantry | Keeps being put away with the pickles | 2
      - Itch | Has had one since it had a knee | 1
  - creature: A goldfish in a war machine
    keywords: [goldfish, fish, bowl, mech]
    peoples: [Carassid, Fantails, Bowl Lords]
    nature: warlike goldfish
    customs: [conquer the same castle daily, cannot keep up a feud, think the world is round and small]
    first_names: [Dread, Iron, Fearless, Mighty, Grim, Supreme]
    last_names: [Bubbles, Finn, Guppy, Flake, Gravel, Goldie]
    looks: [A small cross fish on top of a huge machine, Nine feet of steel with a bowl for a head, A goldfish at the helm of an iron giant]
    airs: [sloshing as it marches, smelling of oil and pondweed, surprised to see you again]
    voices: ["Mouths “bob”, and a loudspeaker roars the rest", Fires small flags with words on, "Swims at buttons marked YES, NO and ATTACK"]
    assets:
      - The machine | Can lift the pavilion, guests and all | 3 | brute strength
      - Clear conscience | Truly does not remember doing it | 3
      - The red button | Nobody knows, and nobody wants to | 5
      - Soothing | Ministers watch it and grow calm | 1
    shortcomings:
      - Short memory | Has proposed four times, once to a lamp | 2
      - Tapping | Goes to pieces if you touch the glass | 1
      - Overfed | Cannot refuse a crumb | 1
  - creature: A kite with nobody on the string
    keywords: [kite, wind, flying, breeze]
    peoples: [Untethered, Zephyrim, Highflown]
    nature: wild kites
    customs: [marry with no strings attached, tell horror stories about trees, look down on everyone kindly]
    first_names: [Lofty, Giddy, Scarlet, Soaring, Loose, Breezy]
    last_names: [Updraught, Spar, Bobbin, Swoop, Streamer, Gale]
    looks: [A red and gold kite with a painted smile, A paper diamond trailing bows, A bright kite bumping along the ceiling]
    airs: [smelling of hilltops, tugging towards the window, rustling with good cheer]
    voices: [Loops the loop in joined-up writing, Hold its string and it hums down the line, Ties a new bow in its tail for each word]
    assets:
      - Overview | Sees who meets whom in every garden | 3 | keeping watch
      - Which way it blows | Feels a change of policy coming | 3
      - Hold tight | Can carry one friend over any wall | 5
      - Lifts the heart | Nobody can look at it and sulk | 1
    shortcomings:
      - Still air | Lies on the floor, making conversation | 2
      - Easily led | Follows whoever picks up the string | 2
      - Trees | Has missed three banquets in one elm | 1
  - creature: A door to somewhere nicer
    keywords: [door, gate, portal, doorway]
    peoples: [Lintel, Threshold, Ajar]
    nature: free-standing doors
    customs: [left their walls long ago, knock before speaking, think windows are shallow]
    first_names: [Front, Stage, Secret, Oaken, Revolving, Back]
    last_names: [Latch, Jamb, Hinge, Postern, Knocker, Wicket]
    looks: [A golden door ajar on a starry night, A small roofed gate with a large moustache, A fine front door with no house]
    airs: [letting in a warm breeze, smelling of somebody’s orchard, wiping its own mat]
    voices: [Creaks with great expression, Notes drop out of its letter box, "You must say “Who’s there?” first"]
    assets:
      - After you | Opens on any room that it has seen | 5 | quick exits
      - Slam | Always has the last word | 1
      - Shut | Nothing gets down this corridor | 3
      - Opportunity | Knocks on it about once a week | 3
    shortcomings:
      - Walked through | Guests forget that it is one of them | 1
      - Lost key | Somebody at court has the spare | 2
      - Unhinged | Takes any criticism very badly | 2
  - creature: A crab who avoids the point
    keywords: [crab, lobster, claws, pincers]
    peoples: [Sidelong, Carapace, Littoral]
    nature: courtly crabs
    customs: [have no word for “forward”, move house to win an argument, shake hands only once]
    first_names: [Oblique, Crusty, Fiddler, Dressed, Sandy, Lateral]
    last_names: [Scuttle, Nipper, Sidle, Rockpool, Pincer, Shingle]
    looks: [A scarlet crab wearing a chain of office, Two great claws and a very small hat, A broad red shell with eyes on stalks]
    airs: [edging off to your left, smelling of the seaside, snipping the heads off the flowers]
    voices: [Clacks its claws like a flamenco dancer, Says everything to the person beside you, "Writes in a tray of sand, then denies it"]
    assets:
      - Sidestep | Has never answered a question | 3 | evasion
      - Firm grip | Does not let go until you sign | 3
      - New shell | Leaves the old one to attend meetings | 5
      - Cuts ribbons | Is asked to open everything | 1
    shortcomings:
      - Aisles | Cannot walk straight up one | 2
      - Hot baths | Suspects every offer of one | 1
      - Soft inside | Weeps at any kindness | 1
  - creature: A tortoise with a world on top
    keywords: [tortoise, turtle, terrapin]
    peoples: [Chelone, Bearers, Underworlders]
    nature: world-bearing tortoises
    customs: [go all the way down, never roll over in bed, compare their civilisations at parties]
    first_names: [Patient, Steady, Elder, Burdened, Level, Plodding]
    last_names: [Atlas, Plinth, Tropic, Scute, Equator, Amble]
    looks: [A tortoise balancing a small blue planet, A wrinkled smile beneath five continents, An old tortoise with weather on its back]
    airs: [trying very hard not to cough, dripping a little ocean, smelling of dandelions]
    voices: [Its priests climb down and interpret, "Says one word, and it is worth the wait", Has the lights of a city spell it out]
    assets:
      - Gets there | Wins any race that is long enough | 3 | persistence
      - Worshipped | Nine million people will back it up | 5
      - Exports | Tiny silks, tiny spices, tiny prices | 1
      - Broad back | Can shoulder any blame | 3
    shortcomings:
      - Cannot bow | The last time, there were floods | 2
      - Space programme | Its people keep landing on the guests | 1
      - Hibernates | May sleep through the wedding | 2
  - creature: A phoenix between fires
    keywords: [phoenix, bird, feathers, ashes]
    peoples: [Pyrrhic, Cinderborn, Encore]
    nature: firebirds
    customs: [inherit from themselves, go to all their own funerals, treat a bonfire as a spa day]
    first_names: [Late, Latest, Risen, Former, Ninetieth, Fresh]
    last_names: [Ember, Kindle, Pyre, Tinder, Plume, Ashby]
    looks: [A scarlet bird with a crest of real flame, A bonfire with excellent posture, "Red and gold wings, spread for effect"]
    airs: [smelling of cinnamon smoke, scorching the backs of chairs, waiting for applause]
    voices: [Sings every sentence as its last words, "Crackles, and you see pictures in the flames", Scratches notes in its own ashes]
    assets:
      - Fresh start | Burns up, and its debts die with it | 5 | comebacks
      - Healing tears | Can cry on anything that is broken | 3
      - Knew the founder | And can say what he really meant | 3
      - Spare feather | Lights a room for a year | 1
    shortcomings:
      - Bad timing | Spends the next day as a chick | 2
      - Uninsurable | Is seated outside, by the pond | 1
      - Melodrama | Dies of a mild rebuke | 2
  - creature: A puppet with no hand in it
    keywords: [puppet, sock, doll, toy, marionette]
    peoples: [Hosiery, Unhanded, Darned]
    nature: freed puppets
    customs: [overthrew the hands, mourn their lost pairs, distrust anyone whose lips move]
    first_names: [Odd, Woolly, Left, Honest, Striped, Plain]
    last_names: [Argyle, Button, Heel, Bobble, Darn, Garter]
    looks: [A striped sock with a crown and one button eye, A sock of noble bearing on its own small stage, A woollen face with a very wide mouth]
    airs: [smelling of lavender bags, crackling with static, glancing nervously downwards]
    voices: [Its voice comes from whoever is nearest, "Shouts, and waits for you to shout back", "Whispers to a guest, who must repeat it"]
    assets:
      - Only a puppet | Can say anything to anyone, and live | 3 | plain speaking
      - Thrown voice | Puts words in a minister’s mouth | 5
      - In the wash | Gets into any wardrobe by Monday | 3
      - Behind you! | Always knows what is | 1
    shortcomings:
      - Loose thread | One good tug would end it all | 2
      - Rumours | Everyone asks who is really in charge | 1
      - No arms | Carries everything in its mouth | 1
  - creature: A dumpling who rose to power
    keywords: [dumpling, bun, dough, bread]
    peoples: [Pleated, Steamborn, Upper Crust]
    nature: well-filled dumplings
    customs: [never ask what is inside, rise when left alone, are born six to a basket]
    first_names: [Plump, Steamed, Little, Tender, Lucky, Prime]
    last_names: [Pleat, Ginger, Sesame, Chive, Morsel, Leaven]
    looks: [A plump white dumpling in a bamboo throne, Eighteen perfect pleats and a crown, A soft round face above a steamer]
    airs: [steaming with ambition, making your stomach rumble, dusted with flour]
    voices: [Lets off steam in short and long puffs, Hands you a slip of paper from within, "Speaks warmly, with its mouth full of itself"]
    assets:
      - Looks harmless | Has toppled three kings, unsuspected | 3 | being underrated
      - Secret filling | Can hide anything smaller than a plum | 1
      - Rises | Is promoted whenever left somewhere warm | 5
      - Five siblings | Identical, and free most evenings | 3
    shortcomings:
      - Chopsticks | Faints at the click | 2
      - Sticks | Takes the cushion along when it leaves | 1
      - Goes cold | Is no company after an hour | 1
  - creature: A perfect solid
    keywords: [solid, shape, geometry, polygon, cube]
    peoples: [Platonic, Facetious, Euclidate]
    nature: regular solids
    customs: [prove their love in six steps, think curves are a scandal, are equal on all sides]
    first_names: [Regular, Right, Prime, Convex, Golden, Proper]
    last_names: [Vertex, Facet, Axiom, Theorem, Radian, Hedron]
    looks: ["Twenty green faces, one of them smiling", A great jewel on two thin legs, A flawless shape holding one untidy rose]
    airs: [making the room look crooked, smelling of chalk, catching the light on purpose]
    voices: [Turns to whichever face has the answer, States a theorem and leaves you the proof, Chimes at exact intervals]
    assets:
      - Q.E.D. | Can prove it, whatever it is | 3 | argument
      - Twenty faces | Has one for every faction | 3
      - Natural twenty | Now and then, simply succeeds | 5
      - Knows the angles | Never misses at billiards | 1
    shortcomings:
      - Platonic | Everyone sees it as just a friend | 2
      - Corners | Has laddered the Emperor’s stockings | 1
      - Gamblers | Keeps being picked up and thrown | 2
  - creature: A ball of cosmic string
    keywords: [string, yarn, wool, thread, knot]
    peoples: [Skein, Ravelled, Worsted]
    nature: living yarns
    customs: [hold the universe together, tie the knot quite literally, never reach the end of a story]
    first_names: [Loose, Tangled, Plain, Double, Chunky, Endless]
    last_names: [Purl, Twine, Hank, Tassel, Clew, Ply]
    looks: [A violet ball of wool with two needles in it, A round and cosy tangle with bright eyes, A ball of yarn whose end is in another galaxy]
    airs: [humming in eleven dimensions, smelling of warm sheep, snagged on the last doorway]
    voices: [Knits you a scarf with the message in it, Speaks through a tin can on its loose end, Makes cat’s cradles of rare eloquence]
    assets:
      - Pulls strings | Is attached to everyone who matters | 5 | influence
      - Trip line | Can fell a whole procession | 1
      - Way back | Has never been lost in a maze | 1
      - Stitch in time | Mends one mistake before it is made | 3
    shortcomings:
      - Unravels | Comes apart under questioning | 2
      - Kittens | Oh no | 2
      - Loses the thread | Often, and it is its own | 1
  - creature: An hour that nobody used
    keywords: [hour, hourglass, sand, minute]
    peoples: [Interim, Meanwhile, Small Hours]
    nature: spare hours
    customs: [fell out when the clocks changed, hate to be wasted, stand on their heads to feel young]
    first_names: [Happy, Eleventh, Idle, Finest, Witching, Rush]
    last_names: [Trickle, Jiffy, Sands, Tarry, Lull, Nick]
    looks: [A winged hourglass with a worried face, Golden sand in a very narrow waistcoat, A tall glass that is slowly running out]
    airs: [hissing very softly, smelling of Sunday afternoon, making you feel early]
    voices: [Its sand falls into short sentences, "Takes a moment of yours and returns it, filled in", "Whispers, sixty words to the minute"]
    assets:
      - Nick of time | Arrives just before it is too late | 3 | timing
      - Spare a minute | Lends them to busy ministers | 3
      - Turn over | Has the last hour again, once a day | 5
      - That waist | The envy of the whole court | 1
    shortcomings:
      - Runs out | Must be upended, even mid-proposal | 2
      - Killing time | Takes the phrase personally | 1
      - Eggs | Is always being borrowed by the cook | 1
  - creature: A man-eating orchid on a diet
    keywords: [orchid, flower, flytrap, carnivorous]
    peoples: [Voracia, Snapdragon, Hothouse]
    nature: hungry flowers
    customs: [have given up guests for the season, say grace before hello, love people in a way]
    first_names: [Sweet, Reformed, Dainty, Rare, Peckish, Wild]
    last_names: [Sundew, Tendril, Nectar, Gullet, Petal, Snap]
    looks: [Pink petals round a great many teeth, A prize bloom with a napkin at its neck, A lovely flower with a very wide smile]
    airs: [smelling irresistible, guessing your weight, nibbling a stick of celery]
    voices: [Asks you to lean a little closer, Murmurs through clenched teeth, Says it with smaller flowers]
    assets:
      - Come closer | Nobody can resist the scent | 3 | luring
      - Winning smile | Creditors forget why they came | 3
      - Just this once | One obstacle goes missing | 5
      - Best in show | The gardeners would do anything for it | 1
    shortcomings:
      - Lapses | There were nine footmen this morning | 2
      - Hay fever | The Emperor has it | 2
      - Turns to the sun | Even while being spoken to | 1
  - creature: Somebody’s recurring dream
    keywords: [dream, sheep, sleep, nightmare]
    peoples: [Somnolent, Counted, Nod]
    nature: stray dreams
    customs: [make sense only at the time, jump fences in order, are gone by breakfast]
    first_names: [Drowsy, Fitful, Sweet, Fortieth, Vivid, Woolly]
    last_names: [Wink, Slumber, Doze, Reverie, Bolster, Yawn]
    looks: [A floating sheep in a nightcap, "A small cloud of wool, fast asleep", A sheep that is somehow also your old school]
    airs: [smelling of warm pillows, making everyone yawn, a little blurred at the edges]
    voices: ["Talks in its sleep, or in yours", You wake up having had the conversation, "Says “baa”, and it means so much"]
    assets:
      - Night visits | Has the Emperor’s ear from one till six | 5 | suggestion
      - Count me | Puts any sentry out by twelve | 3
      - Dream logic | This cupboard is now the ballroom | 3
      - Familiar | Everyone feels that they have met it | 1
    shortcomings:
      - The dreamer | Somebody, somewhere, must not wake | 2
      - Pinching | Vanishes for an hour | 2
      - Hard to recall | Its best speeches fade by noon | 1
  - creature: A very small invasion
    keywords: [invasion, saucer, armada, tiny]
    peoples: [Dominion, Myriad, Microns]
    nature: tiny conquerors
    customs: [got the scale badly wrong, come in peace for now, have annexed several saucers]
    first_names: [Total, Imminent, Glorious, Final, Advance, Surprise]
    last_names: [Onslaught, Vanguard, Landing, Conquest, Probe, Sortie]
    looks: [A flying saucer the size of an actual saucer, Three tiny green heads under one dome, A red saucer with a rose in its beam]
    airs: [hovering at eye level, smelling of hot batteries, demanding to see your leader]
    voices: ["Issues ultimatums, even about the salt", Plays five notes and waits, Flattens neat circles in the carpet]
    assets:
      - Tractor beam | Lifts anything up to a bun, unseen | 3 | pilfering
      - Missing time | Borrows a guest for ten minutes | 5
      - Never believed | Witnesses are told that it was a lantern | 3
      - Beachhead | Already holds most of the sideboard | 1
    shortcomings:
      - Common cold | Has no defence against it | 2
      - Crockery | Keeps being stacked | 1
      - Mutiny | The other two want a turn at the wheel | 2
  - creature: A capital city on legs
    keywords: [city, town, castle, palace]
    peoples: [Metropoli, Boroughs, Municipal]
    nature: wandering cities
    customs: [twin with those they love, sprawl in middle age, are ashamed of their suburbs]
    first_names: [Greater, Old, Upper, Royal, Central, New]
    last_names: [Rampart, Precinct, Plaza, Belfry, Gables, Ward]
    looks: [Three towers and a wall on golden legs, A walled city about as tall as a wardrobe, A skyline that has come in its best roofs]
    airs: [lighting up at dusk, smelling of ten thousand dinners, ringing its bells for no reason]
    voices: [A town crier leans out of the gate, Puts up posters overnight, The council meets and issues a statement]
    assets:
      - Knows a man | Has a street for every trade | 3 | getting things
      - Never sleeps | Somebody in it is always watching | 3
      - Freedom of the city | An honour that no minister can resist | 1
      - Raise the bridge | Has outlasted eleven sieges | 5
    shortcomings:
      - Rush hour | Cannot move at five o’clock | 2
      - Elections | May have new opinions by Thursday | 2
      - Pigeons | Brings its own | 1
  - creature: A fox with too many tails
    keywords: [fox, tails, vixen, trickster]
    peoples: [Vulpine, Reynardy, Brush]
    nature: old foxes
    customs: [grow a tail for each great lie, think honesty lacks effort, never wanted the grapes]
    first_names: [Honest, Russet, Candid, Simple, Guileless, Frank]
    last_names: [Brush, Covert, Sly, Tod, Bracken, Earth]
    looks: [A smiling fox before a fan of tails, A red fox in a blameless green robe, "Sharp ears, shut eyes and tails to spare"]
    airs: [smelling of autumn, with one feather on its lip, looking the picture of innocence]
    voices: [Tells you just what you hoped to hear, Speaks sweetly while its tails say otherwise, "Barks once, and a lie does the rest"]
    assets:
      - Tall tail | The bigger the story, the better it sells | 3 | lying
      - Leaf money | Good as gold until sunrise | 5
      - Second exit | Has dug one from every room | 3
      - Lovely singing | Flatters people into dropping things | 1
    shortcomings:
      - The tails | Sprouts another with each big fib | 2
      - Hunting horns | Is over the wall before it can think | 1
      - Hen house | Must not be left in charge of it | 1
  - creature: A bat who is the right way up
    keywords: [bat, bats, vampire, nocturnal]
    peoples: [Pipistrelle, Pendant, Belfry]
    nature: night gentry
    customs: [think everyone else is upside down, dine at dawn, lower their hats to a lady]
    first_names: [Vesper, Dusky, Inverse, Velvet, Nightly, Topsy]
    last_names: [Rafter, Flit, Gloaming, Eaves, Turvy, Noctule]
    looks: ["A bat in evening dress, hanging from a rail", A furled umbrella that turns out to have ears, "A smile, or a frown, under two dark wings"]
    airs: [with its hat glued on, smelling of ripe figs, pitying your position]
    voices: ["Squeaks, and the palace dogs translate", Says everything from the end to the start, Bounces its remarks off the far wall]
    assets:
      - Those ears | Hears a pin think about dropping | 3 | hearing
      - Sounds hollow | Finds a secret room with one squeak | 3
      - Lights out | Owns any room once the lamps fail | 5
      - Other way up | Reads what is on the minister’s desk | 1
    shortcomings:
      - Mornings | Is not available for them | 2
      - Pockets | Everything falls out | 1
      - That cousin | Is always being asked about the Count | 1
  - creature: An axolotl who never grew up
    keywords: [axolotl, newt, salamander, amphibian]
    peoples: [Neotene, Frilled, Mudlark]
    nature: ageless newts
    customs: [put off adulthood for ever, smile through anything, regard limbs as replaceable]
    first_names: [Rosy, Junior, Merry, Dimpled, Bonny, Blithe]
    last_names: [Frill, Paddle, Lagoon, Eft, Wriggle, Lily]
    looks: [A wide pink smile in a ruff of gills, "A pink newt, three hundred years young", A beaming face with six red plumes]
    airs: [slightly damp, delighted to be here, smelling of clean ponds]
    voices: [Waves its gills like signal flags, "Giggles, and a lawyer expands on it", Blows one bubble for each syllable]
    assets:
      - That little face | Is forgiven before it has finished | 3 | being forgiven
      - Grows back | Can lend a hand, and not ask for it | 3
      - Outlives them | Has seen off nine hostile ministers | 5
      - Fixed smile | Nobody can tell when it is losing | 1
    shortcomings:
      - Looks happy | Even at state funerals | 2
      - Papers, please | Must prove its age at every door | 1
      - Snaps | Bites anything that wiggles | 1
  - creature: A chess piece that left the board
    keywords: [knight, chess, horse, pawn]
    peoples: [Gambiteers, Chequered, Ivory Rank]
    nature: carved warriors
    customs: [see things in black and white, wait politely for their turn, will sacrifice anybody]
    first_names: [White, Queen’s, Bold, Forked, Opening, Rank]
    last_names: [Gambit, Tempo, Check, Blunder, Endgame, Square]
    looks: [A white horse’s head on a felted base, A carved knight with a scarlet mane, "A proud profile, polished by many thumbs"]
    airs: [keeping to the dark tiles, smelling of boxwood, eyeing the bishop]
    voices: [Announces its moves and lets you infer, "Whinnies, then presses a small clock", "Corresponds by post, a line a week"]
    assets:
      - Fork | Always threatens two things at once | 3 | tactics
      - Leaps | Lands behind any line of guards | 3
      - Eight pawns | Loyal, and each hopes to be queen | 5
      - Sees it coming | Resigns from plots just in time | 1
    shortcomings:
      - Two up, one across | Never arrives quite where it meant | 2
      - Touch move | Must go through with whatever it starts | 2
      - Plain carpet | Does not know where to stand | 1
  - creature: A firework saving itself
    keywords: [firework, rocket, bomb, fuse]
    peoples: [Pyrotechs, Skyborn, Fizgig]
    nature: unlit fireworks
    customs: [live for one great moment, think long lives show poor planning, stand well back from love]
    first_names: [Grand, Roman, Crimson, Short, Festive, Whizzing]
    last_names: [Finale, Squib, Sparkler, Fizz, Salvo, Bang]
    looks: [A red rocket with a nervous look, "A gold-capped rocket, fizzing slightly", A tall firework keeping an eye on its fuse]
    airs: [smelling of gunpowder, edging away from the candles, about to burst with news]
    voices: [Writes in the air with a sparkler, Pops and crackles under its breath, "Speaks, and everybody says “Ooh”"]
    assets:
      - Look up! | The whole court does, for a minute | 3 | distractions
      - The big finish | Once only, and never forgotten | 5
      - Stand well back | Goes to the front of every queue | 3
      - Small cousins | Has a pocketful, all eager | 1
    shortcomings:
      - Short fuse | Counts to three, at most | 2
      - Damp squib | Is useless for a day after crying | 1
      - Birthday cakes | Leaves the room, and then the wing | 2
  - creature: A broadcast from long ago
    keywords: [broadcast, television, radio, signal, hologram]
    peoples: [Repeats, Airwaves, Cathode]
    nature: old transmissions
    customs: [have outlived their planet, pause for messages, believe that someone is still watching]
    first_names: [Live, Late-Night, Classic, Daytime, Special, Prime]
    last_names: [Static, Aerial, Bulletin, Rerun, Matinee, Dial]
    looks: [A wooden television in a court robe, A dazzling smile on a small green screen, A flickering host with two bent aerials]
    airs: [humming as it warms up, smelling of hot dust, with laughter from nowhere]
    voices: [Speaks in clips from old cookery shows, Reads everything as the evening news, "Says it, then says it again at eleven"]
    assets:
      - Stay tuned | Nobody can leave before the end | 3 | suspense
      - Action replay | Shows what you did, slowly | 5
      - Studio audience | Its jokes always land | 1
      - We interrupt | Can cut into any speech | 3
    shortcomings:
      - Poor reception | Dissolves into snow in the cellars | 2
      - Old news | Its facts are nine thousand years stale | 1
      - The remote | A rival may have found it | 2
  - creature: A spider with connections
    keywords: [spider, web, cobweb, arachnid]
    peoples: [Orbweavers, Spinneret, Arachne]
    nature: society spiders
    customs: [take networking literally, always drop in unasked, do not discuss first husbands]
    first_names: [Silken, Nimble, Lacy, Long, Money, Cellar]
    last_names: [Tuffet, Spindle, Cobb, Dangle, Weft, Parlour]
    looks: ["A plump spider in a bow tie, on a thread", Eight neat legs and nearly as many eyes, A velvet spider who has brought its own web]
    airs: [descending beside you, smelling of attics, measuring you for something]
    voices: [Weaves short compliments into its web, Plucks a thread tied to your ear, Taps it out with four pairs of shoes]
    assets:
      - The web | Feels a plot twitch three halls away | 3 | intrigue
      - Do step in | No guest leaves its parlour early | 5
      - Fine silk | Dresses half the court, on credit | 3
      - Try, try again | Has inspired several kings | 1
    shortcomings:
      - Baths | Can get in, but not out | 2
      - Screaming | The First Minister stands on a chair | 2
      - Housemaids | Loses a week’s work every morning | 1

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
  - Trod on me during the anthem | Was lying just where I stand
  - Has the room above mine. Tap dances | Bangs on the ceiling, out of time
  - Outbid me for a lucky cricket | Wants my cricket. It died on Monday
  - Wore my outfit, and wore it better | Dresses like me, but bravely
  - Read my diary and fixed the spelling | Keeps a thrilling diary. Cannot spell
  - Rescued me from the maze | I moved the hedges, then came to help
  - Calls me by the wrong name | I know their name perfectly well
  - Wrote my speech. It seems to rhyme | Has not read my speech to the end
  - Holds my place in every queue | I am selling their place in the queue
  - Once ruled my planet for a weekend | Lovely planet. I left it as I found it
  - Named a swamp after me | Never thanked me for the swamp
  - Cried on my shoulder all night | Knows far too much since that night
  - Is teaching me to dance | Cannot dance. I am making it worse
  - Borrowed my crown for a funeral | Will want that crown back one day
  - Sends me flowers. I am allergic | Weeps with joy at my flowers
  - Swapped place cards with me | Got my seat by the drains
  - Knew me before I was grand | I have the school photograph
  - Gave me a tip on a slow comet | Bet the estate on my little joke
  - We share a great-aunt, and her will | Visits our great-aunt far too often
  - Always agrees with me. Unnerving | I nod. I cannot understand a word
  - Caught me in the kitchens at three | Was in the kitchens too. Why?
  - Keeps a chart of my movements | Leads a very dull life, so far
  - My second in a duel. Overslept | I saved their life by oversleeping
  - Reviewed my memoirs. One star | Left me out of their memoirs
  - Has a pet that ate my pet | Their pet was asking for it
  - Tipped me, thinking I was staff | Took my tip and never brought the tea
  - Holds the other half of my amulet | That amulet came free with noodles
  - Was foretold to be my doom | Flinches whenever I say hello
  - Lent me the fare to get here | Owes me the fare, at nine per cent
  - Does an impression of me | I do them better than they do
  - Tried to bribe me, with a coupon | Turned down my very best coupon
  - Left me on an asteroid | I did say that I would be back
  - Is my landlord, it turns out | Three centuries behind with the rent
  - Sang under my window by mistake | Threw a boot. I have kept it
  - Gives me advice. I do the opposite | I advise the opposite of what I mean
  - Hid me in a laundry basket | Still has not explained the basket
  - Has my face on a dartboard | Sent me a signed portrait. Useful
  - Beat my record for the long bow | Claims that I bent at the knee
  - We were swapped at birth, I hear | Has been living my life, and badly
  - Put my name down for the recital | Will be playing the gong on Friday
  - Gets my post, and opens it | Gets much better post than I do
  - Swore eternal friendship at lunch | I swore something at lunch. What?
  - Saw me without my medals | Buys those medals by the pound
  - Is writing an opera about me | Does not know how my opera ends
  - Took the blame for my fire | Owes me for the fire, and knows it
  - Bought the moon that spoils my view | I only bought it for the view of them
  - Laughs before my jokes are over | I laugh to make the jokes stop
  - Stole my interpreter | Their interpreter was making it all up
  - Knows my real age | Was at the party for my first ice age
  - Came third to my second, once | Still brings that little silver cup
  - Keeps saving me a seat | Makes me look taller when we sit
  - Found my glove in the throne room | I have one glove, and many questions
  - Arrested me once, very politely | The nicest prisoner I ever had
  - Tastes my food for me, unasked | Always orders better than I do
  - Says that we met in a past life | Owes me money from a past life
  - Gave my yacht a parking ticket | Moored a yacht in the lily pond
  - Is godparent to my heir | Their heir likes me best
  - Told me that it was fancy dress | Came as a turnip. I am so sorry
  - Has booked the wedding hall already | I will sublet the hall to them, dearly
  - Beats me to every punchline | Has only six stories
  - Shared my lifeboat, not the biscuits | There was only ever one biscuit
  - Wants my recipe and shall not have it | Their famous recipe is from a tin
  - Winks at me. Is it a signal? | Stares whenever my eye plays up
  - Sold my people their own sun | Got a very fair price on that sun
  - Is the only one who gets my jokes | I thought that those were threats
  - Copies my every move | Always does it just before I do
  - Broke off our treaty by postcard | Never answered my nice postcard
  - Has hired my old nanny | Nanny has told me all about them
  - Waved at me, or at someone behind | Waved back. Now we are allies
  - Let me win at chess. How dare they | I was really trying at that chess
  - Talks in their sleep, about me | Looks at me oddly over breakfast
  - Pushed me into the carp pond | Was on fire. Has not thanked me
  - Knows what I said about the Emperor | I wrote down what they said
  - Returned my gift, with notes | Gave me the gift that I gave them
  - Has the key to my handcuffs | I will find that key any day now
  - Is my biggest fan. Follows me about | I am paid by the hour to follow them
  - Insulted my moons | Has two moons, and one is painted on
  - We rehearse our quarrels together | Forgets the lines in our quarrels
  - Voted me out of the garden club | Grew something that ate the treasurer
  - Painted my portrait. I look shifty | Sat for me. A perfect likeness
  - Claims to have discovered my world | Their people were just standing there
  - Has been chosen by my own horoscope | I tip their astrologer well
  - Keeps my secret, loudly | I tell everyone that my lips are sealed
  - Split a wishbone with me and won | Keeps asking what I wished for
  - Took the last plum at the banquet | All this over one plum
  - Forged my invitation, as a favour | I spelt their name wrong on purpose
  - Was my pupil, and has gone far | Taught me all they knew. It took a day
  - Bows lower than I do, every time | One more bow and I shall be stuck
  - Has proposed to me, for practice | Said yes. It was only a rehearsal
  - Snores through my poetry | Their poems cured my insomnia
  - Shares my birthday and my cake | Blew out my candles
  - Dug up my time capsule early | Buries the most revealing things
  - Stood on my train for a whole waltz | Dances as if tied to the spot
  - Promised me a province, if they win | I have promised that province twice
  - Sent a spy, who now works for me | My spy is doing wonderfully there
  - Knitted me something. A hat? | Wears my tea cosy to court
