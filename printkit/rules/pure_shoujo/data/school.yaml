# The dealer's side of the school: teachers to bring in, and ways to open an episode.
# Add, change or remove entries freely. Every list needs at least one.
kind: pure-shoujo-school
format: 1

# A teacher is a post and then a habit. The post suits the best virtue, and gives specialties.
posts:
  - {name: Head teacher, virtue: honor, specialties: [Long assemblies, Second chances, Standing firm]}
  - {name: Deputy head, virtue: honor, specialties: [School rules, Gate duty, Stern looks]}
  - {name: Ethics teacher, virtue: honor, specialties: [Fair hearings, Awkward questions, Patience]}
  - {name: Maths teacher, virtue: cunning, specialties: [Surprise tests, Trick questions, Odds]}
  - {name: Physics teacher, virtue: cunning, specialties: [Contraptions, Loud bangs, Repairs]}
  - {name: Caretaker, virtue: cunning, specialties: [Spare keys, Short cuts, Lost property]}
  - {name: School nurse, virtue: discernment, specialties: [Spotting fakers, Listening, Bandages]}
  - {name: Librarian, virtue: discernment, specialties: [Hearing whispers, The right book, Old news]}
  - {name: Careers adviser, virtue: discernment, specialties: [Hidden talents, Hard truths, Forms]}
  - {name: Music teacher, virtue: passion, specialties: [Conducting, High notes, Weeping]}
  - {name: Literature teacher, virtue: passion, specialties: [Reciting, Tragic endings, Sighing]}
  - {name: Cookery teacher, virtue: passion, specialties: [Comfort food, Pep talks, Flambé]}
  - {name: Drama teacher, virtue: style, specialties: [Entrances, Casting, Stage whispers]}
  - {name: French teacher, virtue: style, specialties: [Shrugging, Scarves, Dry remarks]}
  - {name: Tea ceremony tutor, virtue: style, specialties: [Poise, Silences, Perfect manners]}
  - {name: Art teacher, virtue: beauty, specialties: [Good light, Portraits, Wearing paint well]}
  - {name: Former newsreader, virtue: beauty, specialties: [Perfect hair, Grave looks, Best side]}
  - {name: Swimming coach, virtue: prowess, specialties: [Rescues, Whistling, Cold mornings]}
  - {name: Judo coach, virtue: prowess, specialties: [Throws, Parting fights, Falling over]}
  - {name: Geography teacher, virtue: prowess, specialties: [Field trips, Hiking, Head counts]}
habits:
  - who confiscates comics and reviews them
  - who has been about to retire for nine years
  - who is frightened of the class representative
  - who lives in the stationery cupboard
  - who used to lead a motorcycle gang
  - who calls every pupil by the wrong name
  - who brings a tortoise to every lesson
  - who can be sidetracked by any talk of trains
  - who appears whenever a note is passed
  - who is writing a novel about the staff room
  - who has never found the way to room 2B
  - who gives detention in rhyme
  - who takes sports day far too seriously
  - who believes every excuse
  - who taught everybody’s parents, and remembers
  - who is at war with the vending machine
  - who naps with both eyes open
  - who runs eleven clubs and attends none
  - who knits all through exams, loudly
  - who is usually mistaken for a parent

# How an episode opens. {one}, {two} and {three} are different characters from the party.
openings:
  - title: The Letter in the Wrong Locker
    story: >-
      {one} opens a shoe locker and out falls a love letter, unsigned. {two} saw who left it,
      or claims to. {three} has gone very quiet, and has ink on one cuff.
    questions:
      - Who was it meant for?
      - Who will read it aloud?
      - Who gets the blame?
  - title: Two Tickets
    story: >-
      {one} has won two tickets to the aquarium, for this Sunday only. {two} has been dropping
      hints since breakfast. {three} has already told everyone about being invited.
    questions:
      - Who is asked first?
      - Who follows in disguise?
      - Who turns up with a third ticket?
  - title: The Leading Role
    story: >-
      The class play is cast by drawing lots. {one} is the sleeping beauty and {two} is the
      rescuer. {three}, who has learned both parts by heart, is a hedge.
    questions:
      - Who rigged the draw?
      - Who will swap, and for what?
      - Who rewrites the ending?
  - title: One Umbrella
    story: >-
      The sky is turning black, and {one} has the only umbrella in the class. {two} lives on the
      way home. {three} does not, but is prepared to move.
    questions:
      - Who walks home dry?
      - Who hid the other umbrellas?
      - Who catches a cold?
  - title: The Seating Plan
    story: >-
      New seats today, for the whole term. {one} has drawn the window, with one empty desk
      beside it. {two} holds that number, and {three} is offering a month of lunches for it.
    questions:
      - What is the seat really worth?
      - Who ends up at the front?
      - Who tells the teacher?
  - title: The Rumour
    story: >-
      The school paper says that {one} and {two} were seen sharing a parfait. It is the first
      that either has heard of it. The photograph is credited to {three}.
    questions:
      - Who is really in the picture?
      - Who wishes it were true?
      - Who demands a duel?
  - title: The Missing Rabbit
    story: >-
      The hutch is empty, and {one} was on rabbit duty. {two} is carrying a bag that sneezes.
      {three} has declared an inquiry and is taking statements.
    questions:
      - Who left the door open?
      - Who takes the blame for whom?
      - What has it eaten?
  - title: Leaving on Friday
    story: >-
      {two} overheard {one} say “I leave on Friday”, and has told the whole class. {three} is
      planning a farewell with speeches. It is only a trip to the dentist.
    questions:
      - Who blurts out their feelings?
      - Who is glad?
      - Who dares to explain?
  - title: The Three-Legged Race
    story: >-
      Sports day is tomorrow. {one} has promised to run with {two}, and also with {three}.
      The class is one point behind, and somebody has tied a very good knot.
    questions:
      - Who is let down?
      - Who trains in secret?
      - Who has the scissors?
  - title: The Swapped Bags
    story: >-
      {one} and {two} collided at the corner and picked up each other’s bags. Each bag has a
      diary in it. {three} saw everything, and is in both diaries.
    questions:
      - Who peeks first?
      - What is on the last page?
      - What does silence cost?
  - title: The Test of Courage
    story: >-
      Tonight the class walks through the old school building in pairs. {one} fears nothing,
      loudly. {two} is drawing up the pairs, and {three} has been seen buying a white sheet.
    questions:
      - Who is paired with whom?
      - Who screams first?
      - Who is the second ghost?
  - title: The Election
    story: >-
      {one} and {two} are tied for class president, with one vote still to be cast. It belongs
      to {three}, whose desk is filling up with presents.
    questions:
      - What has each promised?
      - Who only stood to be noticed?
      - Who wants a recount?
  - title: The Anonymous Lunch
    story: >-
      For a week, a perfect boxed lunch has appeared on the desk of {one}. {two} has plasters
      on every finger. {three} has just taken the credit.
    questions:
      - Who is the cook?
      - Was it the right desk?
      - What does today’s ketchup spell?
  - title: The Study Group
    story: >-
      If {one} fails one more test, there will be no summer holiday. {two} and {three} have
      each agreed to be the only tutor, at the same hour, at the same small table.
    questions:
      - Who is failing on purpose?
      - Who has seen the questions?
      - Who stays late?
