given:
  [Aldith, Bertram, Cuddy, Dunstan, Ebba, Fulk, Godiva, Hob, Idony, Jankin, Kenna, Leofric, Maud, Noll,
   Osyth, Perkin, Rohese, Sib, Tibb, Wystan]
bynames:
  [Ashdown, Barleycorn, Coldwell, Dimmock, Fairweather, Goodbarrel, Hayward, Longstaff, Mudge, Nettlebed,
   Oxley, Pennyfeather, Quill, Rushlight, Thatcher, Underbough]
looks:
  - All elbows and freckles
  - Broad, slow and tidy
  - A coat three sizes too big
  - One white eyebrow
  - Smells of woodsmoke
  - A braid down to the belt
  - Never without a hat
  - Small, with a huge laugh
  - Patched from head to foot
  - Squints at everything
oddments:
  [Stick of chalk, Iron spikes, Ball of twine, Cooking pot, Bag of marbles, Lucky horseshoe, Wool blanket,
   Pot of grease, Small brass bell, Fishing line, Cake of soap, Padlock and key]
reasons:
  - My sister went down last spring, and her lamp came back alone.
  - I owe the miller {3d6x10} pennies by harvest.
  - Our well has begun to sing, and the tune comes from the hill.
  - I drew the short straw. I think they were all short.
  - My grandmother left me a key too big for any door in the village.
  - I said in the alehouse that I was not afraid.
  - Something down there has been taking our sheep, and sending them back shorn.
  - I have dreamed of the same stair every night since midwinter.
dreads:
  - That I will run, and that the others will see.
  - Deep water. I have told everyone that I can swim.
  - That I will like it better down there.
  - The dark. I have not slept without a candle in years.
  - That the face on the old pennies is mine.
  - That nobody at home will notice I have gone.
  - Being handed the map. I cannot read it.
  - That the thing I let out as a child remembers me.
