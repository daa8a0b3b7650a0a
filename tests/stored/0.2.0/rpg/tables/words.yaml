given: [Ada, Zoë, Tam, Nell]
family: [Flint, Tallow, O’Dea]
finds: {d6: {1-4: "{1d4+1} candle ends", 5-6: A lost glove}}
fears: [Moths, The last lamp on the pier, Daylight]
