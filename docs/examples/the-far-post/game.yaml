# A playbook game: an array of stats, moves that depend on the playbook, ties and a harm track.
title: The Far Post
credit: An example game from printkit.
look: {template: modern, accent: "#14607a"}
bring: [2 six-sided dice each, Some envelopes]
tables: tables

character:
  Crew papers:
    name: {roll: "{given} {family}", unique: true}
    playbook: {choose: playbooks, unique: true}
    look: {roll: "{looks}"}
    keepsake: {roll: "{playbook.keepsake}"}
    portrait: {picture: true}
  Stats:
    bold: {number: -1 to 3, hint: Face the weather}
    deft: {number: -1 to 3, hint: Work the ship}
    keen: {number: -1 to 3, hint: Read the signs}
    warm: {number: -1 to 3, hint: Win a welcome}
    harm: {track: 5, hint: At five you are grounded}
    miles: {track: 6, hint: Tick one on a miss}
  Moves:
    moves: {choose: moves, count: 2, by: playbook, show: effect}
  Sealed:
    letter: {lines: 2, roll: "{letters}", label: The letter you have not delivered, secret: true}

budgets:
  - {fields: [bold, deft, keen, warm], array: [2, 1, 0, -1]}
ties: ties

npcs:
  Addressee:
    name: {roll: "{given} {family}"}
    concept: {roll: "{trades} on {islands}"}
    welcome: {number: -1 to 2}
    look: {roll: "{looks}"}
    waiting: {roll: "{hopes}", label: Hoping for}
    patience: {track: 4}

components:
  reference: {text: rules.md}
  skies: {random_table: skies}
