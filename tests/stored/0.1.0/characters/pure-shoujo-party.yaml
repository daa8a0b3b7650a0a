# Rolled by printkit (9ad2fd36). Yours to edit.
- game: pure-shoujo
  format: 1
  name: Miho Endo
  player: Ann
  gender: female
  concept: Student council president who is always running late
  method: random
  virtues:
    honor: 9
    cunning: 8
    discernment: 9
    passion: 10
    style: 12
    beauty: 9
    prowess: 12
  specialties:
    style:
      - Cool stare
      - Commanding a room
    prowess:
      - Mad dashes
  secrets:
    family: At home I answer only to Dumpling
    childhood: I confessed to pranks before anyone found them
    recent: I take the long way to pass one particular gate
  relationships:
    - name: Nozomi Yoshida
      kind: enemy
      note: Reported me over one unswept floor
    - name: Hideki Abe
      kind: nemesis
      note: Was born to be my understudy
- game: pure-shoujo
  format: 1
  name: Nozomi Yoshida
  player: Bo
  gender: female
  concept: Self-appointed detective who faints gracefully under pressure
  method: random
  virtues:
    honor: 10
    cunning: 8
    discernment: 13
    passion: 7
    style: 10
    beauty: 13
    prowess: 10
  specialties:
    discernment:
      - Tailing people
      - Spotting lies
    beauty:
      - Looking fragile
  secrets:
    family: I am fairly sure that my aunt is the phantom thief
    childhood: My dream job, in the yearbook, is “moss”
    recent: I have never really fainted, and I eat like a horse
  relationships:
    - name: Miho Endo
      kind: enemy
      note: Never turns up for cleaning duty
    - name: Hideki Abe
      kind: significant other
      note: I said yes by accident, and don’t mind
- game: pure-shoujo
  format: 1
  name: Hideki Abe
  player: Cy
  gender: male
  concept: Heir to a crumbling dojo who bends the uniform rules into art
  method: random
  virtues:
    honor: 12
    cunning: 12
    discernment: 13
    passion: 8
    style: 13
    beauty: 10
    prowess: 14
  specialties:
    style:
      - Dress sense
    prowess:
      - Breaking boards
      - Landing well
  secrets:
    family: Our forbidden technique is tickling
    childhood: I copied my whole summer diary from the weather page
    recent: My boldest look was a jumper on inside out
  relationships:
    - name: Miho Endo
      kind: nemesis
      note: Stole my part in the school play
    - name: Nozomi Yoshida
      kind: significant other
      note: Said yes before I finished asking
