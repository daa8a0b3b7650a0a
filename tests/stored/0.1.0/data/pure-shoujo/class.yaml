# The sample characters, for the pregens and the roster. Names, virtues and specialties are
# the game's own; the secrets and relationships are printkit's.
# Each entry takes the keys of a character file.
kind: pure-shoujo-class
format: 1
name: Taniyama-sensei’s 10th grade class
characters:
  - name: Suzi-chan
    gender: female
    concept: The new student, shy and scatterbrained
    virtues: {honor: 10, cunning: 6, discernment: 9, passion: 12, style: 7, beauty: 11, prowess: 7}
    specialties: {honor: [Kendo], passion: [Speeches], style: [Dress Sense]}
    secrets:
      family: We moved here because Dad misread a map
      childhood: I gave my dolls a rousing speech every morning
      recent: I spent my first two days in the wrong class
    relationships:
      - {name: Elie-chan, kind: friend, note: "Rescued me from the wrong classroom"}
      - {name: Taki-kun, kind: enemy, note: "Took my lunch on my very first day"}
      - {name: Taniyama-sensei, kind: friend, note: "Pretends not to see me come in late"}
  - name: Taki-kun
    gender: male
    concept: The school bully
    virtues: {honor: 7, cunning: 3, discernment: 4, passion: 15, style: 5, beauty: 6, prowess: 15}
    specialties: {honor: [Friends], passion: [Ignore pain], prowess: [Beat down]}
    secrets:
      family: I am scared of my little sister
      childhood: I was the Sugar Plum Fairy, and I was good
      recent: The lunch money all goes on a stray kitten
    relationships:
      - {name: Suzi-chan, kind: enemy, note: "Gave a speech about me. People clapped"}
      - {name: Nada-kun, kind: friend, note: "Too dim to be scared of me. It’s nice"}
      - {name: Konyada-sensei, kind: nemesis, note: "Never misses with the chalk"}
  - name: Elie-chan
    gender: female
    concept: The school’s finest gymnast
    virtues: {honor: 11, cunning: 8, discernment: 14, passion: 7, style: 11, beauty: 7, prowess: 15}
    specialties: {cunning: [Witty], prowess: [Gymnastics, Dance]}
    secrets:
      family: My parents think I am in the chess club
      childhood: I could not do a forward roll until I was nine
      recent: My famous new dismount was a fall
    relationships:
      - {name: Suzi-chan, kind: friend, note: "Gets lost daily, so I drew her a map"}
      - {name: Kolder-kun, kind: nemesis, note: "His team has the gym on my Tuesdays"}
      - {name: Benshya-sensei, kind: friend, note: "My coach, who shouts only nice things"}
  - name: Nada-kun
    gender: male
    concept: A heart-throb who has no idea
    virtues: {honor: 10, cunning: 4, discernment: 5, passion: 11, style: 14, beauty: 13, prowess: 6}
    specialties: {style: [Attract, Enthrall], beauty: [Eyes]}
    secrets:
      family: My grandmother picks all my clothes
      childhood: I was the baby on the rice cracker packet
      recent: I hand the letters in my locker to lost property
    relationships:
      - {name: Taki-kun, kind: friend, note: "Kindly looks after my lunch money"}
      - {name: Mari-chan, kind: friend, note: "Explains things to me, sometimes twice"}
      - {name: Tsuyuan-sensei, kind: enemy, note: "Keeps asking me for last term’s essay"}
  - name: Mari-chan
    gender: female
    concept: First in the class at everything
    virtues: {honor: 9, cunning: 12, discernment: 16, passion: 11, style: 2, beauty: 8, prowess: 9}
    specialties: {discernment: [Exams, Notice Weaknesses], passion: [Poetry]}
    secrets:
      family: I am thought the slow one at home
      childhood: I once got 71, and buried the paper in the park
      recent: I rhymed a whole exam answer by accident
    relationships:
      - {name: Nada-kun, kind: friend, note: "The one problem that I cannot solve"}
      - {name: Kolder-kun, kind: enemy, note: "Practises his war cry under the library"}
      - {name: Tanaka-sensei, kind: enemy, note: "Gave me 99. I have appealed"}
  - name: Kolder-kun
    gender: male
    concept: Captain of the kendo team
    virtues: {honor: 9, cunning: 9, discernment: 11, passion: 13, style: 13, beauty: 4, prowess: 13}
    specialties: {passion: [Kendo], style: [Kendo], prowess: [Kendo]}
    secrets:
      family: My ancestors were not samurai but hatters
      childhood: I lost my first duel to a goose
      recent: I keep the mask on because I blush
    relationships:
      - {name: Elie-chan, kind: nemesis, note: "Tied ribbons on all our swords"}
      - {name: Mari-chan, kind: enemy, note: "Told me my weak spot, and was right"}
      - {name: Yashita-sensei, kind: friend, note: "My coach, who turns drills into lectures"}
  - name: Taniyama-sensei
    concept: Teaches calligraphy, and takes homeroom
    virtues: {honor: 5, cunning: 10, discernment: 15, passion: 8, style: 12, beauty: 9, prowess: 4}
    specialties: {cunning: [Students], discernment: [Calligraphy], style: [Innocent Expressions]}
    secrets:
      family: Our priceless family scroll is my own copy
      childhood: I forged sick notes for a whole year group
      recent: I draw up the seating plan for maximum drama
    relationships:
      - {name: Konyada-sensei, kind: friend, note: "We bet biscuits on the class election"}
      - {name: Tanaka-sensei, kind: enemy, note: "Improved my best ink. It now fizzes"}
      - {name: Suzi-chan, kind: friend, note: "A good pupil, when she finds the room"}
  - name: Yashita-sensei
    concept: Teaches history, and coaches kendo
    virtues: {honor: 10, cunning: 6, discernment: 7, passion: 16, style: 9, beauty: 8, prowess: 14}
    specialties: {passion: [History, Kendo], prowess: [Kendo]}
    secrets:
      family: My ancestor slept through the great battle
      childhood: I wore cardboard armour to school for a year
      recent: I broke the head’s bonsai showing off a stroke
    relationships:
      - {name: Benshya-sensei, kind: nemesis, note: "Eleven years of war over the gym rota"}
      - {name: Tsuyuan-sensei, kind: friend, note: "Stayed for my whole talk on helmets"}
      - {name: Kolder-kun, kind: friend, note: "A fine captain, and hopeless at history"}
  - name: Konyada-sensei
    concept: Teaches English
    virtues: {honor: 7, cunning: 16, discernment: 13, passion: 9, style: 5, beauty: 12, prowess: 12}
    specialties: {cunning: [Subtlety], discernment: [Troublemakers], prowess: [Throwing]}
    secrets:
      family: My parents throw knives in a circus
      childhood: I was the worst troublemaker this school ever had
      recent: I read every comic that I confiscate
    relationships:
      - {name: Taniyama-sensei, kind: friend, note: "Owes me forty biscuits"}
      - {name: Tsuyuan-sensei, kind: enemy, note: "Nobody is that nice. I am taking notes"}
      - {name: Taki-kun, kind: nemesis, note: "Every trick he tries, I invented"}
  - name: Tanaka-sensei
    concept: Teaches chemistry
    virtues: {honor: 12, cunning: 15, discernment: 4, passion: 14, style: 9, beauty: 7, prowess: 9}
    specialties: {honor: [Honesty], cunning: [Experiments], passion: [Science!]}
    secrets:
      family: I am banned from the kitchen at home
      childhood: I am why my home town has a second pond
      recent: Something in the lab fridge has started humming
    relationships:
      - {name: Taniyama-sensei, kind: enemy, note: "Calls my lab a hazard, in lovely writing"}
      - {name: Benshya-sensei, kind: friend, note: "Always first there with the extinguisher"}
      - {name: Mari-chan, kind: enemy, note: "Corrects my sums in front of the class"}
  - name: Benshya-sensei
    concept: Teaches gym, and coaches gymnastics
    virtues: {honor: 9, cunning: 8, discernment: 7, passion: 10, style: 13, beauty: 5, prowess: 15}
    specialties: {passion: [Calisthenics], style: [Gymnastics], prowess: [Gymnastics]}
    secrets:
      family: My mother still packs my lunch, with faces on it
      childhood: I hid in the vaulting horse to get out of gym
      recent: I take the lift when nobody is looking
    relationships:
      - {name: Yashita-sensei, kind: nemesis, note: "Hid my whistle in a suit of armour"}
      - {name: Tanaka-sensei, kind: friend, note: "Made me a sports drink that glows"}
      - {name: Elie-chan, kind: friend, note: "The team’s best hope for the cup"}
  - name: Tsuyuan-sensei
    concept: The substitute teacher
    virtues: {honor: 7, cunning: 16, discernment: 16, passion: 12, style: 4, beauty: 5, prowess: 6}
    specialties: {cunning: [Acquiring trust], discernment: [Emotions], passion: [Teaching]}
    secrets:
      family: My twin takes some of my lessons
      childhood: I taught a class of snails, and kept a register
      recent: The teacher I stand in for came back weeks ago
    relationships:
      - {name: Yashita-sensei, kind: friend, note: "Saves me a chair in the staff room"}
      - {name: Konyada-sensei, kind: enemy, note: "Has started asking when I leave"}
      - {name: Nada-kun, kind: enemy, note: "His fan club blocks my classroom door"}
