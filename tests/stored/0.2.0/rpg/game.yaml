format: 1
kind: game
id: lamplighters
title: Lamplighters
credit: A stored game.
players: 2-4
bring: [2 six-sided dice]
look: {template: modern, accent: "#7a4a12"}
tables: tables

character:
  On the round:
    name: {roll: "{given} {family}", unique: true}
    calling: {choose: callings, unique: true}
    tool: {roll: "{calling.tool}", label: Carries}
    portrait: {picture: true}
  Stats:
    nerve: {number: -1 to 2, hint: In the dark}
    craft: {number: -1 to 2}
    reach: {number: 1 to 4}
    pace: {number: 1 to 4}
    luck: {number: 4d6kh3}
    Lamp oil: {number: 0 to 20, roll: "max(0, {calling.oil} + craft)"}
    glow: {formula: "max(1, floor(luck / 4) + nerve)"}
    soot: {track: glow + 1}
  Kit:
    tricks: {choose: tricks, count: 2, by: calling, show: effect}
    hat: {choose: [Cap, Bowler, "No"]}
    bag: {list: 1 + reach, roll: [Matches, "{finds}"]}
    fear: {lines: 2, roll: "{fears}", secret: true}

budgets:
  - {fields: [nerve, craft], array: [2, -1]}
  - {fields: [reach, pace], points: 5}
ties: ties

npcs:
  Neighbour:
    name: {roll: "{given} {family}"}
    concept: {roll: "Out in the {weather}"}
    temper: {number: 1d6}
    patience: {track: 3}

components:
  weather: {random_table: weather}
