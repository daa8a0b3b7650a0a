# What `printkit roll pure-shoujo` draws on. Add, change or remove entries freely: every list
# needs at least one, and a short list repeats. Secrets and ties are in the first person.
kind: pure-shoujo-words
format: 1

names:
  female: [
    Aiko, Akane, Ami, Asuka, Ayame, Chie, Chihiro, Chiyo, Emi, Eri, Fumi, Hana, Haruka, Hinata,
    Honoka, Hotaru, Izumi, Kaede, Kaho, Kanna, Karin, Kasumi, Koharu, Kotone, Kyoko, Mai, Maki,
    Mayu, Megumi, Midori, Miho, Mio, Misaki, Momoko, Nanami, Natsuki, Noriko, Nozomi, Reiko,
    Rika, Riko, Saki, Sayuri, Shiho, Sumire, Suzume, Tomoe, Wakana, Yui, Yuzu]
  male: [
    Akira, Atsushi, Daichi, Daisuke, Eiji, Fumio, Goro, Hajime, Haruto, Hayato, Hideki, Hiroshi,
    Isamu, Itsuki, Jin, Junpei, Kaito, Kazuki, Keisuke, Kenji, Kenta, Koji, Kosuke, Makoto,
    Manabu, Masato, Minoru, Naoki, Noboru, Osamu, Ren, Riku, Ryota, Satoshi, Seiji, Shinya,
    Shota, Shun, Sota, Subaru, Taichi, Takumi, Tatsuya, Tetsu, Tomoya, Toru, Wataru, Yamato,
    Yosuke, Yuto]
  family: [
    Abe, Akiyama, Amano, Aoki, Arai, Asano, Chiba, Endo, Fujii, Fujimoto, Fukuda, Goto, Hamada,
    Hasegawa, Hayashi, Hirano, Honda, Hoshino, Ichikawa, Igarashi, Ikeda, Imai, Inoue, Ishida,
    Iwasaki, Kaneko, Katayama, Kawai, Kikuchi, Kimura, Kobayashi, Kojima, Komatsu, Kondo, Kubo,
    Kuroda, Maeda, Maruyama, Matsuda, Miura, Miyamoto, Mizuno, Mochizuki, Mori, Murakami, Nagai,
    Nakajima, Nishimura, Noguchi, Nomura, Ogawa, Okada, Ono, Otsuka, Sakai, Sakurai, Sasaki,
    Shibata, Shimizu, Shiraishi, Sugawara, Sugiyama, Tachibana, Takagi, Takeuchi, Tamura,
    Uchida, Ueda, Wada, Watanabe, Yamashita, Yano, Yokoyama, Yoshida]

