# The words that rolled girls, the six playbooks and the Witch table are made from.
# Add, change or remove entries freely; every list needs at least one.
kind: soulgem-words
format: 1

family_names: [
  Akamine, Amagai, Aoyagi, Arisaka, Asagiri, Chigusa, Ebisawa, Enomoto, Fujisaki, Fukami,
  Furuya, Hanabusa, Hasumi, Hatano, Hirose, Horie, Hoshikawa, Imaizumi, Inaba, Isurugi,
  Iwase, Kajiura, Kanemaru, Karasuma, Kashiwagi, Kitazume, Kusama, Kitami, Komatsu, Kuwabara,
  Kusunoki, Makabe, Matsuri, Mikage, Mizoguchi, Mochizuki, Morinaga, Nagumo, Nakazato, Narumi,
  Niimi, Nonomiya, Ogata, Okazaki, Oikawa, Saeki, Sasabe, Sawatari, Senoo, Shinkai,
  Shirakawa, Sugita, Suzumura, Tamaoki, Terauchi, Tokiwa, Tsukioka, Uehara, Umezawa, Uchida,
  Wakatsuki, Yabuki, Yanagi, Yoshizumi, Yonezawa, Yuzuki
  ]

# Each tie has two sides: one girl's sheet gets `mine` and the other's gets `hers`.
# {magic} stands for the name of the other girl's magic.
ties:
  - mine: She pulled me out of my first maze. I hate owing her.
    hers: I saved her once. I very nearly kept walking.
  - mine: I told her the contract was worth it.
    hers: I signed because she looked so happy.
  - mine: I took a Grief Seed that was rightly hers.
    hers: She thinks I never saw her take that Grief Seed.
  - mine: She saw me cry and has never mentioned it.
    hers: I saw her cry. I bring a spare bun every day now.
  - mine: I copy everything she does in a fight.
    hers: She thinks I know what I am doing.
  - mine: We were best friends at six. I remember all of it.
    hers: She says we were friends once. I wish I remembered.
  - mine: I would swap my magic for her {magic} tomorrow.
    hers: She envies my magic. She has not seen the bill.
  - mine: I am her alibi, and I am running out of stories.
    hers: She lies to my family for me, rather too well.
  - mine: I check the colour of her gem when she isn’t looking.
    hers: She keeps staring at my gem, so I wear gloves.
  - mine: She made me promise to stop her if she turns.
    hers: I asked her for a dreadful promise. She agreed so fast.
  - mine: We fought over one street for a month. I won.
    hers: We fought over one street for a month. I let her win.
  - mine: Her {magic} once hit me. I say it has healed.
    hers: I hit her by accident, and she still favours that arm.
  - mine: I eat supper at her house more often than at mine.
    hers: My family likes her better. So do I.
  - mine: I froze, and she took the blow meant for me.
    hers: She thinks I shielded her. I only tripped.
  - mine: I tried to talk her out of signing.
    hers: She warned me, and has never said “I told you so”.
  - mine: I ring her at midnight and we say nothing for an hour.
    hers: I cannot sleep until she has rung.
  - mine: The creature says she is the stronger of us.
    hers: The creature says she is the stronger of us. Why tell me?
  - mine: We trained under the same girl. I still look for her.
    hers: I know what became of our teacher. She must not.
  - mine: I read one page of her diary. It was about me.
    hers: I left my diary where she would find it.
  - mine: She is the only one who can make me laugh mid-battle.
    hers: I save my best jokes for when her gem looks dark.
  - mine: I do her homework while she covers my patrol.
    hers: I take her patrols. I tell her they are quiet.
  - mine: I met her in a dream, the night before she arrived.
    hers: She knew my name before I gave it.
  - mine: I think my wish took something from her.
    hers: My luck ran out the day she signed. She is so kind about it.
  - mine: We are cousins, and I am the bad example.
    hers: We are cousins. I am sick of being the good one.
  - mine: She keeps a letter for my family, in case a Witch wins.
    hers: I was not meant to open her letter yet.
  - mine: I let a familiar go, and it found her street.
    hers: She sat up all night with me after the attack.
  - mine: I gave her a silly battle name, and it stuck.
    hers: She gave me my first nickname. I pretend to hate it.
  - mine: We signed on the same night. I went first.
    hers: We signed on the same night. I nearly ran.
  - mine: I feel safe only when I can see her {magic}.
    hers: She fights close beside me. I overspend to impress her.
  - mine: She has a coat of mine. It is my excuse to visit.
    hers: If I give back her coat, she may stop coming round.
  - mine: I told her a false wish, a nobler one.
    hers: Her wish was so noble that I dare not tell her mine.
  - mine: We have tickets for a concert next summer. I bought them.
    hers: She makes plans for next summer. I play along.
  - mine: I taught her to land. I have not told her I learnt last week.
    hers: She taught me to land, as if she had been born flying.
  - mine: She walks me home, though she lives the other way.
    hers: I walk her home. Something has been following her.
  - mine: I broke her umbrella on a familiar and owe her a new one.
    hers: She owes me an umbrella. I prefer sharing hers.
  - mine: I beat her in every test but the one that matters.
    hers: She gets the marks. I get her out of mazes.
  - mine: The creature offered me her place, if she should fall.
    hers: She has been much too nice to me lately.
  - mine: I cut her fringe. We do not speak of it.
    hers: She cut my fringe, and I let her. That is trust.
  - mine: I saw her in a maze mirror, with no face.
    hers: She saw something in a mirror and hugged me for a full minute.
  - mine: I hold the spare key to her house.
    hers: I gave her a key so that someone will feed the cat.
  - mine: I was unkind to her for years before either of us signed.
    hers: She used to hide my shoes. Now she guards my back.
  - mine: I left her behind once. I ran a whole street.
    hers: She came back for me. I never ask how far she got.
  - mine: I swapped our gems for a joke, and she stopped breathing.
    hers: I lost ten minutes once. She has not joked since.
  - mine: I count her as my rival. It gets me up in the morning.
    hers: She glares at me so. I only want to have lunch.
  - mine: Our mothers are friends and think we are at chess club.
    hers: We had to learn chess for our alibi. She cheats.
  - mine: I mend her costume. I know how near the blows came.
    hers: She sews up my costume and sighs at every hole.
  - mine: I slip my Grief Seeds into her bag.
    hers: I keep finding Grief Seeds. I must be very lucky.
  - mine: She is the first person I told.
    hers: She told me everything, and I laughed. Then I signed.
  - mine: I think she is the best of us.
    hers: She looks at me as if I were good. It is exhausting.
  - mine: I beat a Witch that she was trying to talk to.
    hers: I had nearly got through to that Witch. She struck anyway.
  - mine: We share a desk and pass notes in a code of my own.
    hers: I have never cracked her code. I just write “yes”.
  - mine: I carried her three miles home in the snow.
    hers: I woke in my own bed, wearing her scarf.
  - mine: She knows where I go on Sundays.
    hers: I followed her one Sunday. I wish I had not.
  - mine: I told her that I am never scared.
    hers: I can hear her teeth chatter, so I hum.
  - mine: We buried a tin, to dig up when we are twenty.
    hers: I dug up our tin, to add a goodbye.
  - mine: Her {magic} is the loveliest thing I ever saw.
    hers: She claps when I cast. I have started adding flourishes.
  - mine: Her {magic} frightens me more than any Witch.
    hers: She flinches when I transform.
  - mine: I was there when she wished. I could have spoken.
    hers: She held my coat while I signed.
  - mine: I am teaching her to ride a bicycle, in secret.
    hers: I can leap a clock tower, but she has to hold my saddle.
  - mine: I owe her eleven melon buns.
    hers: I keep her in debt so that she has to stay alive.
  - mine: I reported her for sneaking out, before I knew.
    hers: She got me grounded on the night I was needed most.
  - mine: She calls me captain. I never asked for that.
    hers: Somebody has to be to blame, so I call her captain.
  - mine: I know that her family is moving away in spring.
    hers: She goes quiet whenever I mention next term.
  - mine: We fell out over something small. I forget what.
    hers: We fell out, and I remember every word.
  - mine: I take a photograph of her every day, to be sure.
    hers: She has a hundred pictures of me and none of herself.
  - mine: I pretended to need rescuing, to cheer her up.
    hers: Rescuing her was the one good thing I have done.
  - mine: She gave me half of a lucky coin.
    hers: I gave her the lucky half.
  - mine: I think the creature likes her best.
    hers: The creature sleeps on my bed. She is welcome to it.
  - mine: I heard a Witch call her by name.
    hers: She asked if I had ever known a Witch. I said no.
  - mine: We have a signal for “run”. I have never used it.
    hers: We have a signal for “run”. I will not obey it.
  - mine: I read to her when she cannot face the dark.
    hers: I know how the book ends, but I like her voices.
  - mine: Her little brother thinks I am a superhero.
    hers: My brother saw her fly. He thinks that I am boring.
  - mine: I told everyone that I beat the Witch she beat.
    hers: She took the credit. She needed it more.
  - mine: I always bring two flasks of tea on patrol.
    hers: Her tea is dreadful. I drink every drop.
  - mine: She found me in the boiler room on my worst day.
    hers: I went to the boiler room to cry, and it was taken.
  - mine: I have a plan for beating her, should it come to that.
    hers: I found her plan for beating me, and corrected it.
  - mine: We were born in one ward on one night.
    hers: We share a birthday. I doubt that we will share many more.
  - mine: I trust her nose for Witches over any gem.
    hers: I can find Witches because they have begun to feel like home.
  - mine: She lent me her notes for the month I missed.
    hers: I wrote her notes out twice. It kept me from worrying.
  - mine: I made her swear off magic for a week.
    hers: I promised her a week without magic. I lasted a day.
  - mine: She is the only one who uses my baby name.
    hers: I knew her when she was afraid of geese.
  - mine: I told the creature her secret, in trade for mine.
    hers: The creature knows a thing that I told only her.
  - mine: We are the whole of the astronomy club.
    hers: I joined her club for the roof key, and stayed for her.
  - mine: I shut a maze door with her on the wrong side.
    hers: I told her to shut that door. I did not think she would.
  - mine: I plait her hair before every fight.
    hers: I cannot fight until she has done my hair.
  - mine: She thinks my wish was selfish. She is right.
    hers: I called her wish selfish. I wish that I had made it.
  - mine: I am saving up to take her to the seaside.
    hers: She has stopped buying lunch. I am afraid to ask why.
  - mine: I saw her, in a red coat, in a Witch’s picture book.
    hers: She keeps asking whether I ever had a red coat.
  - mine: We adopted a stray together. It likes me best.
    hers: Our cat hisses at me now, more each week.
  - mine: I argue with her so that she stays angry, not sad.
    hers: She picks a fight whenever I am low. Some friend.
  - mine: She took my place in the school play.
    hers: I took her part so that she could sleep.
  - mine: I caught her when her magic failed in mid-air.
    hers: She caught me once. I still feel her grip on my wrist.
  - mine: I write down all that she says, for afterwards.
    hers: She thinks that I am wise. It is mostly song lyrics.
  - mine: I have seen her talk to the creature at night.
    hers: I am bargaining for her. She must not find out.
  - mine: Her gran reads my tea leaves and gives me extra cake.
    hers: Gran read her tea leaves, and then went and lay down.
  - mine: We raced to a Witch. I tripped her.
    hers: She tripped me, and so the trap got her instead.
  - mine: She stood up for me before the whole class.
    hers: I stood up for her once. Now I have to be that person.
  - mine: "I can tell when she lies: she tidies things."
    hers: She keeps asking why my desk is so neat.
  - mine: I borrowed her {magic} for one night, and miss it.
    hers: I lent her my magic. It came back humming her tune.
  - mine: Her {magic} looks just like my old nightmare.
    hers: She asked where my magic gets its shape. I dreamed it.
  - mine: I named her {magic}. She wanted something worse.
    hers: She named my magic. Mine had “Ultra” in it.
  - mine: We take turns to keep watch. I never wake her.
    hers: I only pretend to sleep, so that she has company.
  - mine: I sent her the unsigned note that led her to the creature.
    hers: I am still looking for whoever sent that note. She helps.
  - mine: She visits my grandad more than I do.
    hers: Her grandad thinks that I am her. I have not the heart.
  - mine: I told her that Witches feel nothing.
    hers: She says that Witches feel nothing. I heard one say sorry.
  - mine: I keep a chair for her at lunch. She never comes.
    hers: One day I will sit in that chair. I am working up to it.
  - mine: We spent three days in a maze. It was an hour outside.
    hers: She says that what we said in that maze does not count.
  - mine: I want to be her when I grow up.
    hers: She is four months younger and calls me “miss”.
  - mine: Her father sacked my father.
    hers: I leave groceries on her step, and run.
  - mine: I hid her from her family for a week.
    hers: I lived in her wardrobe for a week. It was the best week.
  - mine: She is the reason I have not given up.
    hers: She says that I keep her going. So I cannot stop.
  - mine: I gave her bad directions, to keep her from a fight.
    hers: She sent me across town, and came home limping.
  - mine: We are writing a guide for the girls who come next.
    hers: She writes our guide. I tear out the worst pages.
  - mine: I laughed at her costume. It just came out.
    hers: She laughed at my costume. Hers has a tail.
  - mine: I know the tune that calms her down.
    hers: She hums my mother’s song. I never taught it to her.
  - mine: I think that she has met me before, many times.
    hers: I know what she will say next, and I do not know how.
  - mine: She owes me one favour, with no questions asked.
    hers: I owe her a favour. I dread the day.
  - mine: I forged her sick notes until the school sent flowers.
    hers: Thanks to her, the school thinks I have had mumps twice.
  - mine: We planted a pear tree. It takes seven years to fruit.
    hers: I water our tree when she forgets. She never forgets.
  - mine: I did not come the one time that she called.
    hers: I rang her once, by mistake. She keeps apologising.
  - mine: I asked the creature to leave her alone.
    hers: The creature said that she had recommended me.
  - mine: She sees me home by the light of her {magic}.
    hers: She is afraid of the dark, so I waste magic on it.
  - mine: I won her a plush rabbit with a little magic.
    hers: She darkened her gem to win me a toy. I could shake her.
  - mine: I have forgiven her, and it annoys us both.
    hers: I wish that she would shout at me and be done.
  - mine: We dance badly on the station roof after every win.
    hers: I fight for the dancing afterwards.
  - mine: I found her name carved in a very old maze.
    hers: She has started asking how old I really am.
  - mine: She is my emergency contact.
    hers: The hospital rang me. That is how I learnt we were friends.
  - mine: I finish her sentences, usually wrongly.
    hers: I let her finish my sentences. Hers end more happily.
  - mine: I leave my window open for her every night.
    hers: I sit on her roof most nights. I have never gone in.
  - mine: We drew lots for the last Grief Seed. I rigged it to lose.
    hers: I won our last Grief Seed. I had rigged it to lose.
  - mine: I tell her one true thing each day.
    hers: She tells me one true thing a day. Yesterday she skipped.
  - mine: I am learning her recipes, in case her family needs them.
    hers: She has taken a sudden interest in my dumplings.

