format: 1
kind: game
id: fair
title: Lantern Fair
credit: A stored game.
players: 1 to 3
bring: [2 six-sided dice, A pencil]
look:
  template: classic
  accent: "#a8324a"
  font: hand
  logo: art/logo.svg
components:
  stalls: {table: stalls.csv, columns: {cost: Price}}
  wishes: {table: wishes.yaml, template: wish.yaml, size: mini, landscape: true}
  coins: {table: coins.csv, shape: circle, size: 19mm}
  paths: {table: paths.csv, shape: hex, size: 2in, template: modern}
  foxes: {table: foxes.csv, shape: standee, size: 25x40mm}
  guests: {pictures: guests, size: poker, back: art/back.svg}
  square: {picture: art/square.svg, size: 10x16in}
  tray: {template: tray.yaml, size: 4x8in, copies: 3}
  rules: {text: text/rules.md}
  pocket rules: {text: text/rules.md, size: poker, booklet: true}
  reminder: {text: text/reminder.md, size: poker, copies: 3}
  box: {box: [stalls, guests, pocket rules], picture: art/back.svg}
