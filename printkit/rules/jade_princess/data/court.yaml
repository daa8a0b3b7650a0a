# Jade Princess: the GM's people, and what is afoot when the party begins. Add, cut and reword
# as you like; every list needs one entry at least.
#
# A `face` is one of the game's built-in portraits.
# In an opening, {princess}, {minister} and {servant} are tonight's courtiers.
kind: jade-princess-court
format: 1

princess:
  people:
    - {name: Princess Morning Comet, face: princess, manner: Listens as if she will be quoting you later}
    - {name: Princess Winter Aurora, face: princess, manner: "Perfectly still, except for one tapping foot"}
    - {name: Princess Quiet Meridian, face: princess, manner: Asks one question more than is polite}
    - {name: Princess Seventh Starling, face: princess, manner: Laughs a moment before anything goes wrong}
  posts:
    - {title: The Jade Princess, asset: Can get five minutes with the Emperor}
    - {title: The Jade Princess, asset: Knows every passage and loose tile}
    - {title: The Jade Princess, asset: Has a double for the duller suitors}
  wants:
    - One evening outside the walls, in a bad hat
    - To be beaten fairly at something, just once
    - A partner who will do the paperwork
    - To learn who would stay without the throne
    - Somebody to tell her when a joke is not funny
    - To see the empire before she must rule it
  dislikes:
    - Being compared to the moon
    - Anyone who is rude to a waiter
    - Gifts that need feeding
    - Being rescued
    - Hearing what she really means
    - Poems with her name in them
  secrets:
    - Has a ship fuelled, and no co-pilot
    - Invited these guests to catch a thief
    - Has been writing her father’s decrees for years
    - Is also at the party as a waiter
    - Writes the court’s scandal sheet
    - Has bet that nobody lasts the week

minister:
  people:
    - {name: Lord Stilt, face: crane, manner: Looks down on you from a great height}
    - {name: Lady Longshanks, face: crane, manner: Stands on one leg until you get to the point}
    - {name: Dame Tawny, face: owl, manner: "Seems asleep, and is taking minutes"}
    - {name: Old Lord Hoolet, face: owl, manner: Turns only his head to watch you leave}
    - {name: Baron Tusk, face: walrus, manner: Sighs like a tide going out}
    - {name: Lord Floe, face: walrus, manner: "Agrees warmly, and does nothing"}
    - {name: Elder Barbel, face: carp, manner: "Opens his mouth, and thinks better of it"}
    - {name: Madam Goldscale, face: carp, manner: Has outlived six emperors and counts aloud}
  posts:
    - {title: First Minister, asset: "Decides who sees the Emperor, and when"}
    - {title: Minister of Rites, asset: Can find any act improper}
    - {title: Minister of the Purse, asset: Knows what you are really worth}
    - {title: Minister of War, asset: Has ninety ships with nothing to do}
    - {title: Minister of Whispers, asset: "Has a file on you, in two volumes"}
    - {title: Minister of Omens, asset: Can rule any day unlucky}
    - {title: Minister of Seating, asset: Can put you behind a pillar for life}
    - {title: Minister of Far Places, asset: Can make you envoy to a rock}
  wants:
    - A winner who will be easy to manage
    - To retire, and leave someone the blame
    - Another minister’s office, which has a window
    - A wedding that comes in under budget
    - A post for a nephew of no known use
    - To get a certain letter back, unread
    - To be asked to dance
    - No wedding, and ten more years of bribes
  dislikes:
    - Being bribed in front of people
    - Anything that has not been done before
    - Short answers
    - Suitors who are taller than the Emperor
    - Music with a tune
    - Being thanked for the wrong favour
    - Enthusiasm
    - Any mention of the last wedding
  secrets:
    - Has sold the same promise to every suitor
    - Lost the Great Seal, and uses a turnip
    - Has not followed a meeting in years
    - Returns the Emperor’s orders unopened
    - Is paying for a rebellion, a very small one
    - Failed the exam, and a servant has the paper
    - Writes romances about the suitors
    - Has pawned the dowry until Thursday