# A concept is a role and then a twist. In either, {their} becomes her, his or their.
# The role suits the character's best virtue, and gives specialties and the family secret.
roles:
  - name: Class representative
    virtue: honor
    specialties: [Keeping promises, Taking the blame, Calling for order]
    secrets:
      - My mother led the worst gang in the prefecture
      - My father printed the votes that elected me
  - name: Heir to the local shrine
    virtue: honor
    specialties: [Solemn vows, Staying calm, Early mornings]
    secrets:
      - Grandfather makes up the fortunes in the bath
      - Our sacred relic is a replacement from a gift shop
  - name: Feared hall monitor
    virtue: honor
    specialties: [Refusing bribes, Standing firm, School rules]
    secrets:
      - My big brother is the reason for rules 12 to 40
      - At home we eat pudding first and nobody has a bedtime
  - name: Eldest of seven
    virtue: honor
    specialties: [Endless patience, Fair shares, Going without sleep]
    secrets:
      - I mix up the twins, and may have swapped them for good
      - My parents ask me for pocket money
  - name: Archery club captain
    virtue: honor
    specialties: [Steady nerves, Fair play, Holding still]
    secrets:
      - Our ancestral bow came from a theatre sale
      - My aunt coaches the rival school, and I like her better
  - name: School paper gossip columnist
    virtue: cunning
    specialties: [Eavesdropping, Leading questions, Starting rumours]
    secrets:
      - My best source is my mother, the school nurse
      - The scandal I keep hinting at is my own uncle’s
  - name: Student council treasurer
    virtue: cunning
    specialties: [Loopholes, Haggling, Creative sums]
    secrets:
      - We live over the shop that wins every school order
      - My little sister does the accounts, for a cut
  - name: Lunchtime bread dealer
    virtue: cunning
    specialties: [Queue jumping, Striking deals, Hiding places]
    secrets:
      - The rare melon bread is baked by my dad, by the hundred
      - Granny is the brains of the operation
  - name: Last member of the occult club
    virtue: cunning
    specialties: [Eerie hoaxes, Picking locks, Made-up omens]
    secrets:
      - The school ghost is my uncle, the night watchman
      - Both my parents are famous for debunking things
  - name: Robotics club menace
    virtue: cunning
    specialties: [Gadgets, Quick repairs, Plausible excuses]
    secrets:
      - My prize robot was our rice cooker, and Mum is still looking
      - My father cannot work the television, and teaches physics
  - name: Library monitor
    virtue: discernment
    specialties: [Reading between lines, Research, Noticing who sighs]
    secrets:
      - My father writes the romances that are always on loan
      - My family has the oldest overdue book in town
  - name: Self-appointed detective
    virtue: discernment
    specialties: [Spotting lies, Tiny clues, Tailing people]
    secrets:
      - I am fairly sure that my aunt is the phantom thief
      - I solved the case of my own surprise party, and must act amazed
  - name: Shogi prodigy
    virtue: discernment
    specialties: [Thinking ahead, Reading faces, Seeing traps]
    secrets:
      - I have never beaten my five-year-old cousin
      - I let Grandfather win, and he lets me think he hasn’t noticed
  - name: Helper in the nurse’s office
    virtue: discernment
    specialties: [Seeing through fakers, Listening, First aid]
    secrets:
      - My father is a surgeon who faints at splinters
      - Our famous family tonic is cold barley tea
  - name: Photography club regular
    virtue: discernment
    specialties: [Candid moments, Stolen glances, Going unnoticed]
    secrets:
      - Mum took the famous lake monster photo, and Dad was the monster
      - Our family album shows the head teacher in a punk band
  - name: Drama club lead
    virtue: passion
    specialties: [Crying on cue, Grand speeches, Fearless]
    secrets:
      - The stranger who sends me roses on first nights is my dad
      - My mother plays the villain in the morning soap
  - name: Cheer squad captain
    virtue: passion
    specialties: [Rallying cries, Never giving up, Sheer volume]
    secrets:
      - My family are librarians, and think I am a quiet child
      - My whole family supports the other school
  - name: Would-be manga artist
    virtue: passion
    specialties: [All-nighters, Daydreams, Heartfelt drawings]
    secrets:
      - The evil empress in my comic is obviously my mother
      - Dad is the editor who keeps rejecting my pen name
  - name: Drummer without a band
    virtue: passion
    specialties: [Love songs, Wild enthusiasm, Recruiting]
    secrets:
      - My parents are a folk duo in matching jumpers
      - I am expected to inherit a silent retreat
  - name: Cookery club firebrand
    virtue: passion
    specialties: [Lunches with feeling, Challenges, Stubbornness]
    secrets:
      - Our secret family recipe is on the back of the packet
      - My father is a food critic and gave my curry two stars
  - name: Heir to a department store
    virtue: style
    specialties: [Grand entrances, Haughty laugh, Giving orders]
    secrets:
      - The money is gone, and the chauffeur is my dad
      - My butler does my hair and most of my thinking
  - name: Student council president
    virtue: style
    specialties: [Commanding a room, Cool stare, Smooth apologies]
    secrets:
      - At home I answer only to Dumpling
      - My grandmother writes my speeches, dramatic pauses and all
  - name: Transfer student from Paris
    virtue: style
    specialties: [Air of mystery, Scarves, Worldly advice]
    secrets:
      - Paris is the name of my parents’ launderette
      - We were only in France for a long weekend
  - name: Rooftop rebel
    virtue: style
    specialties: [Leaning on things, Meaningful silences, Swagger]
    secrets:
      - The head teacher is my mother
      - Granny sews the rips into my jacket
  - name: Voice of the lunchtime radio
    virtue: style
    specialties: [Velvet voice, Setting trends, Interviews]
    secrets:
      - Every caller so far has been one of my cousins
      - At home I speak a dialect that needs subtitles
  - name: Part-time catalogue model
    virtue: beauty
    specialties: [Striking poses, Perfect hair, Dazzling smile]
    secrets:
      - My parents think I have a paper round
      - In the best photos it is really my twin
  - name: Idol in training
    virtue: beauty
    specialties: [Winking, Sparkling, Charming a crowd]
    secrets:
      - All 212 members of my fan club are my grandfather
      - My mother was a one-hit wonder, and it was the radish song
  - name: Darling of the flower club
    virtue: beauty
    specialties: [Blushing, Standing in petals, Gentle gaze]
    secrets:
      - Everyone in my family of florists has hay fever
      - My prize roses come from my aunt’s supermarket
  - name: Star of the corner café
    virtue: beauty
    specialties: [Melting smile, Looking good in aprons, Sad eyes]
    secrets:
      - My parents seat me in the window on slow days
      - My family owns the rival café over the road
  - name: Former child star
    virtue: beauty
    specialties: [Best angle, A single tear, Dimples]
    secrets:
      - My catchphrase is still our doorbell
      - The dog was the real star, and paid for our house
  - name: Track team ace
    virtue: prowess
    specialties: [Sprinting, Hurdling fences, Last-second rescues]
    secrets:
      - I got fast because my family is late for everything
      - My grandmother can still beat me over 100 metres
  - name: Heir to a crumbling dojo
    virtue: prowess
    specialties: [Throws, Breaking boards, Landing well]
    secrets:
      - Our forbidden technique is tickling
      - Most of our dojo’s pupils are me in different wigs
  - name: Kendo club’s rising star
    virtue: prowess
    specialties: [Kendo, Catching things, Footwork]
    secrets:
      - My father thinks the sword is for a school play
      - The masked master who trains me is plainly my mum
  - name: Noodle delivery cyclist
    virtue: prowess
    specialties: [Stunt cycling, Balancing, Short cuts]
    secrets:
      - My family has no idea that I prefer rice
      - Our hundred-year-old broth was restarted last spring
  - name: Swim team hope
    virtue: prowess
    specialties: [Diving in, Endurance, Carrying people]
    secrets:
      - I come from nine generations of fishers, and get seasick
      - My first coach was the family’s pet duck

