# A role-playing game. Change anything, then try: printkit roll . -n 4 --kit --open
title: Lost Property
credit: A starter game from printkit. Make it your own.
look: {template: classic, accent: "#1f5c57"}   # or modern, or playful
bring: [2 six-sided dice]
tables: tables                   # a folder; each file, or each key of a YAML file, is a table

character:                       # each heading of the sheet, then its fields
  On the rota:
    name: {roll: "{given} {family}", unique: true}   # {given} rolls on the table "given"
    post: {choose: posts, unique: true}              # unique: no two in a party share it
    tool: {roll: "{post.tool}", label: Issued with}  # another column of the row that post drew
    portrait: {picture: true}
  Staff appraisal:
    pluck: {number: 1 to 4, hint: Going in first}
    tact: {number: 1 to 4, hint: Calming things down}
    nous: {number: 1 to 4, hint: Working it out}
    years: {number: 2 to 12, roll: 2d6, label: Years served}
    patience: {formula: 2 + tact + floor(years / 6)}
    fluster: {track: patience}                       # boxes to tick in play
    talents: {choose: [Knots, Timetables, Animals, Forms, Riddles, Running], count: 2}
  Unclaimed:
    finds: {list: 3, roll: "{finds}", label: In your desk}
    secret: {lines: 2, roll: "{secrets}", secret: true}   # for its player and the game master

budgets:
  - {fields: [pluck, tact, nous], points: 7}         # or array: [3, 2, 2]
ties: ties                       # a table of what two characters write about each other

npcs:                            # printkit roll . --npc
  Passenger:
    name: {roll: "{passengers}"}
    temper: {number: 1 to 6}
    lost: {roll: "{finds}", label: Has lost}
    hurry: {roll: "{hurries}", label: Must get to}

components:                      # what else to print
  reference: {text: rules.md}    # a part called reference goes into each player's --split file
  delays: {random_table: delays}