# For a girl whom another player has already written a tie to.
replies:
  - She has made up her mind about me. She is half right.
  - I know what she says about us. I remember it differently.
  - She matters more to me than I let her see.
  - I trust her with my back, but not yet with my wish.
  - Whatever is between us, I would go into any maze for her.
  - I would put it more kindly, but she is not wrong.
  - I act as if it were nothing. I think of it daily.
  - I have a speech ready for her. It keeps getting longer.
  - She is the one I look for first when the maze clears.
  - I have not decided whether to thank her.

# For a girl who comes with a wish of her own: these suit any wish.
any_wish:
  stings:
    - It came true to the letter. I should have chosen other letters.
    - Somebody else is paying for it, and I have found out who.
    - It would have happened anyway, a week later.
    - I had one wish, and I thought of the right one the next morning.
    - It wears off a little whenever I stop fighting.
    - I got just what I asked for, and I feel nothing at all.
  powers:
    - name: Second Wish
      power: I make small, brief copies of my miracle and throw them.
    - name: Wishbone
      power: My bow fires arrows made of what I wanted most.
    - name: Birthday Candles
      power: I blow out a flame, and one thing near me comes undone.
    - name: Falling Star
      power: I call down the star that I wished on.
    - name: Wishing Well
      power: I drop a coin, and deep water opens where it lands.
    - name: Promise Ribbon
      power: My ribbons hold as fast as I hold to my wish.