servant:
  people:
    - {name: Pipit, face: sparrow, manner: "Says everything twice, the second time faster"}
    - {name: Little Millet, face: sparrow, manner: Is always just leaving with a tray}
    - {name: Thimble, face: mouse, manner: Apologises to the furniture}
    - {name: Old Crumb, face: mouse, manner: Remembers when all this was nebula}
    - {name: Number Nine, face: robot, manner: "Obeys the exact words, with relish"}
    - {name: Kettle, face: robot, manner: Whistles when it hears a lie}
    - {name: Turnip, face: rabbit, manner: "Is late for something, always"}
    - {name: Miss Sorrel, face: rabbit, manner: "Hears through walls, and blushes"}
  posts:
    - {title: The Princess’s maid, asset: Has her ear for an hour each night}
    - {title: Keeper of the keys, asset: Opens all but one of the doors}
    - {title: Imperial food taster, asset: "Can delay any dish, or any guest"}
    - {title: Lamplighter, asset: Sees in at every upstairs window}
    - {title: Under-gardener, asset: Moves the hedges on request}
    - {title: Bearer of notes, asset: Reads every note on the stairs}
    - {title: Striker of the gong, asset: Says when anything is over}
    - {title: Laundry clerk, asset: Keeps whatever is left in pockets}
  wants:
    - A day off, having heard good things about them
    - A ticket home for a very large family
    - To sit on the throne for a count of ten
    - Help with a love letter to a guard
    - To be called by the right name
    - A place in the winner’s household
    - Somebody else to own up about the vase
    - To see the Princess happy, whoever it takes
  dislikes:
    - Snapped fingers, claws or tentacles
    - Guests who drip
    - Being tipped in foreign moons
    - Being talked over like a table
    - Anyone who rings twice
    - Questions about the east wing
    - People who help, and do it wrong
    - Crumbs in the bed
  secrets:
    - Is the Emperor’s only real adviser
    - Spies for three ministers, and invents it
    - Is a lost heir, and prefers this
    - Runs the betting from the scullery
    - Has lived in the best suite for years
    - Stands in for the Princess on Mondays
    - Keeps a baby star in the airing cupboard
    - Was a suitor last time, and never left

openings:
  - title: The missing nightingale
    scene: The Emperor’s clockwork nightingale is gone from its cage, and he will not come down without it. {minister} has locked the doors. One golden feather lies among the suitors’ gifts.
    truth: "{servant} let it out for some air. It is in the rafters, learning everyone’s secrets by heart."
    midnight: It starts to sing what it has heard.
  - title: One chair short
    scene: The banquet is laid, and there is one chair fewer than there are suitors. By custom, whoever is left standing has declared war. {minister} gives everyone an hour to settle it politely.
    truth: "{princess} hid the chair, to see who would give up a seat. {servant} is sitting on it in the pantry."
    midnight: The gong sounds, and everybody must sit.
  - title: The unsigned poem
    scene: A love poem has been pinned to the throne, and {princess} was seen to smile at it. The Emperor wishes to meet the author, and has not said why. Anyone may claim it.
    truth: "{servant} wrote it to a pastry cook. {minister} has noticed that its first letters spell a treason."
    midnight: The author must recite the second verse.
  - title: The gifts are muddled
    scene: Every label has come off the suitors’ gifts. One parcel is priceless, one is an insult, and one is breathing. {princess} will open them in front of the whole court.
    truth: "{minister} paid {servant} to steam the labels off, and will sell them back in any order."
    midnight: The breathing parcel opens itself.
  - title: A guest too many
    scene: A masked suitor whom nobody invited is charming the entire court. The stranger dances divinely and knows something awkward about each of you. {minister} will reward whoever lifts the mask.
    truth: It is {princess}, sizing up the field. {servant} is on the dais in her robes, and close to panic.
    midnight: All masks come off, by law.
  - title: The Emperor’s cold
    scene: The Emperor has sneezed, and whatever he does is the fashion. {minister} announces that the suitor who brings a cure may have the first dance. The doctors have all fled.
    truth: He is allergic to one of the suitors. {servant} has worked out which, and is open to offers.
    midnight: He tries every cure at once.
  - title: The palace is adrift
    scene: Somebody has untied the palace, which is sliding gently towards the sun. It would be rude to notice. {minister} begs the suitors to put it right without stopping the dancing.
    truth: "{princess} only wanted a change of view. {servant} has the rope, and is using it for the washing."
    midnight: The ice sculptures melt, and the Emperor asks why.
  - title: The early announcement
    scene: Tomorrow’s court gazette has been delivered tonight. It reports a betrothal, a duel and a banishment, but soup has been spilt on all three names. {princess} would like a clean copy.
    truth: "{minister} writes the news first and arranges it afterwards. {servant} can get at the type."
    midnight: The presses roll, and what they print is law.
  - title: The dowager’s test
    scene: The Emperor’s aunt has woken after ninety years and wants to inspect the suitors. She hands each an egg, to be returned unharmed. {minister} then announces the acrobatics.
    truth: The eggs are dragons, and will love whoever they see first. {servant} has a basket of spares from the kitchen.
    midnight: They hatch.
  - title: The peach of long life
    scene: The peach that ripens once in a thousand years is to be served tonight. It has a bite out of it. {minister} has turned it to face the wall, and is looking for a suitor to blame.
    truth: The Emperor did it, and is too ashamed to say. {servant} saw, and {princess} has guessed.
    midnight: The peach is carried in, and turned round.