# The twist suits the second-best virtue, and gives a specialty and the recent secret.
twists:
  - name: who has never once told a lie
    virtue: honor
    specialties: [Blunt honesty, Keeping quiet]
    secrets:
      - I said I loved a present, and now more keep coming
      - I have hidden in a cupboard twice to dodge one question
  - name: who has sworn off romance until graduation
    virtue: honor
    specialties: [Resisting charm, Changing the subject]
    secrets:
      - Someone lent me an eraser and I have planned our wedding
      - I drew Great Luck in Love at the shrine, and laminated it
  - name: who is keeping a promise made at age five
    virtue: honor
    specialties: [Loyalty, Waiting in the rain]
    secrets:
      - I have just realised that I forget who I promised
      - I found the other half of the locket in a classmate’s desk
  - name: who repays every favour tenfold
    virtue: honor
    specialties: [Repaying debts, Seeing it through]
    secrets:
      - Someone left me an umbrella and I cannot find out who
      - I owe my worst enemy for one sandwich
  - name: who has not missed a day of school
    virtue: honor
    specialties: [Iron will, Punctuality]
    secrets:
      - Last Monday’s me was a cousin in a face mask
      - I came in on a holiday and sat there until three
  - name: who takes in every stray
    virtue: honor
    specialties: [Soft-hearted duty, Bearing scratches]
    secrets:
      - There are four kittens in the gym store
      - The stray I rescued is the head teacher’s cat
  - name: who ghost-writes everyone’s love letters
    virtue: cunning
    specialties: [Forged handwriting, Flattery]
    secrets:
      - I am now writing both sides of the same romance
      - I signed my own name on one by mistake
  - name: who is plotting to rule the culture festival
    virtue: cunning
    specialties: [Long schemes, Red tape]
    secrets:
      - I left my master plan in the photocopier
      - Three of the clubs that back me do not exist
  - name: who matchmakes without permission
    virtue: cunning
    specialties: [Staged accidents, Planting ideas]
    secrets:
      - I locked the wrong two people in the store room
      - I have fallen for half of my best couple
  - name: who hides a forbidden part-time job
    virtue: cunning
    specialties: [Disguises, Alibis]
    secrets:
      - I am the dancing octopus outside the station
      - My teacher is a regular at work, and has not recognised me
  - name: who has a key to every door in school
    virtue: cunning
    specialties: [Sneaking, Secret routes]
    secrets:
      - I got locked in the music room and started the ghost story
      - I opened the wrong locker and found a poem about me
  - name: who has never paid for lunch
    virtue: cunning
    specialties: [Mooching, Sob stories]
    secrets:
      - I ate a lunch that was meant as a love confession
      - Three people each think they are my only friend
  - name: who spots every crush but {their} own
    virtue: discernment
    specialties: [Spotting crushes, Good advice]
    secrets:
      - My heart races near one classmate, so I gave up tea
      - My chart of who likes whom has one arrow I can’t explain
  - name: whose fortunes keep coming true
    virtue: discernment
    specialties: [Hunches, Reading palms]
    secrets:
      - I made my last fortune up, and it still happened
      - I foresaw who I will marry, and I am furious
  - name: who keeps a file on everybody
    virtue: discernment
    specialties: [Remembering details, Finding weak spots]
    secrets:
      - Volume three has gone missing
      - One classmate’s file has somehow grown a ribbon
  - name: who only pretends to sleep in class
    virtue: discernment
    specialties: [Overhearing, Knowing voices]
    secrets:
      - Someone confessed to me while I was pretending
      - I really did nod off, and agreed to something
  - name: who secretly writes the advice column
    virtue: discernment
    specialties: [Sympathy, Seeing motives]
    secrets:
      - I told a reader to be bold, and it was about me
      - This week’s desperate letter was my own
  - name: who is sure the new teacher is a spy
    virtue: discernment
    specialties: [Suspicion, Stake-outs]
    secrets:
      - I cracked the code, and it was a shopping list
      - I was caught snooping and now have to join a club
  - name: who falls in love every Tuesday
    virtue: passion
    specialties: [Confessions, Bouncing back]
    secrets:
      - It has been the same person for three Tuesdays
      - I sent one letter to two people, and both said yes
  - name: who declares a new rival every week
    virtue: passion
    specialties: [Dramatic pointing, Rematches]
    secrets:
      - My challenge letter was taken for a love letter
      - I knitted my rival a scarf, purely out of spite
  - name: who lives by the rules of romance comics
    virtue: passion
    specialties: [Big gestures, Believing in fate]
    secrets:
      - I ran round one corner with toast eleven times
      - I have worked out that I am only the best friend
  - name: who cries at absolutely everything
    virtue: passion
    specialties: [Moving appeals, Happy tears]
    secrets:
      - I wept at a road safety film and had to be led out
      - At the one truly sad moment I got the giggles
  - name: who will save the old cherry tree or else
    virtue: passion
    specialties: [Protests, Petitions]
    secrets:
      - I have been chaining myself to the wrong tree
      - I carved two names on it, and they are very legible
  - name: who writes terrible poetry at top speed
    virtue: passion
    specialties: [Poetry, Shrugging off critics]
    secrets:
      - My ode to a classmate’s neck is going round the school
      - I won a prize for comic verse with my saddest poem
  - name: who is followed everywhere by a fan club
    virtue: style
    specialties: [Gracious waving, Sending minions]
    secrets:
      - I joined my own fan club in disguise, for the company
      - My fans have copied a haircut that was an accident
  - name: who has never been seen to hurry
    virtue: style
    specialties: [Poise, Fashionable lateness]
    secrets:
      - I sprint between lessons by the back stairs
      - I got up at four to rehearse saying good morning
  - name: who bends the uniform rules into art
    virtue: style
    specialties: [Dress sense, Makeovers]
    secrets:
      - My boldest look was a jumper on inside out
      - I lost a bet and must wear the plain uniform on Friday
  - name: who is rumoured to have fought a bear
    virtue: style
    specialties: [Fearsome reputation, Saying little]
    secrets:
      - The scar is from a tin of peaches
      - I met a real bear on the class hike, and apologised to it
  - name: who always has a rose to hand
    virtue: style
    specialties: [Gallantry, Perfect exits]
    secrets:
      - The gardening club is closing in on me
      - I bit a thorn, and my brooding silence is a sore tongue
  - name: who throws the only parties that matter
    virtue: style
    specialties: [Hosting, Introductions]
    secrets:
      - I spent my last party reading in the bath
      - I forgot to invite the one person it was for
  - name: who is stunning without {their} glasses
    virtue: beauty
    specialties: [The big reveal, Faraway gaze]
    secrets:
      - Without them I confessed my love to a coat stand
      - A classmate is searching for the stranger from the festival, who is me
  - name: whose shoe locker overflows with love letters
    virtue: beauty
    specialties: [Gentle refusals, Turning heads]
    secrets:
      - I answer them all, and am two terms behind
      - The only one I kept was meant for the next locker
  - name: whose hair moves even without a breeze
    virtue: beauty
    specialties: [Hair toss, Slow-motion turn]
    secrets:
      - The battery in my pocket fan is running out
      - I cut my own fringe, and this bit is clipped on
  - name: who faints gracefully under pressure
    virtue: beauty
    specialties: [Swooning, Looking fragile]
    secrets:
      - I have never really fainted, and I eat like a horse
      - Last time nobody caught me, and I lay there for an hour
  - name: who looks just like a famous singer
    virtue: beauty
    specialties: [Borrowed glamour, Photogenic]
    secrets:
      - I have started signing the autographs
      - We swapped places on Thursday and I sang to thousands
  - name: who has a smile that stops traffic
    virtue: beauty
    specialties: [Disarming smile, Being forgiven]
    secrets:
      - I smile because I cannot remember anyone’s name
      - One person is immune, and I think of nothing else
  - name: who does not know {their} own strength
    virtue: prowess
    specialties: [Heavy lifting, Opening jars]
    secrets:
      - The founder’s statue had a head until I leaned on it
      - I gave someone a shy nudge and they landed in the pool
  - name: who comes to school over the rooftops
    virtue: prowess
    specialties: [Climbing, Leaping]
    secrets:
      - I got stuck on the gym roof and said I liked the view
      - The tiles the caretaker blames on crows were me
  - name: who fills in for every sports team
    virtue: prowess
    specialties: [Any ball game, Stamina]
    secrets:
      - I have promised to play in three finals on one day
      - I still do not know the rules of baseball
  - name: who is trying to give up fighting
    virtue: prowess
    specialties: [Dodging, Brawling]
    secrets:
      - A gang I beat by accident now calls me Boss
      - I took up embroidery, and I adore it
  - name: who is always running late
    virtue: prowess
    specialties: [Mad dashes, Vaulting gates]
    secrets:
      - I take the long way to pass one particular gate
      - I knocked someone flat on Monday and still have their diary
  - name: who dances when nobody is looking
    virtue: prowess
    specialties: [Dance, Light feet]
    secrets:
      - The masked dancer in that video is me
      - Somebody saw me waltz with the mop, and clapped