# The Witches that are rolled. The first six are also the Wishgranter's table, one for each face
# of a die. `law` is how her labyrinth works, and `heart` is what can still reach her.
witches:
  - name: The Hostess
    wish: That the party would never end
    maze: A tea table a mile long
    familiars: Spoons in aprons
    portrait: teapot
    law: Every chair has your name on it, and none will let you rise.
    heart: A guest who thanks her and says good night
    entropy: 6
  - name: The Seamstress
    wish: To hold her family together
    maze: Rooms sewn shut
    familiars: Pincushion mice
    portrait: spool
    law: Stand close to a friend and you are stitched to her.
    heart: Cutting one thread, gently, where she can see
    entropy: 7
  - name: The Prizewinner
    wish: Always to come top
    maze: Stairs that only go up
    familiars: Clapping gloves
    portrait: trophy
    law: Whoever is last on the stairs begins to fade.
    heart: Someone who loses to her and does not mind
    entropy: 8
  - name: The Sleeper
    wish: For five more minutes
    maze: A sea of bedclothes
    familiars: Gagged alarm clocks
    portrait: clock
    law: Each yawn costs an hour in the world outside.
    heart: One good reason to get up tomorrow
    entropy: 6
  - name: The Correspondent
    wish: For one reply
    maze: A post office in the rain
    familiars: Envelope gulls
    portrait: letter
    law: Whatever you say aloud is posted to the wrong person.
    heart: An answer, in anyone’s handwriting
    entropy: 7
  - name: The Gardener
    wish: That nothing would wilt
    maze: A hothouse of glass roses
    familiars: Strutting shears
    portrait: rose
    law: Whatever keeps still for a breath turns to glass.
    heart: A real flower, a little past its best
    entropy: 7
  - name: The Songbird
    wish: To be kept safe
    maze: Cages within cages
    familiars: Keys with no teeth
    portrait: cage
    law: Every door that you open leads further in.
    heart: A door held open, with no one pushing
    entropy: 8
  - name: The Beauty
    wish: To be like the other girls
    maze: A ballroom of mirrors
    familiars: Powder-puff moths
    portrait: mirror
    law: Your reflection leaves, and joins her side.
    heart: Being told what she used to look like
    entropy: 8
  - name: The Watcher
    wish: That he would find his way home
    maze: A street of lit windows
    familiars: Dripping wax dogs
    portrait: candle
    law: The way out is whichever window is dark.
    heart: An offer to take the next watch
    entropy: 9
  - name: The Mourner
    wish: Never to cry again
    maze: A town where it rains upward
    familiars: Empty wellingtons
    portrait: umbrella
    law: The water rises whenever someone says “I’m fine”.
    heart: Somebody else’s honest tears
    entropy: 7
  - name: The Reader
    wish: To skip to the happy ending
    maze: A library of last pages
    familiars: Bookmark snakes
    portrait: book
    law: Things happen first, and their causes come after.
    heart: Her own story, told from the start
    entropy: 9
  - name: The Jester
    wish: To make everybody laugh
    maze: A circus with no way out
    familiars: Wind-up teeth
    portrait: mask
    law: Nobody can say a serious thing, except in rhyme.
    heart: An audience that asks if she is all right
    entropy: 6

