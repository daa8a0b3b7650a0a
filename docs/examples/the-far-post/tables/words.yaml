given: [Anouk, Bao, Caspian, Dalia, Emeka, Freya, Goran, Halima, Ilo, Juno, Kavi, Lumi, Mateo, Noor, Odile, Pim]
family: [Albatross, Brightwater, Cirrus, Dunmore, Eastering, Fairlead, Gale, Halyard, Imbat, Kestrel, Leeward, Mistral]
looks:
  - A scarf longer than the gangplank
  - Wind-burnt and grinning
  - A uniform pressed every morning
  - Ink to the elbows
  - Barefoot in all weathers
  - A flying coat with forty pockets
  - Hair that forecasts rain
  - Three watches, all different
islands: [High Tarn, Little Aloft, Candle Rock, The Tethers, Upper Nether, Last Orchard, Saint Swithin’s]
trades: [Lamp keeper, Cloud farmer, Schoolteacher, Kite maker, Mayor, Hermit, Rain merchant]
hopes:
  - An answer to a proposal made nine years ago.
  - Seeds, before the season turns.
  - Anything but another letter from the bank.
  - The next move in a game of chess.
  - Word that it is safe to come home.
  - The last part of a serial.
  - Nothing. Nobody has ever written.
letters:
  - It is addressed to me, in my own handwriting.
  - It closes this route. It came for the crew a month ago.
  - It is from my father, to an island that has drifted out of sight.
  - I dropped it in the soup, and rewrote it from memory. I improved it.
  - It is for one of the crew, and it will make them leave.
  - It has no address, and it gets warmer when we fly north.
  - I wrote it years ago. We call at their island every week.
  - It ticks.