# The secret about growing up comes from the character's weakest virtue.
childhoods:
  honor:
    - I ate the offerings at the shrine and blamed a fox
    - I sold my best friend’s secret for one sticker
    - I got engaged to six people in nursery school
    - I gave up piano, judo and the abacus in a single week
    - My prize sunflower was swapped with next door’s
    - I still have the class library book from first grade
    - I ran away from home, and was back for tea
  cunning:
    - I believed until twelve that the moon was following me
    - I always hid in the same place, and thought I was a genius
    - I swapped my bicycle for a magic acorn
    - I signed my forged sick note “My Mum”
    - I planted my pocket money, and watered it
    - I confessed to pranks before anyone found them
    - I fell for “got your nose” for years, and grieved
  discernment:
    - My best friend for a whole summer was a scarecrow
    - I went to the wrong birthday party and stayed the night
    - I thought a very large cat was our dog
    - I treasured a love letter that was a dentist’s reminder
    - I followed the wrong class on a trip, as far as Osaka
    - I gave my imaginary friend my puddings, via my brother
    - I took my bully for my best friend until it came true
  passion:
    - I slept through my one line in the school play
    - My dream job, in the yearbook, is “moss”
    - I copied my whole summer diary from the weather page
    - I faked tears at the hamster’s funeral, with an onion
    - I won a game of statues by not knowing it had ended
    - I answered my first love letter with corrections
    - I asked for a filing cabinet for my sixth birthday
  style:
    - I wore a frog costume every day for two years
    - I called the teacher Mummy, into a microphone
    - I made everyone call me the Crimson Shadow
    - I had a bowl cut, and I chose the bowl
    - I bowed so hard at a recital that I fell off the stage
    - I spoke only in cat noises until I was seven
    - My talent show act was naming trains
  beauty:
    - I shaved off my eyebrows the night before photo day
    - I was cast as a rock in three plays running
    - I had my head stuck in the park railings, on the news
    - I ate glue, and had a favourite brand
    - My nickname was Potato, and one classmate knows
    - I gave myself a perm with bubble gum
    - I sneezed in every class photo for six years
  prowess:
    - I had stabilisers on my bicycle until last year
    - I was rescued from the shallow end, twice
    - I lost a race to the class tortoise
    - A deer in Nara stole my lunch and then my hat
    - The fire brigade fetched me down from a very low tree
    - I got lost during a fifty-metre dash
    - I knocked myself out with a skipping rope

