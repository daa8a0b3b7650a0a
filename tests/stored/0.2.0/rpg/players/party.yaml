# Rolled by printkit (c5481c81). Yours to edit.
- game: lamplighters
  format: 1
  name: Nell Tallow
  player: Ann
  calling: Wick
  tool: Scissors
  nerve: 2
  craft: -1
  reach: 1
  pace: 4
  luck: 8
  lamp_oil: 0
  tricks:
    - Trim
    - Whistle
  hat: 'No'
  bag:
    - Matches
    - 3 candle ends
  fear: Daylight
  ties:
    - name: Zoë O’Dea
      note: Zoë lent me a light.
  notes: ''
  in_play: false
  tracks:
    soot: 0
- game: lamplighters
  format: 1
  name: Zoë O’Dea
  player: Bo
  calling: Glass
  tool: A duster
  nerve: 2
  craft: -1
  reach: 4
  pace: 1
  luck: 9
  lamp_oil: 2
  tricks:
    - Polish
    - Whistle
  hat: Cap
  bag:
    - Matches
    - 2 candle ends
  fear: Moths
  ties:
    - name: Nell Tallow
      note: I lent Nell a light.
  notes: ''
  in_play: false
  tracks:
    soot: 0
