# Bakarina's suitors and moods. Change any text; keep the five keys of each list.
kind: bakarina-cast
format: 1

suitors:
  prince:
    name: Prince Lucan
    epithet: The Heir Apparent
    blurb: Fluent in six languages. Has never opened a door.
  scholar:
    name: Doctor Ansel
    epithet: The Royal Astronomer
    blurb: Can find any star, but not his spectacles.
  knight:
    name: Sir Corwin
    epithet: The Captain of the Guard
    blurb: Fears nothing but small talk.
  baker:
    name: Master Emile
    epithet: The Palace Baker
    blurb: Says it with pastry, and has a lot to say.
  gardener:
    name: Mister Tobin
    epithet: The Head Gardener
    blurb: Down to earth, often up to the knees.

moods:
  bold:
    name: Bold
    motto: What is the worst that could happen?
    blurb: You are the part of her that has already climbed out of the window.
  dreamy:
    name: Dreamy
    motto: Sorry, were you saying something?
    blurb: You are the part of her that has named all five possible wedding cakes.
  anxious:
    name: Anxious
    motto: I have made a list of the ways this ends.
    blurb: You are the part of her that keeps a packed bag under the bed.
  hungry:
    name: Hungry
    motto: Is anyone going to finish that?
    blurb: You are the part of her that came to the ball for the buffet.
  scheming:
    name: Scheming
    motto: All according to plan. Plan F.
    blurb: You are the part of her that practises the laugh in the mirror.