# {subject} stands for what a girl's wish is about; {Subject} starts a sentence. It is a person
# for the Guardian, a pursuit for the Prodigy, a group for the Wallflower, a place for the Keeper,
# a question for the Seeker and a foe for the Rebel. Each of the `girls` has her own; the
# playbook's `subject` serves its printed suggestions and any concept that a player wrote.
# A wish keeps its own stings (what lies beneath) and powers, so the three belong together.
# `hate` is the playbook's usual number of Hate boxes; `in_hate` and `in_horror` are how she acts.
# A playbook prints the first three of each list, so keep those to one line. It also prints four
# names, and the three shortest of the first ten concepts.
playbooks:
  guardian:
    title: The Guardian
    motto: You spent your one wish on somebody else.
    subject: my best friend
    hate: 1
    names: [
      Akane, Chihiro, Haruka, Izumi, Kaho, Koharu, Megumi, Nagisa, Nodoka, Riko, Sachi, Tomoe,
      Wakana, Yoriko, Yuzu, Hotaru
      ]
    lives:
      - I cook, fetch and remember things for everyone I love.
      - School, errands, visiting hours, homework on the bus.
      - I am the one people ring at two in the morning.
      - I keep a list of other people’s worries. It has an index.
    manners:
      - I ask if you have eaten.
      - I always walk on the traffic side.
      - I say “I’m fine” before you ask.
      - I count heads at every door.
      - I apologise to furniture.
      - I give away the bigger half.
      - I scold because I care.
      - I carry plasters in three sizes.
    in_hate:
      - I go for whoever let it happen, and I do not stop.
      - I shout at the very people I was protecting.
      - I throw myself at the danger so that nobody else can.
    in_horror:
      - I say that all is well and start making sandwiches.
      - I run home to check that everyone is breathing.
      - I tell a kind lie, then another to hold it up.
    hopes:
      - To hear {subject} laugh the old way.
      - One whole day when nobody needs me.
      - To be asked, just once, how I am.
      - To tell {subject} the truth and be forgiven.
      - To train as a nurse and mend people the slow way.
      - A trip to the sea with {subject}, and no phone.
      - To get every one of us to graduation.
      - To find out what I would have wished for myself.
    wishes:
      - wish: That {subject} would never be hurt again.
        stings:
          - Every bump and tumble comes to me instead. I blame netball.
          - It lands on strangers instead. I keep the newspaper cuttings.
        powers:
          - name: Paper Armour
            power: I fold shields out of get-well cards.
          - name: Red Thread
            power: I stitch any wound shut with a thread from my own sleeve.
      - wish: That {subject} would always come home.
        stings:
          - Now {subject} cannot get past the end of our street.
          - Every night {subject} comes home. I am no longer sure from where.
        powers:
          - name: Porch Light
            power: My lantern opens a road home from anywhere.
          - name: Homing Swifts
            power: I loose paper swifts that carry people out of danger.
      - wish: That {subject} would be happy.
        stings:
          - It worked. A happy life turns out not to have me in it.
          - At the funeral, {subject} could not stop smiling.
        powers:
          - name: Pocket Sun
            power: I throw small suns that melt whatever is cruel.
          - name: Fair Weather
            power: Under my parasol it is always a mild day in May.
      - wish: That {subject} could have all my spare strength.
        stings:
          - "{Subject} paces all night now, and cannot sit through a meal."
          - I do the sleeping for two now. Last week I lost Tuesday.
        powers:
          - name: Lullaby
            power: I hum, and anything with eyes must close them.
          - name: Eiderdown
            power: I call up quilts that smother blasts and break falls.
      - wish: That {subject} would always need me.
        stings:
          - I meant it kindly. Now {subject} will not eat until I am there.
          - "{Subject} waits by the door all day. Part of me is pleased."
        powers:
          - name: Apron Strings
            power: My ribbons catch, carry and never let go.
          - name: Helping Hands
            power: A dozen white gloves do whatever I would do.
      - wish: That {subject} would forget the worst day.
        stings:
          - It was also the day we grew close. Now I get polite looks.
          - The memory had to live somewhere. I dream it every night.
        powers:
          - name: Clean Slate
            power: I rub things out of the world with a blackboard duster.
          - name: First Snow
            power: My snow hushes and hides all that it settles on.
      - wish: That {subject} would never be afraid.
        stings:
          - Not of traffic, or heights, or fire. I dare not look away.
          - The fear moved out and grew legs. I think I fought it on Friday.
        powers:
          - name: Night Light
            power: Nothing dreadful can cross the edge of my glow.
          - name: Lionheart
            power: My old toy lion grows as big as a bus.
      - wish: More time for {subject}.
        stings:
          - I never asked whose. I found my first grey hair on Monday.
          - It is borrowed from the neighbours. Their clocks all run fast.
        powers:
          - name: Spare Minutes
            power: I snip seconds from my day and hand them to friends.
          - name: Slow Candle
            power: While my candle burns, nothing near it gets worse.
    girls:
      - concept: The eldest of five
        life: I pack five lunches and usually forget my own.
        subject: my littlest brother
        look: Someone else’s sticker in my hair.
      - concept: A lighthouse keeper’s girl
        life: Ninety steps up with supper, ninety down with the plates.
        subject: Grandad
        look: Salt-stiff cuffs and a yellow oilskin.
      - concept: The school nurse’s helper
        life: I know who is really ill and who just needs to sit down.
        subject: my best friend
        look: A first-aid armband, ironed daily.
      - concept: A fishing captain’s daughter
        life: I do my homework beside the shipping forecast.
        subject: Dad
        look: A jumper four sizes too big.
      - concept: The healthy twin
        life: I take two sets of notes and visit Ward Six at four.
        subject: my twin
        look: Half of a matching pair of hair slides.
      - concept: A firefighter’s kid sister
        life: I can tell every siren in town apart, even asleep.
        subject: my big brother
        look: A borrowed station cap.
      - concept: The noodle shop’s delivery girl
        life: Forty bowls a night by bicycle, and one cook with a bad back.
        subject: Uncle Gen
        look: Strong calves and a smell of broth.
      - concept: A volunteer at the dog shelter
        life: I walk the ones that nobody else will go near.
        subject: old Biscuit
        look: Paw prints up to the shoulder.
      - concept: A stuntwoman’s daughter
        life: I have watched my mother fall off eleven buildings.
        subject: Mum
        look: Knee pads under my uniform.
      - concept: The baseball team’s manager
        life: I wash the kit, keep the score and hide the X-rays.
        subject: our pitcher
        look: A whistle and a peeling nose.
      - concept: A paper-round regular
        life: I check that one set of curtains opens every morning.
        subject: Mrs Oda at number nine
        look: Inky thumbs and a very loud bell.
      - concept: A night nurse’s daughter
        life: We live in the same flat and talk by fridge magnet.
        subject: Mum
        look: A door key on a bootlace.
      - concept: The reader at the care home
        life: We are on chapter forty of a very long pirate novel.
        subject: the Captain
        look: Pockets full of other people’s toffees.
      - concept: A mountain guide’s niece
        life: I work the radio and count the climbers back in.
        subject: Aunt Rei
        look: Hiking boots with everything.
      - concept: The street’s favourite babysitter
        life: I know nine bedtimes and every monster by name.
        subject: little Sota
        look: Glitter that never washes out.
      - concept: A tightrope walker’s sister
        life: I check the ropes twice, then watch through my fingers.
        subject: my big sister
        look: Chalky hands and one stray sequin.
      - concept: A taxi driver’s navigator
        life: I ride up front on late shifts to keep the driver awake.
        subject: Dad
        look: A flask of tea and a street atlas.
      - concept: A beekeeper’s apprentice
        life: I lift the hives now, and we both pretend it is for practice.
        subject: Gran
        look: A faint smell of smoke and honey.
      - concept: A junior lifeguard
        life: I have blown my whistle for real once. It was for family.
        subject: my cousin
        look: Wet hair and watchful eyes.
      - concept: The family interpreter
        life: I translate the bills, the doctor and the bad news.
        subject: Grandma
        look: A dictionary held shut with a hair tie.
      - concept: A boxer’s little sister
        life: I hold the bucket, the towel and my breath.
        subject: my brother
        look: A gym hoodie down to my knees.
      - concept: A brand-new stepsister
        life: I share a bunk bed with someone who cries very quietly.
        subject: my stepsister
        look: Two friendship bracelets, one ungiven.
      - concept: A young stable hand
        life: I muck out at dawn for a horse too old to earn his hay.
        subject: old Comet
        look: Straw in my socks.
      - concept: An inventor’s daughter
        life: I keep the fire extinguisher and the accounts.
        subject: Papa
        look: One and a half eyebrows.
      - concept: A pop idol’s oldest friend
        life: I get the phone calls after the smiling stops.
        subject: my famous friend
        look: Last year’s tour shirt.
      - concept: The walking-bus leader
        life: I get twelve infants across four roads, twice a day.
        subject: the smallest one
        look: A yellow flag in my satchel.

  prodigy:
    title: The Prodigy
    motto: You wished to shine, and now you cannot stop.
    subject: my art
    hate: 2
    names: [
      Asuka, Ayame, Erika, Hibiki, Kaede, Kanon, Kirara, Maki, Mizuki, Reika, Rinko, Sumire, Suzu,
      Towa, Tsubasa, Yukari
      ]
    lives:
      - Practice before school, practice after, silver every time.
      - My family gave up a great deal for my lessons, and says so.
      - I was a marvel at six. Everyone else has caught up.
      - My week is a timetable with no white squares in it.
    manners:
      - I bow as if you had clapped.
      - I keep score of everything.
      - I never seem to be trying.
      - I stand as straight as a ruler.
      - I call everyone my rival.
      - I give advice nobody ordered.
      - I am gracious, through my teeth.
      - I am early, and let you know it.
    in_hate:
      - I pick the strongest thing in sight and challenge it.
      - I list everyone’s failings, accurately.
      - I smash whatever I was proudest of.
    in_horror:
      - I go and practise until it is untrue.
      - I freeze, like a child who has lost her lines.
      - I announce that I knew all along, and leave.
    hopes:
      - To be terrible at something and love it.
      - To meet someone who can really beat me.
      - One prize that I know I earned.
      - To enjoy {subject} as I did when I was six.
      - To teach beginners, and be kind to them.
      - To hear “well done” with no “but” after it.
      - To beat a Witch so well that it stays beaten.
      - A friend who has never seen me perform.
    wishes:
      - wish: To be the best there is at {subject}.
        stings:
          - I got no better. Everyone who could beat me had an accident.
          - I am the best there will ever be. I have never been so bored.
        powers:
          - name: First Place
            power: I hurl gold medals that always find their mark.
          - name: High Podium
            power: Marble pillars rise wherever I point.
      - wish: Never to make another mistake.
        stings:
          - My hands do it all without me. I only watch.
          - Which means that the cruel thing I told my sister was no mistake.
        powers:
          - name: Take Two
            power: I rewind three seconds and do it properly.
          - name: Red Pen
            power: I circle a flaw in anything, and there it breaks.
      - wish: That the applause would never stop.
        stings:
          - The clapping follows me. I hear it in the bath, in exams and in bed.
          - They clapped when I fell. They clapped when I asked for help.
        powers:
          - name: Ovation
            power: One clap of my hands lands like thunder.
          - name: Encore
            power: Ghostly doubles repeat my last move.
      - wish: To have my rival’s gift for {subject}.
        stings:
          - I have it, and she does not. She still comes to cheer for me.
          - Her habits came with it. Yesterday I signed her name.
        powers:
          - name: Magpie
            power: I borrow any trick that I have seen once.
          - name: Silver Mirror
            power: My mirror sends an attack back, improved.
      - wish: That my family would be proud of me.
        stings:
          - They adore the girl in the trophy photos. They call me the lodger.
          - They are proud whatever I do. I have been testing how far that goes.
        powers:
          - name: Heirloom
            power: My ancestors step out of gilt frames to fight.
          - name: Gold Leaf
            power: What I touch turns golden, heavy and still.
      - wish: Never to want to give up {subject}.
        stings:
          - To make room, I stopped wanting everything else.
          - I cannot put it down. I wake up already practising.
        powers:
          - name: Mainspring
            power: I turn the key in my back and outrun the eye.
          - name: Metronome
            power: All who hear my beat must move in time to it.
      - wish: One perfect day of {subject}.
        stings:
          - It was the ninth of May. Nobody saw, and it will not come again.
          - It used up all my other good days. I can feel the gaps.
        powers:
          - name: Golden Hour
            power: For ten heartbeats, nothing I try can miss.
          - name: Freeze Frame
            power: I trap a moment in glass and smash it later.
      - wish: That my name would be remembered for ever.
        stings:
          - I have seen it carved on a memorial. The date is next spring.
          - Only the name. People who know it by heart forget my face.
        powers:
          - name: Signature
            power: I sign the air, and the strokes cut like sabres.
          - name: Name in Lights
            power: I pull down stars and wear them as armour.
    girls:
      - concept: The eternal second violin
        life: I have sat one chair from the solo for four years.
        subject: the violin
        look: A rosin smudge under my chin.
      - concept: A chess club terror
        life: I play six boards at lunch and eat at none of them.
        subject: chess
        look: A black knight on a chain.
      - concept: A skater on borrowed blades
        life: The rink is free at five in the morning, so I am there.
        subject: skating
        look: A straight back and purple knees.
      - concept: A scholarship girl
        life: One mark under ninety and I go back to the village.
        subject: mathematics
        look: A second-hand blazer, spotless.
      - concept: A sweet-maker’s heir
        life: Nine generations made perfect sweets. Then came me.
        subject: sweet-making
        look: Sugar burns and neat cuffs.
      - concept: The relay team’s last leg
        life: I dropped the baton once. It is still on the internet.
        subject: running
        look: Laces tied in triple knots.
      - concept: A would-be comic artist
        life: I have thirty rejection slips and draw on the backs.
        subject: drawing
        look: Screentone stuck to my elbow.
      - concept: A faded child star
        life: At five I was the Pudding Girl. People still do the voice.
        subject: acting
        look: Dark glasses and famous dimples.
      - concept: The dojo’s only heir
        life: The sign outside says “and Son”. I sweep under it daily.
        subject: kendo
        look: A bamboo sword in a floral bag.
      - concept: A high diver who hates heights
        life: I climb the ladder every day so that nobody will guess.
        subject: diving
        look: A faint smell of swimming pool.
      - concept: A robot club of one
        life: My teammates are on the shelf, charging.
        subject: robotics
        look: Goggles in my blazer pocket.
      - concept: The arcade’s secret champion
        life: Top of every machine in town, under three false initials.
        subject: video games
        look: Pockets that clink.
      - concept: A calligrapher’s pupil
        life: I have written the same character for a year. It is nearly right.
        subject: calligraphy
        look: One black fingertip.
      - concept: An archer with the shakes
        life: Perfect in practice. Then somebody watches.
        subject: archery
        look: A back as taut as a bowstring.
      - concept: A ballerina grown too tall
        life: I gained ten centimetres and lost the lead.
        subject: ballet
        look: Wrists well past my cuffs.
      - concept: A quiz show hopeful
        life: I know every capital city and none of my classmates.
        subject: quizzes
        look: Flash cards on a huge ring.
      - concept: A garage-band drummer
        life: I rehearse on phone books so the baby can sleep.
        subject: drumming
        look: Drumsticks down my sock.
      - concept: A teenage conjuror
        life: I do birthday parties. The rabbit gets the applause.
        subject: conjuring
        look: An ace slipping from my sleeve.
      - concept: A novelist on chapter one
        life: I have written the first page two hundred times.
        subject: writing
        look: A scarf of great literary length.
      - concept: A champion rose grower
        life: I sleep in the greenhouse when there is frost.
        subject: gardening
        look: Scratched arms and a straw hat.
      - concept: A table-tennis coach’s daughter
        life: We have no dining table, only the other kind.
        subject: table tennis
        look: One very strong wrist.
      - concept: A dressmaker on no budget
        life: Our flat has no curtains left, but I look wonderful.
        subject: dressmaking
        look: A uniform altered past all rules.
      - concept: The debating team’s closer
        life: I can argue either side, and no longer have one.
        subject: debating
        look: A tie pin like a dagger.
      - concept: A soprano’s plain-voiced child
        life: Guests ask me to sing, then talk about the weather.
        subject: singing
        look: A muffler, even in August.
      - concept: A go-kart mechanic
        life: I build the fastest kart in town for my brother to drive.
        subject: racing
        look: Oil on my hair ribbon.
      - concept: A comedian without a partner
        life: I do both halves of the act at the bus stop.
        subject: comedy
        look: A bow tie that spins.

  wallflower:
    title: The Wallflower
    motto: You wished to be noticed. Something noticed.
    subject: my class
    hate: 0
    names: [
      Aoi, Fumi, Hinako, Kasumi, Komachi, Mayu, Miu, Momoka, Nazuna, Noriko, Sayo, Shiho, Shizuku,
      Tsumugi, Umeko, Yuina
      ]
    lives:
      - I eat lunch on the stairs and am marked absent by mistake.
      - I rehearse conversations that never come up.
      - I am always the one asked to take the photo.
      - I know everybody’s birthday. Nobody knows mine.
    manners:
      - I laugh half a second late.
      - I agree with whoever spoke last.
      - I stand near the exit.
      - My new smile is dazzling.
      - I whisper, then say sorry for shouting.
      - I remember all you ever said.
      - I wave, then pretend I was stretching.
      - I blush in patches.
    in_hate:
      - Years of swallowed words come out at once.
      - I turn on whoever was kindest to me.
      - I scream until everybody has to look.
    in_horror:
      - I slip away, and nobody sees me go.
      - I smile and nod and hear nothing at all.
      - I hide in the nearest cupboard and turn off my phone.
    hopes:
      - One friend who would like me without the wish.
      - To say no, out loud, and stay in the room.
      - A birthday party with four real guests.
      - To show everyone in {subject} who I really am.
      - To be missed when I am off ill.
      - To find the next lonely girl before the creature does.
      - A nickname. Any nickname.
      - To be alone for an afternoon and not mind.
    wishes:
      - wish: That everyone in {subject} would love me.
        stings:
          - They cannot stop. Some of them stand outside my house at night.
          - One girl liked me already. Now I cannot tell which.
        powers:
          - name: Heartstrings
            power: I pluck the threads between people, and pull.
          - name: Fan Mail
            power: A storm of love letters shields me and cuts my foes.
      - wish: To be somebody else.
        stings:
          - There was a somebody else. Her mother still puts up posters.
          - I wake with a new face each month. I kept no photo of mine.
        powers:
          - name: Masquerade
            power: Each mask I put on lends me its talents.
          - name: Paper Dolls
            power: I unfold into a chain of girls, hand in hand.
      - wish: Always to know the right thing to say.
        stings:
          - It is never what I mean. I have not said a true word since.
          - I also know the words that would break each friend I have.
        powers:
          - name: Stage Whisper
            power: Whatever I whisper to, even a wall, obeys.
          - name: Speech Bubbles
            power: My words swell into bubbles that lift and trap.
      - wish: One true friend.
        stings:
          - She is perfect. She has no home, no past and no shadow.
          - Exactly one. Each time I make another, the last forgets me.
        powers:
          - name: Plus One
            power: My shadow gets up and fights at my side.
          - name: Daisy Chain
            power: Whoever holds my garland shares my strength.
      - wish: That people would notice me.
        stings:
          - So does every Witch in the city. I am why they come here.
          - I fade when nobody is looking. I am frightened of bedtime.
        powers:
          - name: Limelight
            power: My spotlight pins its target to the spot.
          - name: Moth Ball
            power: Silver moths swarm to me and do as I ask.
      - wish: To know what everyone in {subject} thinks of me.
        stings:
          - They did not think of me at all. So I started the rumours.
          - I hear it all day long. The kind ones are the ones who pity me.
        powers:
          - name: Tin Telephone
            power: I hear thoughts, and shout in them, down a string.
          - name: Looking Glass
            power: I show a creature how it looks to others.
      - wish: Never to be left out again.
        stings:
          - I am in every photo now, even those from before I was born.
          - Nothing can start without me. They just sit there, waiting.
        powers:
          - name: Open Invitation
            power: I show my card, and any door or ward admits me.
          - name: Musical Chairs
            power: I swap places with anyone I can see.
      - wish: That everyone in {subject} would forget what I did.
        stings:
          - They forgot all I ever did. I introduce myself each morning.
          - They remember it as another girl’s doing. I have let them.
        powers:
          - name: Vanishing Cream
            power: One dab, and a thing slips out of sight and mind.
          - name: Wallpaper
            power: I flatten into any pattern and strike from it.
    girls:
      - concept: The new girl, again
        life: This is school number nine. I no longer unpack the last box.
        subject: my new class
        look: The uniform of my previous school.
      - concept: The girl in the mascot suit
        life: Everybody hugs the otter. Nobody has met me.
        subject: the home crowd
        look: A small voice and enormous gestures.
      - concept: A lifelong understudy
        life: I know every line of six plays and have spoken none.
        subject: the drama club
        look: Stage blacks and moving lips.
      - concept: The middle child of seven
        life: I answer to any of my sisters’ names. It saves time.
        subject: my family
        look: Hand-me-downs with three name tags.
      - concept: A library monitor
        life: I leave notes in books and check daily for replies.
        subject: the reading room
        look: A face like a drawn curtain.
      - concept: The voice of the lunchtime notices
        life: The whole school knows my voice and not my face.
        subject: the school
        look: Headphones plugged into nothing.
      - concept: The last girl on the island ferry
        life: I leave before clubs start and arrive after the gossip.
        subject: my year
        look: Windblown hair and a timetable.
      - concept: The head teacher’s daughter
        life: Rooms go quiet when I walk into them.
        subject: my class
        look: A skirt of exactly the legal length.
      - concept: An undertaker’s cheerful child
        life: I have had the same three jokes made at me since nursery.
        subject: the neighbourhood
        look: Black shoes and a lily smell.
      - concept: A girl back from a year in bed
        life: My friends kept my seat, then gave it to someone nice.
        subject: my old gang
        look: Pale cheeks and last year’s craze.
      - concept: The yearbook photographer
        life: I am in none of its four hundred pictures.
        subject: my year
        look: A camera where my face should be.
      - concept: A secret agony aunt
        life: I solve everyone’s troubles under the name Madame Plum.
        subject: the school
        look: Violet ink on my lip.
      - concept: The orchestra’s triangle player
        life: I count ninety bars of rest, and then I matter.
        subject: the orchestra
        look: White gloves and a tapping foot.
      - concept: A hotel manager’s daughter
        life: I make a best friend every week. They check out on Sunday.
        subject: the hotel
        look: Perfect manners and tiny soaps.
      - concept: A streamer with two viewers
        life: I broadcast nightly. One of the two is my other phone.
        subject: the chat
        look: Cat-ear headphones.
      - concept: The queen bee’s bag carrier
        life: I am in the group, in the way that a coat hook is.
        subject: the top table
        look: Her hairstyle, a week late.
      - concept: A home-schooled window watcher
        life: I have named all the girls who pass at ten past eight.
        subject: the bus queue
        look: A uniform I sewed myself.
      - concept: The team’s permanent substitute
        life: Three seasons on the bench. It has my dent in it.
        subject: the team
        look: A very clean kit.
      - concept: A shy ventriloquist
        life: Mr Buttons gets invited to things, and I carry him.
        subject: the talent club
        look: A puppet who looks you in the eye.
      - concept: A country girl hiding her accent
        life: I say six words a day and practise them first.
        subject: my dormitory
        look: Rather too much powder.
      - concept: A famous beauty’s sister
        life: People befriend me to ask what she is really like.
        subject: our town
        look: A hat pulled well down.
      - concept: The keeper of the class goldfish
        life: I tell him everything. He is a good listener.
        subject: my class
        look: Damp cuffs.
      - concept: A pen pal with invented news
        life: My letters are about a girl with a much better life.
        subject: the letter club
        look: Foreign stamps on my satchel.
      - concept: The corner shop’s till girl
        life: My classmates buy party snacks from me on the way.
        subject: our street
        look: A name badge, misspelt.
      - concept: A choir member who only mimes
        life: I was told to at seven, and nobody said when to stop.
        subject: the choir
        look: A hymn book held very high.
      - concept: The tallest girl in town
        life: Everybody stares, which is not the same as looking.
        subject: the school
        look: Flat shoes and a stoop.

  keeper:
    title: The Keeper
    motto: You wished that something would never end.
    subject: our old house
    hate: 1
    names: [
      Chiyo, Hisui, Kiku, Kotoha, Kurumi, Machi, Midori, Natsume, Saya, Setsuko, Shino, Tamaki,
      Tokiko, Tsubaki, Yayoi, Yuki
      ]
    lives:
      - Everyone I know is packing boxes. I keep unpacking them.
      - I take the same walk every day and check it is all still there.
      - I dust, mend and hide the letters from the bank.
      - The best summer of my life was two years ago.
    manners:
      - I begin most things with “Remember when”.
      - I keep every ticket stub.
      - I never say goodbye, only “later”.
      - I talk like somebody’s grandmother.
      - I wind my watch when I am upset.
      - I am the last to leave.
      - I put things back where they were.
      - I save the wrapping paper.
    in_hate:
      - I attack whoever brought the news.
      - If I cannot keep a thing, I break it first.
      - I bar the door and fight anyone who tries it.
    in_horror:
      - I carry on exactly as if it were yesterday.
      - I go home and put everything in order of size.
      - I sit down where I am and will not be moved.
    hopes:
      - To leave {subject} and be all right.
      - To look forward to something.
      - To show {subject} to my own grandchildren.
      - To get everyone round one table again.
      - To buy a ticket to somewhere I have never seen.
      - To write it all down before it goes.
      - To grow old. I hear it is underrated.
      - To throw one thing away.
    wishes:
      - wish: That {subject} would never change.
        stings:
          - The people in it are stuck too. They say the same things every day.
          - Nothing there can be mended, either. Or learned, or forgiven.
        powers:
          - name: Amber
            power: I seal things in a drop of golden stillness.
          - name: Snow Globe
            power: I shut a room inside glass, then shake it.
      - wish: To visit {subject} as it was, whenever I like.
        stings:
          - I go back every night. I have begun to notice who was unhappy.
          - It costs a day of my future each time. I have been sixty times.
        powers:
          - name: Turnabout
            power: I flip my hourglass and a minute runs back.
          - name: Home Movie
            power: I project the past, solid enough to stand on.
      - wish: Never to forget a thing about {subject}.
        stings:
          - Nothing new will fit. I write my friends’ names on my arm.
          - Now I remember it exactly. It was never as lovely as I thought.
        powers:
          - name: Keepsake
            power: I draw anything I ever lost out of a biscuit tin.
          - name: Pressed Flowers
            power: I shut foes flat between the pages of my album.
      - wish: That everyone would come back to {subject}.
        stings:
          - Everyone did, even those we had buried. They are very polite.
          - They left jobs and families to come, and cannot say why.
        powers:
          - name: Supper Bell
            power: All who hear my handbell must come to me.
          - name: High Tide
            power: I call a tide that brings back whatever has gone.
      - wish: That nobody could ever take {subject} away.
        stings:
          - Nobody can find it. Lately it takes me several tries.
          - It put down roots, in me. I feel each door slam.
        powers:
          - name: Briar Wall
            power: Hedges leap up a storey high around what I love.
          - name: Doll’s House
            power: I shrink things and keep them safe in my pocket.
      - wish: Enough money to save {subject}.
        stings:
          - It came as an insurance cheque. I cannot look at my aunt’s limp.
          - Every coin is missing from some neighbour’s till.
        powers:
          - name: Penny Rain
            power: I call down coins as hard as hail.
          - name: Pawn Ticket
            power: I trade a memory for whatever tool I need.
      - wish: That {subject} would be as it was at the start.
        stings:
          - That was before my time. Nobody there has heard of me.
          - It is still getting younger. Last week I found scaffolding.
        powers:
          - name: Golden Seam
            power: I mend anything with gold, stronger than before.
          - name: Unravel
            power: I pull one thread and a thing comes unmade.
      - wish: Never to have to say goodbye.
        stings:
          - People just vanish from my life now, between one day and the next.
          - Nothing I love can finish. Our old cat is so very tired.
        powers:
          - name: Anchor
            power: My chain holds anything to the here and now.
          - name: Echo Box
            power: My music box calls up those who once stood here.
    girls:
      - concept: A junior projectionist
        life: We show old films to eleven seats and a cat.
        subject: the Star Cinema
        look: A ribbon of film in my hair.
      - concept: A bathhouse heiress
        life: I scrub the tiles for our last six customers.
        subject: the bathhouse
        look: Pink hands and wooden sandals.
      - concept: A village’s last pupil
        life: I am top of the class, and bottom, and the netball team.
        subject: the old school
        look: Every prefect badge at once.
      - concept: A clockmender’s apprentice
        life: I wind two hundred clocks that nobody came back for.
        subject: the clock shop
        look: Three wristwatches.
      - concept: A shrine sweeper
        life: The new motorway is pegged out right through our gate.
        subject: the shrine
        look: A broom and a sleeve of charms.
      - concept: A child of two addresses
        life: Weekdays here, weekends there, and the house up for sale.
        subject: our old house
        look: An overnight bag, always.
      - concept: A branch-line trainspotter
        life: Two trains a day, and I wave to both.
        subject: our little station
        look: A guard’s cap and a notebook.
      - concept: A funfair ticket girl
        life: I ride the carousel alone so that it looks busy.
        subject: the funfair
        look: Candyfloss fingers and a coin belt.
      - concept: A girl from a valley marked for a dam
        life: There is a blue line painted above our chimney.
        subject: our valley
        look: River mud on my best shoes.
      - concept: The astronomy club’s last member
        life: I sign four false names to keep the room.
        subject: the school observatory
        look: Star stickers and a yawn.
      - concept: A second-hand bookseller’s niece
        life: I hide my favourites so that nobody can buy them.
        subject: the bookshop
        look: Dust on my nose.
      - concept: An apple farmer’s youngest
        life: The others went to the city. I talk to the trees.
        subject: the orchard
        look: Red cheeks and a pruning knife.
      - concept: The founder of a treehouse gang
        life: The rest have discovered exams. I still call the roll.
        subject: the treehouse
        look: A bottle-top medal.
      - concept: An aquarium season-ticket holder
        life: I do my homework by jellyfish light until closing.
        subject: the aquarium
        look: A raincoat with fins.
      - concept: A toy hospital’s junior surgeon
        life: I sew on eyes for bears whose owners have grown up.
        subject: the toy hospital
        look: A threaded needle in my lapel.
      - concept: A hot-spring inn’s young hostess
        life: I air twenty rooms a day for guests who do not come.
        subject: the inn
        look: A kimono and running shoes.
      - concept: The last tenant of a condemned block
        life: Ours is the only lit window in ninety.
        subject: Block Nine
        look: A necklace of neighbours’ keys.
      - concept: A summers-only seaside girl
        life: I put up with eleven months for the sake of August.
        subject: the beach hut
        look: Sandals in December.
      - concept: A jazz café’s dishwasher
        life: I know each record by its scratches.
        subject: the café
        look: A satchel older than my mother.
      - concept: A museum guard’s daughter
        life: I grew up after hours. The mammoth is like an uncle.
        subject: the museum
        look: Felt slippers and a torch.
      - concept: A rooftop pigeon keeper
        life: Grandpa left me forty birds and a lease that ends in March.
        subject: the pigeon loft
        look: A feather somewhere on me.
      - concept: The festival’s youngest lantern maker
        life: There used to be thirty stalls. Last year there were four.
        subject: Lantern Street
        look: Paste on my sleeves.
      - concept: A puppet theatre’s stagehand
        life: I mend the dragon nightly. He is mostly mend.
        subject: the puppet theatre
        look: String round every finger.
      - concept: A houseboat native
        life: The harbour board wants our mooring for yachts.
        subject: our houseboat
        look: A rolling walk on dry land.
      - concept: An allotment’s youngest digger
        life: I tend the plots of all who can no longer kneel.
        subject: the allotment garden
        look: Seed packets for bookmarks.
      - concept: A portrait studio’s retoucher
        life: We have the whole town’s weddings in shoeboxes.
        subject: the photo studio
        look: A cardigan the colour of tea.

  seeker:
    title: The Seeker
    motto: You wished for an answer, and you got it.
    subject: what everyone is hiding
    hate: 1
    names: [
      Anzu, Chika, Hitomi, Itsuki, Kei, Kyouka, Michiru, Minori, Nao, Nozomi, Ritsu, Rui, Satomi,
      Shiori, Tomoka, Yomi
      ]
    lives:
      - Grown-ups stop talking when I come in. I note the time.
      - My bedroom wall is all pins and red string.
      - I have been banned from two libraries for staying the night.
      - I ask one question too many, about once an hour.
    manners:
      - I answer questions with questions.
      - I read your letters upside down.
      - I say “interesting” at bad moments.
      - I take notes during hugs.
      - I correct the teacher, gently.
      - I walk into lamp posts, thinking.
      - I never sit with my back to a door.
      - I talk in numbered points.
    in_hate:
      - I find someone to blame and cross-examine them.
      - I take the nearest monster apart to see why.
      - I tell my friends the things I know about them.
    in_horror:
      - I check my working again, and again, and again.
      - I tear out the page and say that I found nothing.
      - I explain why it is impossible, while backing away.
    hopes:
      - To be surprised by something nice.
      - To find the loophole in this contract.
      - To tell one person everything, and be believed.
      - To stop caring {subject}.
      - To learn where Witches come from. It can’t be that bad.
      - To write the handbook that we should have been given.
      - To be wrong about what I suspect.
      - To leave one parcel unopened until my birthday.
    wishes:
      - wish: To know {subject}.
        stings:
          - The answer is that it is my fault, and I have not told a soul.
          - I got the answer, but it cannot be spoken. It hums in my teeth.
        powers:
          - name: Skeleton Key
            power: My key unlocks doors, riddles and armour.
          - name: Burning Glass
            power: My lens finds a weak spot, then sets it alight.
      - wish: That nobody could lie to me.
        stings:
          - I asked Mum if she had a favourite. She does.
          - People cross the road to avoid me. The creature never has to.
        powers:
          - name: True Note
            power: My tuning fork shatters whatever is false.
          - name: Ink Hounds
            power: My notes leap off the page and hunt down a secret.
      - wish: That every door would open for me.
        stings:
          - None will stay shut. Things wander in from the other side.
          - One in our cellar was locked for a very good reason.
        powers:
          - name: Chalk Door
            power: I draw a door on anything and step through.
          - name: Keyring
            power: A hundred flying keys lock my foes in place.
      - wish: To see what happens next.
        stings:
          - I can see as far as the third of March. After that, nothing.
          - I have seen which of us falls first. I am being extra nice to her.
        powers:
          - name: Next Page
            power: I read a few seconds ahead, and am not where you struck.
          - name: Spoiler
            power: I say how a thing will break, and it does.
      - wish: To be able to prove {subject}.
        stings:
          - There was nothing to prove until I wished. Now it is all true.
          - I have it in a shoebox. It would ruin the kindest person I know.
        powers:
          - name: Flashbulb
            power: My camera freezes all that it catches.
          - name: Red String
            power: I pin two things together, and they share one fate.
      - wish: That I could never lose the trail.
        stings:
          - I cannot leave it, either. My feet set off while I am asleep.
          - It runs both ways. Something is following it back to me.
        powers:
          - name: Breadcrumbs
            power: I scatter sparks that lead me on, then explode.
          - name: True North
            power: My compass needle is a lance that cannot miss.
      - wish: That someone would tell me {subject}.
        stings:
          - The creature told me. Then it asked if I had meant to waste my wish.
          - "Everyone tells me now: strangers, babies, the radio. No two agree."
        powers:
          - name: Witness Box
            power: I make walls and lamp posts speak and take my side.
          - name: Seashell
            power: My shell swallows any sound and roars it back.
      - wish: To understand everything I read.
        stings:
          - Then I read our contract. I smile a lot, so the others will not ask.
          - I can read the writing in Witches’ mazes. It is all diaries.
        powers:
          - name: Small Print
            power: I add a footnote to the world, and it holds for a minute.
          - name: Loose Leaves
            power: Pages whirl from my book as wings and blades.
    girls:
      - concept: A cub reporter
        life: The school paper has my great scoop, and a print run of twelve.
        subject: where the school’s money goes
        look: A press card made with felt pens.
      - concept: A detective’s filing clerk
        life: Dad closed every case but one. I keep it under my bed.
        subject: who took the Harbour Pearl
        look: A trench coat, rolled at the cuffs.
      - concept: A doorstep foundling
        life: I have kind parents, a basket and half a note.
        subject: who left me on the step
        look: Half a locket.
      - concept: A midnight radio ham
        life: At 3.07 each night, a voice reads out my street.
        subject: who is broadcasting
        look: An aerial poking from my bag.
      - concept: The occult club’s sceptic
        life: I have debunked six of the school’s seven ghosts.
        subject: what haunts the music room
        look: A tape measure and a raised eyebrow.
      - concept: A lost-property clerk
        life: Each Friday someone hands in the same red shoe.
        subject: who keeps losing the shoe
        look: Unclaimed gloves, not a pair.
      - concept: A mapper of storm drains
        life: My map has one more tunnel than the council’s.
        subject: where the last tunnel leads
        look: Wellingtons and a head torch.
      - concept: A missing girl’s sister
        life: I still lay her place. Nobody tells me to stop.
        subject: where my sister went
        look: Her coat, too long for me.
      - concept: A postman’s nosy daughter
        life: We have forty years of letters for a house that is not there.
        subject: who lives at number zero
        look: Steamed-open envelopes in every pocket.
      - concept: A fossil hunter
        life: I spend low tide with a hammer and high tide in detention.
        subject: what is buried in the cliff
        look: Pockets sagging with rocks.
      - concept: A saucer spotter
        life: I saw it once, at nine, and have been teased ever since.
        subject: what I saw over the reservoir
        look: Binoculars and a stiff neck.
      - concept: A crossword setter’s grandchild
        life: His last puzzle has one clue that nobody can solve.
        subject: what Grandpa’s last clue means
        look: A pencil behind each ear.
      - concept: A follower of cats
        life: Every cat in town goes somewhere on Thursdays.
        subject: where the cats go
        look: Torn tights and a tin of sardines.
      - concept: A locksmith’s apprentice
        life: I can open every door in our house but one.
        subject: what is in our attic
        look: Hairpins bent out of shape.
      - concept: A girl with a missing summer
        life: I have a tan line, a scar and no July.
        subject: what happened last July
        look: A camera, used hourly.
      - concept: A fortune teller’s stooge
        life: I look up the clients. Once, Mum knew something I had not told her.
        subject: how Mum really knew
        look: Bangles and a hidden earpiece.
      - concept: A weather station volunteer
        life: It rains on one house in our road, every day at four.
        subject: why it rains on that house
        look: Two umbrellas.
      - concept: A judge’s eavesdropping child
        life: I have heard ten years of supper talk through the floor.
        subject: who really started the mill fire
        look: A carpet mark on one cheek.
      - concept: A family-tree fanatic
        life: One face has been snipped from all our albums.
        subject: who was cut from the photos
        look: White cotton gloves.
      - concept: A pearl diver’s granddaughter
        life: I can hold my breath for three minutes. The bell is at four.
        subject: what rings under the bay
        look: Goggle marks and a slow pulse.
      - concept: A dropped best friend
        life: I have gone over our last chat like a crash inspector.
        subject: why she stopped speaking to me
        look: A phone, checked constantly.
      - concept: A bedroom codebreaker
        life: The shopping-centre music has a pattern. I have graphs.
        subject: who is hiding messages in the music
        look: Numbers up both arms.
      - concept: An old explorer’s dog walker
        life: He has one page glued shut in his diary.
        subject: what the expedition found
        look: A compass and three leads.
      - concept: A junk-shop diary collector
        life: I bought a stranger’s diary. I am in it.
        subject: who wrote the diary
        look: Somebody else’s spectacles.
      - concept: A last-bus rider
        life: One passenger stays on after the final stop.
        subject: where the night bus ends up
        look: A bus pass worn soft.
      - concept: A science fair outlaw
        life: My results were impossible, so I was disqualified.
        subject: why my experiment worked
        look: A lab coat with a scorched hem.

  rebel:
    title: The Rebel
    motto: You wished to put a wrong right, your way.
    subject: the school bully
    hate: 3
    names: [
      Akira, Botan, Hayate, Ibuki, Isami, Jun, Kagari, Makoto, Masaki, Natsuki, Ran, Ryou, Sango,
      Tatsuki, Toko, Zakuro
      ]
    lives:
      - I have my own chair outside the head teacher’s office.
      - I keep being told that life is not fair, as if that settled it.
      - I fight other people’s battles, asked or not.
      - I did it all by the rules once. I still have the receipt.
    manners:
      - I sit on desks, never at them.
      - I glare, and feed strays in secret.
      - I grin when I am outnumbered.
      - I say “make me” to signs.
      - I am only polite when furious.
      - I crack my knuckles before exams.
      - I slam even sliding doors.
      - I stand between you and trouble.
    in_hate:
      - I hit first and find out who it was afterwards.
      - I go looking for the creature with my fists up.
      - I pick a fight with the friend who tries to calm me.
    in_horror:
      - I say that I never cared, and walk out.
      - My fists drop, and I cannot lift them.
      - I laugh it off and run until the streets end.
    hopes:
      - To wake up and not be angry.
      - To beat {subject} fairly, with no magic.
      - To make the creature sorry, if it can be.
      - To build something, for a change.
      - To stand for mayor and be a nuisance legally.
      - To say sorry to the one who did not deserve it.
      - To be the last girl who ever signs.
      - A quiet flat, a fat cat and nobody to fight.
    wishes:
      - wish: That {subject} would be paid back in full.
        stings:
          - The debt was smaller than I thought. Then the wish added up mine.
          - It fell on the whole household. The youngest sits next to me.
        powers:
          - name: Just Deserts
            power: My scales return each blow at its exact weight.
          - name: Thorn Crop
            power: Brambles burst from the ground beneath the guilty.
      - wish: That nobody could tell me what to do.
        stings:
          - I cannot hear advice now, or warnings, or “please stay”.
          - Nobody does. My parents look at me like a guest.
        powers:
          - name: Bolt Cutter
            power: My great shears cut chains, spells and gravity.
          - name: Wild Wind
            power: I ride a gale that no wall can keep out.
      - wish: That everyone would see the truth about {subject}.
        stings:
          - They all saw, and they shrugged. I spent my soul on a shrug.
          - The town turned cruel overnight, and it calls me its heroine.
        powers:
          - name: Wet Paint
            power: What I spray on a wall climbs off it and fights.
          - name: Curtain Call
            power: I rip away any disguise, shield or ceiling.
      - wish: To be stronger than {subject}.
        stings:
          - People flinch when I raise my hand in class. I am starting to like it.
          - I cannot be gentle any more. I have stopped picking up the cat.
        powers:
          - name: Giant’s Gloves
            power: My iron gauntlets can lift a tram.
          - name: Slingshot
            power: The bigger my target, the harder my pebble hits.
      - wish: That {subject} would just disappear.
        stings:
          - Only I remember. There is a small boy nobody comes to collect.
          - There was a gap, and someone worse was glad to fill it.
        powers:
          - name: Trapdoor
            power: I stamp, and the floor opens under anything.
          - name: Dandelion
            power: I blow, and solid things drift off as seeds.
      - wish: That {subject} would be sorry.
        stings:
          - Now {subject} weeps at our gate daily. I still cannot forgive.
          - So sorry that I was told the reason. I would have done the same.
        powers:
          - name: Heavy Heart
            power: I make a foe weigh as much as its misdeeds.
          - name: Cloudburst
            power: I call a salt rain that rusts all armour.
      - wish: That people would stand up and follow me.
        stings:
          - They follow me anywhere. Two of them followed me into a maze.
          - They do it even when I am wrong, so I can no longer tell.
        powers:
          - name: Banner
            power: Where I plant my flag, no friend can be knocked down.
          - name: Tin Army
            power: I whistle up a regiment of wind-up soldiers.
      - wish: Never to lose my nerve in front of {subject}.
        stings:
          - The anger never goes out now. I shouted at Gran over a spoon.
          - I lost my fear, and my pity went with it. I fake it well.
        powers:
          - name: Matchgirl
            power: I strike matches that burn only what I hate.
          - name: Firecracker
            power: My heels go off like rockets when I kick.
    girls:
      - concept: A one-girl picket line
        life: I have stood at the gate with a placard since April.
        subject: the head teacher
        look: A megaphone covered in stickers.
      - concept: A tenant with a toolbox
        life: I fix the whole building, and the rent still goes up.
        subject: our landlord
        look: A spanner in my sock.
      - concept: A girl expelled by mistake
        life: I took the blame, and the real cheat took the prize.
        subject: the class president
        look: A blazer with the crest torn off.
      - concept: A midnight mural painter
        life: I paint it at night. They paint it grey by noon.
        subject: the mayor
        look: Rainbow fingernails, by accident.
      - concept: A river warden
        life: I bring a jar of brown water to every town meeting.
        subject: the factory boss
        look: Waders and a frog badge.
      - concept: A runaway heiress
        life: I found out how we made our money, and left by the window.
        subject: my grandfather
        look: A silk blouse and army boots.
      - concept: A skateboarder with nowhere to skate
        life: They put studs on every ledge I ever loved.
        subject: the park keeper
        look: Grazes on top of grazes.
      - concept: A striker kicked off the team
        life: I told the truth about the training, and was dropped for it.
        subject: the coach
        look: A captain’s armband, inside out.
      - concept: The infants’ bodyguard
        life: I charge one sweet a week. Nobody has lost lunch money since.
        subject: the school bully
        look: A plaster across my nose.
      - concept: A market trader’s loudest child
        life: Our stall is moved nearer the bins each month.
        subject: the market inspector
        look: A money apron and a huge voice.
      - concept: A prefect gone rogue
        life: I learned all ninety rules, and then who is let off them.
        subject: the deputy head
        look: A sash worn as a headband.
      - concept: A pirate radio host
        life: I broadcast from the laundry, between spin cycles.
        subject: the police chief
        look: A hoarse voice and odd socks.
      - concept: An idol who tore up her contract
        life: I may not sing under my own name until I am thirty.
        subject: my old manager
        look: Hair dye behind both ears.
      - concept: A liberator of hens
        life: There are fourteen in my bedroom. Mum thinks it is the pipes.
        subject: the egg baron
        look: A coat that sometimes clucks.
      - concept: A tree sitter
        life: My homework comes up in a bucket.
        subject: the developer
        look: Twigs in my hair.
      - concept: A sacked cook’s daughter
        life: Twenty years in that kitchen, and Mum got a text message.
        subject: the hotel owner
        look: A ladle through my belt.
      - concept: A reformed pickpocket
        life: I put things back now, which is twice as hard.
        subject: my old boss
        look: Fingerless gloves.
      - concept: The author of a banned school play
        life: It ran for one night and two resignations.
        subject: the chief governor
        look: A black polo neck.
      - concept: A swindled widow’s grandchild
        life: I go through Gran’s post before she can sign anything.
        subject: the salesman
        look: A cardigan and a hard stare.
      - concept: A foster kid with a thick file
        life: Six homes, one bin bag and a brother sent elsewhere.
        subject: the placement officer
        look: A photo taped inside my cuff.
      - concept: An orchard-raiding Robin Hood
        life: The big house lets its fruit rot. Our street has jam.
        subject: the squire
        look: A green hood, stained purple.
      - concept: A bicycle gang’s leader
        life: There are five of us, and two still have stabilisers.
        subject: the traffic warden
        look: An embroidered jacket, very long.
      - concept: A girl who was robbed of a patent
        life: My science project is in the shops, with his name on it.
        subject: the professor
        look: Blueprints rolled like a club.
      - concept: A tabloid victim’s daughter
        life: They printed the lie on page one and the apology on page forty.
        subject: the editor
        look: A hood up in all weathers.
      - concept: A punk in a tea-ceremony family
        life: I kneel until six and scream in a basement from seven.
        subject: my great-aunt
        look: Safety pins in antique silk.
      - concept: A wrestler barred from the ring
        life: I have thrown every boy who qualified.
        subject: the club chairman
        look: Taped fingers and a topknot.
