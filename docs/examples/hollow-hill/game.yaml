# An old-school game: six scores on 3d6, bonuses worked out from them, gear by background,
# and a pack with as many slots as you can carry.
title: Under Hollow Hill
credit: An example game from printkit.
look: {template: classic, accent: "#7a2e1d"}
bring: [A twenty-sided die each, Some six-sided dice, A die for each weapon, Squared paper]
tables: tables

character:
  The delver:
    name: {roll: "{given} {bynames}", unique: true}
    background: {choose: backgrounds, unique: true}
    looks: {roll: "{looks}"}
    level: {number: 1 to 6, roll: 1}
    portrait: {picture: true}
  Scores:
    str: {number: 3d6, label: Strength}
    dex: {number: 3d6, label: Dexterity}
    con: {number: 3d6, label: Constitution}
    int: {number: 3d6, label: Intelligence}
    wis: {number: 3d6, label: Wisdom}
    cha: {number: 3d6, label: Charisma}
  Bonuses:
    force: {formula: floor(str / 3) - 3}
    aim: {formula: floor(dex / 3) - 3}
    endure: {formula: floor(con / 3) - 3}
    recall: {formula: floor(int / 3) - 3}
    notice: {formula: floor(wis / 3) - 3}
    sway: {formula: floor(cha / 3) - 3}
  Staying alive:
    armour: {number: 0 to 4, roll: "{background.armour}"}
    defence: {formula: 10 + armour + aim}
    grit: {number: 1 to 12, roll: "{background.grit}", hint: Add 1 a level}
    wounds: {track: "max(2, grit + endure)"}
  The pack:
    weapon: {roll: "{background.weapon}", label: In hand}
    pennies: {number: 0 to 999, roll: 3d6x5}
    slots: {list: 8 + force, roll: ["{background.gear}", Torches, Bread and cheese, "{oddments}"]}
  By the fire:
    reason: {lines: 2, roll: "{reasons}", label: Why you go down}
    dread: {lines: 2, roll: "{dreads}", label: What you dread, secret: true}

npcs:
  Hireling:
    name: {roll: "{given} {bynames}"}
    concept: {roll: "{backgrounds}"}
    defence: {number: 9 to 12}
    loyalty: {number: 2d6}
    wage: {number: 1d4+1}
    looks: {roll: "{looks}"}
    carries: {roll: "{oddments}"}
    wounds: {track: 3}
  Dweller:
    name: {choose: dwellers}
    defence: {number: 8 to 16, roll: "{name.defence}"}
    attack: {number: 0 to 5, roll: "{name.attack}"}
    grit: {number: 2 to 18, roll: "{name.grit}"}
    trick: {roll: "{name.trick}"}
    wants: {roll: "{name.wants}"}
    wounds: {track: grit}

components:
  reference: {text: rules.md}
  rooms: {random_table: rooms}
  reactions: {random_table: reactions}