# A character of yours whose name or concept has one of these signs takes the recent secret here.
adults:
  signs: [sensei, teacher, teaches, tutor, professor, principal, headmaster, headmistress, coach,
    nurse, librarian, caretaker, janitor, priest, butler, adult, mr, mrs, ms, dr]
  secrets:
    - I left a week of paperwork on the train, and it was a relief
    - I have been sleeping in the staff room since Tuesday
    - The fire drill was me and a slice of toast
    - I am the mystery champion of the arcade’s dance machine
    - I lost the master key and have been climbing in by a window
    - My stirring speech on Monday came from a cartoon
    - I failed this school’s entrance exam, twice
    - I have been marking with the wrong answer sheet since April
    - The school ghost is me, looking for my glasses
    - I ate the cookery club’s entry for the regional final
    - I write to the school paper as “A Concerned Pupil”
    - My important meeting on Fridays is with a duck pond

# A relationship as each side tells it. Romance is only ever rolled between two rolled pupils.
ties:
  - kind: friend
    one: Next door since birth, and knows too much
    other: Next door since birth; I have the photos
  - kind: friend
    one: Lets me copy the homework
    other: Copies my homework, mistakes and all
  - kind: friend
    one: Shared an umbrella with me once
    other: Still has my umbrella
  - kind: friend
    one: Took the blame for my broken window
    other: Owes me for a certain window
  - kind: friend
    one: Always packs a spare lunch, by chance
    other: I get up at five to make that spare lunch
  - kind: friend
    one: We were locked in the gym store all day
    other: We never speak of the gym store
  - kind: friend
    one: Is coaching me in how to be popular
    other: My most hopeless pupil
  - kind: friend
    one: Saw me cry and told nobody
    other: Is softer than anyone thinks
  - kind: friend
    one: My pen pal, and nothing like the letters
    other: My pen pal; I exaggerated a little
  - kind: friend
    one: Wakes me up at our train stop
    other: Sleeps on my shoulder on the train
  - kind: friend
    one: We are raising a secret cat together
    other: Gave our secret cat a stupid name
  - kind: friend
    one: My three-legged race partner
    other: Dragged me over the finish line
  - kind: friend
    one: The only one who laughs at my jokes
    other: I did not know they were jokes
  - kind: friend
    one: Talked me into joining a doomed club
    other: The only other member of my club
  - kind: friend
    one: Taught me to ride a bicycle, last week
    other: I let go of the saddle and never said
  - kind: friend
    one: Saves me a seat, even on empty buses
    other: Always looks so surprised by the seat
  - kind: friend
    one: We shared a cot at the hospital
    other: Has been stealing my blanket since birth
  - kind: friend
    one: Knows what is under my fringe
    other: I swore never to mention the eyebrows
  - kind: friend
    one: Found my brace in the school bins
    other: Owes me for an hour in the bins
  - kind: friend
    one: Cut my hair when I asked, sadly
    other: Forgave me for the haircut, mostly
  - kind: friend
    one: We are writing a novel in the margins
    other: Keeps killing off my best characters
  - kind: friend
    one: Carried me to the nurse’s office
    other: Is a great deal heavier than expected
  - kind: friend
    one: My lookout, who whistles badly
    other: I cannot whistle, so I say “whistle”
  - kind: friend
    one: Eats the peppers out of my lunch
    other: I hate peppers too, but it’s too late now
  - kind: friend
    one: Rings me in every thunderstorm
    other: Pretends it is me who fears thunder
  - kind: friend
    one: We buried a time capsule together
    other: I dug up our time capsule to edit it
  - kind: friend
    one: Was the front of our pantomime horse
    other: Was the back of the horse, and steered
  - kind: friend
    one: Translates what I mean for the teachers
    other: Means well. I do the apologies
  - kind: friend
    one: Came to my recital when nobody else did
    other: I was only sheltering from the rain
  - kind: friend
    one: Lends me shoes whenever mine go missing
    other: Has six pairs of my shoes
  - kind: friend
    one: We got lost in Kyoto for nine hours
    other: Was holding the map of Nara
  - kind: friend
    one: Believes I am destined for greatness
    other: Will need a manager, and I am ready
  - kind: friend
    one: Reads my horoscope to me, with edits
    other: I leave out the worrying parts
  - kind: friend
    one: Passes me notes folded into frogs
    other: Has kept every one of my frogs
  - kind: friend
    one: My alibi for most of last term
    other: I have been told we went fishing a lot
  - kind: friend
    one: We split the last prize at the festival
    other: Has our goldfish on alternate weekends
  - kind: friend
    one: Tastes everything that I bake
    other: I have survived eleven cakes so far
  - kind: friend
    one: Stood up for me, on a desk
    other: Was worth the week of detention
  - kind: friend
    one: We both failed the same test, twice
    other: My comrade of the Saturday retakes
  - kind: friend
    one: Always knows when I need a pudding
    other: Can be mended with one pudding
  - kind: friend
    one: Draws me as a hero in the textbook
    other: Makes a very good model when asleep
  - kind: friend
    one: Holds my place in the bread queue
    other: Pays me one bun a week, and respect
  - kind: friend
    one: Went into the haunted house first
    other: Left nail marks in my arm. They itch
  - kind: friend
    one: Was my rival until we forgot why
    other: I remember why, but I’m having fun
  - kind: friend
    one: Our mothers decided we were friends
    other: Our mothers were right, annoyingly
  - kind: friend
    one: Shares one pair of earphones with me
    other: I have only ever heard the left half
  - kind: friend
    one: Waters my plant and tells it my news
    other: I have replaced that plant three times
  - kind: friend
    one: Gave me half of a lucky charm
    other: I think I kept the lucky half
  - kind: friend
    one: Sings the low part at karaoke
    other: Sings the high part, and should not
  - kind: friend
    one: Talked me down from the diving board
    other: I brought sandwiches up on the third hour
  - kind: friend
    one: Rehearses my big speeches with me
    other: I have played a crush, a dad and a bear
  - kind: friend
    one: Sewed my button back on, with me in it
    other: Would not hold still, and bears the scar
  - kind: friend
    one: Knows my real middle-school nickname
    other: I am saving the nickname for the wedding
  - kind: friend
    one: We run the lost property office
    other: Keeps trying on the lost property
  - kind: friend
    one: Waits at the corner, however late I am
    other: I always name a time half an hour early
  - kind: friend
    one: Caught the same cold, out of loyalty
    other: Sneezed on me, and calls it loyalty
  - kind: friend
    one: Is teaching me to be less frightening
    other: Can now smile without clearing a room
  - kind: friend
    one: We came joint last in the marathon
    other: Stopped with me to look at a dog
  - kind: friend
    one: Sent me my only New Year’s card
    other: Framed a card that I sent to everyone
  - kind: friend
    one: Hid me in a cello case once
    other: Has never explained the cello case
  - kind: friend
    one: Finishes my sentences, wrongly
    other: I always know just what comes next
  - kind: friend
    one: We saw something odd over the pool
    other: It was a kite, but I love our meetings
  - kind: friend
    one: My partner in the lab, and in the fire
    other: Said to add just a little more
  - kind: enemy
    one: Took the last melon bread, smiling
    other: Is still going on about some bread
  - kind: enemy
    one: Ran into me at a corner and blamed me
    other: Came round that corner far too fast
  - kind: enemy
    one: Gave me the nickname that stuck
    other: Cannot take an affectionate nickname
  - kind: enemy
    one: Has the window seat that should be mine
    other: Glares at me all through every lesson
  - kind: enemy
    one: Read my diary aloud
    other: I honestly thought it was the set text
  - kind: enemy
    one: Never turns up for cleaning duty
    other: Reported me over one unswept floor
  - kind: enemy
    one: Keeps getting my name wrong
    other: I get the name wrong on purpose
  - kind: enemy
    one: Called my festival idea “brave”
    other: Made us all dress as vegetables
  - kind: enemy
    one: Returned my comic with the ending spoiled
    other: Lent me a comic and wants it back ironed
  - kind: enemy
    one: Sat on my clay model of Mount Fuji
    other: It looked exactly like a stool
  - kind: enemy
    one: Hums all the way through every exam
    other: Has a pencil that squeaks on purpose
  - kind: enemy
    one: Beat me to class pet duty
    other: The rabbit simply likes me better
  - kind: enemy
    one: Told everyone how the trick was done
    other: Sawed my school bag in half
  - kind: enemy
    one: Put me in goal without asking
    other: Let in nine, and waved at one of them
  - kind: enemy
    one: Wore my exact outfit to the festival
    other: Wore my outfit, and wore it worse
  - kind: enemy
    one: Corrects my grammar during arguments
    other: Could of just listened to me
  - kind: enemy
    one: Blinked in our class photo, at me
    other: I had something in my eye. It was rage
  - kind: enemy
    one: Voted against me, with both hands
    other: Promised us a pool, and has no pool
  - kind: enemy
    one: Borrowed my bicycle and returned a bell
    other: The river came out of nowhere
  - kind: enemy
    one: Is adored by my own grandmother
    other: I only carried the shopping in
  - kind: enemy
    one: Picked me last, after the caretaker
    other: The caretaker has a wonderful serve
  - kind: enemy
    one: Drew a moustache on my self-portrait
    other: I improved a painting, and got no thanks
  - kind: enemy
    one: Got the solo by coughing at me
    other: Took my cough drop and my good name
  - kind: enemy
    one: Sold my lunch while I was holding it
    other: Got a very fair share of the profit
  - kind: enemy
    one: Woke me in class by cheering
    other: Snored through my whole presentation
  - kind: enemy
    one: Calls me “little one”. We are level
    other: Stands on tiptoe whenever I pass
  - kind: enemy
    one: Let the relay baton fall, and me
    other: Handed me a leek instead of the baton
  - kind: enemy
    one: Reviewed my poem in the school paper
    other: Rhymed “love” with “love”, four times
  - kind: enemy
    one: Has trained a crow to follow me
    other: I fed one crow, one time
  - kind: enemy
    one: Took my umbrella and left a worse one
    other: All clear umbrellas look the same
  - kind: enemy
    one: Pulled the curtain on my big speech
    other: The speech was in its fortieth minute
  - kind: enemy
    one: Told me it was a costume day
    other: I never dreamed there would be a lobster
  - kind: enemy
    one: Keeps moving my desk, an inch a day
    other: Is slowly annexing my side of the room
  - kind: enemy
    one: Laughed when I bowed to a postbox
    other: Bowed to a postbox. I am only human
  - kind: enemy
    one: Snores, and denied it all school trip
    other: Recorded me, and made it a ringtone
  - kind: enemy
    one: Won my goldfish off me at cards
    other: Still visits my goldfish without asking
  - kind: enemy
    one: Gave away my hiding place, by waving
    other: I was being friendly to a hedge
  - kind: enemy
    one: Sneezed on my 4,000 dominoes
    other: Built dominoes right beside the daisies
  - kind: enemy
    one: Said my dog looks like me
    other: Cannot take a compliment, nor can the dog
  - kind: enemy
    one: Asked for homework, just before the bell
    other: Groaned at me in front of the whole class
  - kind: nemesis
    one: Beats me by one mark in every test
    other: I study all night to stay one mark ahead
  - kind: nemesis
    one: Our families have feuded for 300 years
    other: Their ancestor started it
  - kind: nemesis
    one: Stole my part in the school play
    other: Was born to be my understudy
  - kind: nemesis
    one: Kicked over my sandcastle in nursery
    other: That sandcastle was on my land
  - kind: nemesis
    one: Our score stands at 99 wins each
    other: It is 100 to 98, and we both know it
  - kind: nemesis
    one: We were born the same day; I was first
    other: Has been gloating over six minutes
  - kind: nemesis
    one: Runs the noodle shop facing ours
    other: Their family stole our broth in 1962
  - kind: nemesis
    one: Swore to defeat me, at my own party
    other: I brought a present and a challenge
  - kind: nemesis
    one: Wants my club’s room for storage
    other: Has a whole room for a club of one
  - kind: nemesis
    one: A fortune teller warned me of this one
    other: I paid that fortune teller
  - kind: nemesis
    one: Trained under my master, and left
    other: Our master liked me best, and said so
  - kind: nemesis
    one: Runs against me in every election
    other: I do not even want to be milk monitor
  - kind: nemesis
    one: Has copied my signature pose
    other: I was pointing at the sky years earlier
  - kind: nemesis
    one: Gets to school first, however early I am
    other: I have started bringing a tent
  - kind: nemesis
    one: Broke my record and sent me flowers
    other: Sent my flowers back, pressed flat
  - kind: nemesis
    one: Unmasked me at the masked ball
    other: Was wearing a name tag
  - kind: nemesis
    one: We duel at dawn, when either wakes up
    other: Has overslept for five duels running
  - kind: nemesis
    one: Holds the top score on my machine
    other: I put in the initials L, O and L
  - kind: nemesis
    one: Laughs from high places when I fail
    other: It takes ages to climb up there
  - kind: nemesis
    one: Bought the last ticket, and did not go
    other: I keep that ticket in a frame
  - kind: nemesis
    one: Is the villain of my autobiography
    other: I have read it, and I am the best part
  - kind: nemesis
    one: Grew a bigger pumpkin, by night
    other: Sings to pumpkins, which is cheating
  - kind: nemesis
    one: Left me on the Ferris wheel all evening
    other: Said it would be nice to get some space
  - kind: nemesis
    one: Knows my one weakness, and owns one
    other: I bring my hamster everywhere, in case
  - kind: nemesis
    one: Has a portrait of me, full of darts
    other: Signed the portrait that I throw darts at
  - kind: nemesis
    one: Ended my unbeaten run at cards
    other: I was not told we were playing
  - kind: nemesis
    one: Does not remember our fateful duel
    other: Keeps glaring. Have we met?
  - kind: nemesis
    one: Turned my own fan club against me
    other: I merely offered them better biscuits
  - kind: nemesis
    one: We each have half of one trophy
    other: Got the half with the handles
  - kind: nemesis
    one: Transferred here purely to beat me
    other: This is the third school I have tried
  - kind: nemesis
    one: Saved my life, and mentions it daily
    other: It was a deep puddle, and I want thanks
  - kind: nemesis
    one: Answers every question just before me
    other: I put my hand up first and think later
  - kind: nemesis
    one: Cast me as the tree, two years running
    other: Upstaged my whole play, as a tree
  - kind: significant other
    one: We have very nearly held hands
    other: Three months, and I still can’t say hello
  - kind: significant other
    one: We are only pretending to go out
    other: I have stopped pretending
  - kind: significant other
    one: Confessed to me in front of the whole gym
    other: I did not know the microphone was on
  - kind: significant other
    one: I said yes by accident, and don’t mind
    other: Said yes before I finished asking
  - kind: significant other
    one: Walks me home, and lives the other way
    other: I have said that I live nearby
  - kind: significant other
    one: Knitted me a scarf four metres long
    other: I did not know how to stop knitting
  - kind: significant other
    one: We swap a diary every morning
    other: Writes three pages; I draw a cat
  - kind: significant other
    one: Got my letter, meant for someone else
    other: Wrote me the loveliest letter
  - kind: significant other
    one: We argue daily, at a time we agreed
    other: I make notes so that we never run out
  - kind: significant other
    one: Won me a bear bigger than my room
    other: That bear cost me a year’s pocket money
  - kind: significant other
    one: Confessed during the fireworks, I think
    other: I will say it again when it’s quieter
  - kind: significant other
    one: We are a secret that everyone knows
    other: Nobody suspects a thing
  - kind: significant other
    one: Calls me by my first name, in a whisper
    other: I practised that name for a month
  - kind: significant other
    one: Gave me chocolate, “left over”
    other: It took six tries to make that chocolate
  - kind: significant other
    one: We have had one date, with both our dads
    other: Our dads are now inseparable
  - kind: significant other
    one: Asked me out in a formal challenge
    other: I won, so we go to the aquarium
  - kind: significant other
    one: Goes red whenever I say good morning
    other: Says good morning with no warning at all
  - kind: significant other
    one: We met reaching for the same book
    other: I never wanted a book about drains
  - kind: significant other
    one: Caught me when I fell off the stage
    other: I was only carrying a mattress past
  - kind: significant other
    one: Waves until my train is out of sight
    other: Waves back until the tunnel, I checked
  - kind: significant other
    one: Keeps my photo in a maths book
    other: Is the reason I am failing maths
  - kind: significant other
    one: We wrote our names under one umbrella
    other: I used the permanent marker by mistake

