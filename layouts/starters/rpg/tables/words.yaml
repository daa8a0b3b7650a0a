# Each key is a table. Put text that starts with { inside quotes.
given: [Alba, Benno, Cora, Dev, Edie, Femi, Gwen, Hiro, Ines, Jory, Kit, Lale]
family: [Achebe, Brandt, Cole, Dhillon, Eze, Finch, Garza, Holm, Ito, Joshi]
passengers:
  [Aunt Winter, The Duke of Moths, A very tall child, Professor Heron, The Tide, Two identical monks,
   A retired dragon]
hurries: [A wedding under the sea, Last Tuesday, Their own coronation, The dentist, The end of the line]
finds:
  - An umbrella with rain inside
  - "{1d4+1} left gloves"
  - A shadow, neatly folded
  - A jar of someone’s laughter
  - A map of this office
  - A tortoise with a season ticket
  - The last page of a good book
  - A key that hums
  - A suitcase that purrs
  - One hour, hardly used
secrets:
  - I was handed in here myself, and never claimed.
  - I have kept one thing, and its owner is due today.
  - I have never been on a train.
  - I know what is behind the door marked Overflow.
  - I write the complaints.
  - I missed my connection years ago, on purpose.