# Transformed selves, for --variant maho. A new character has the first attack.
maho:
  - name: Pledge Knight Lily
    virtue: honor
    sequence: A red thread loops my finger and knots itself into armour
    attacks: [Pinky Swear Shield]
  - name: Lantern Guardian Dawn
    virtue: honor
    sequence: A hundred paper lanterns rise, and I step out of the last
    attacks: [First Light Verdict]
  - name: Sacred Bell Suzuran
    virtue: honor
    sequence: One clear chime, and my uniform falls into shrine robes
    attacks: [Ringing Rebuke]
  - name: Phantom Fox Trick
    virtue: cunning
    sequence: I put a leaf on my head and vanish in violet smoke
    attacks: [Nine-Tail Switcheroo]
  - name: Midnight Joker
    virtue: cunning
    sequence: A pack of cards swirls round me and deals me a cape
    attacks: [Fifty-Two Pickup]
  - name: Sugar Witch Parfait
    virtue: cunning
    sequence: I am piped into my costume from the boots up
    attacks: [Sticky Toffee Trap]
  - name: Oracle Moonglass
    virtue: discernment
    sequence: My reflection climbs out of a puddle and we trade places
    attacks: [True Face Mirror]
  - name: Bookmark Sage Shiori
    virtue: discernment
    sequence: Pages storm from my bag and fold into wings
    attacks: [Spoiler Beam]
  - name: Stargazer Vega
    virtue: discernment
    sequence: Seven stars land on me and join up, dot to dot
    attacks: [Constellation Lock]
  - name: Blazing Heart Phoenix
    virtue: passion
    sequence: I blush so hard that I catch fire, in a good way
    attacks: [Burning Confession]
  - name: Thunder Diva Forte
    virtue: passion
    sequence: I hit a high note and lightning hands me a microphone
    attacks: [Encore Shockwave]
  - name: Summer Spark Hanabi
    virtue: passion
    sequence: I go up like a rocket and come down in sequins
    attacks: [Grand Finale Burst]
  - name: Rose Regent
    virtue: style
    sequence: A staircase appears, and I take my time descending it
    attacks: [Thousand Petal Dismissal]
  - name: Velvet Masquerade
    virtue: style
    sequence: The lights go out, and one spotlight finds me on a lamp post
    attacks: [Curtain Call Cutter]
  - name: Ribbon Marshal Chic
    virtue: style
    sequence: Forty metres of ribbon, and every bow is perfect
    attacks: [Gift Wrap Bind]
  - name: Prism Angel Aurora
    virtue: beauty
    sequence: I turn once, slowly, through all seven colours
    attacks: [Dazzle Cascade]
  - name: Pearl Tide Marina
    virtue: beauty
    sequence: A giant shell closes on me and opens to harp music
    attacks: [Bubble Wink Barrage]
  - name: Snow Crystal Noel
    virtue: beauty
    sequence: Frost draws lace all over me, and then a crown
    attacks: [Diamond Dust Sigh]
  - name: Comet Striker
    virtue: prowess
    sequence: I run until my shoes spark and my scarf becomes a tail
    attacks: [Meteor Drop Kick]
  - name: Tiger Lily Brave
    virtue: prowess
    sequence: I backflip through a hoop of flowers and land in stripes
    attacks: [Pouncing Petal Punch]
  - name: Mochi Hammer Luna
    virtue: prowess
    sequence: Moon rabbits pit-stop me into costume in two seconds
    attacks: [Full Moon Mallet]

# Machines, for --variant mecha, with an attack for each level.
mecha:
  - name: Iron Prefect
    virtue: honor
    attacks: [Detention Beam, No Running Barrier, Final Warning Cannon]
  - name: Oathkeeper Zero
    virtue: honor
    attacks: [Promise Lance, Unbending Wall, Sunrise Charge]
  - name: Paper Fox Mk II
    virtue: cunning
    attacks: [Decoy Swarm, Origami Snare, Behind You Missile]
  - name: Midnight Truant
    virtue: cunning
    attacks: [Smoke Excuse, Trapdoor Mine, Vanishing Uppercut]
  - name: Owl of Minerva
    virtue: discernment
    attacks: [Red Pen Laser, Weak Point Scan, Checkmate Volley]
  - name: Stargazer Unit 7
    virtue: discernment
    attacks: [Telescope Shot, Forecast Counter, Orbital Full Stop]
  - name: Heartbreaker GX
    virtue: passion
    attacks: [Rocket Handshake, Blush Overdrive, Confession Cannon]
  - name: Great Daruma
    virtue: passion
    attacks: [Get Up Again Slam, Burning Stare, Wish Come True Bomb]
  - name: Rose Chevalier
    virtue: style
    attacks: [Thorn Rapier, Cape Cyclone, Standing Ovation]
  - name: Grand Maestro
    virtue: style
    attacks: [Baton Flick, Brass Barrage, Crashing Finale]
  - name: Crystal Swan
    virtue: beauty
    attacks: [Mirror Wing Flash, Feather Waltz, Swan Song]
  - name: Sakura Seraph
    virtue: beauty
    attacks: [Petal Storm, Halo Hoop, Full Bloom Ray]
  - name: Yokozuna King
    virtue: prowess
    attacks: [Hundred Hand Slap, Earthquake Stomp, Ring Out Throw]
  - name: Home Run Titan
    virtue: prowess
    attacks: [Fastball Fist, Sliding Tackle, Grand Slam Swing]
