# Rolled by printkit (966c3002). Yours to edit.
- game: soulgem
  format: 1
  name: Momoka Isurugi
  player: Ann
  playbook: wallflower
  concept: A home-schooled window watcher
  life: I have named all the girls who pass at ten past eight.
  wish: That everyone in the bus queue would love me.
  surface: A uniform I sewed myself. I blush in patches.
  beneath: They cannot stop. Some of them stand outside my house at night.
  hopes: One friend who would like me without the wish.
  response: I slip away, and nobody sees me go.
  hate: 0
  horror: 3
  power: I pluck the threads between people, and pull.
  magic_name: Heartstrings
  ties:
    - name: Sachi Yoshizumi
      bond: I hit her by accident, and she still favours that arm.
    - name: Setsuko Horie
      bond: She saw me cry and has never mentioned it.
- game: soulgem
  format: 1
  name: Sachi Yoshizumi
  player: Bo
  playbook: guardian
  concept: A brand-new stepsister
  life: I share a bunk bed with someone who cries very quietly.
  wish: That my stepsister would be happy.
  surface: Two friendship bracelets, one ungiven. I count heads at every door.
  beneath: It worked. A happy life turns out not to have me in it.
  hopes: To get every one of us to graduation.
  response: I say that all is well and start making sandwiches.
  hate: 1
  horror: 2
  power: Under my parasol it is always a mild day in May.
  magic_name: Fair Weather
  ties:
    - name: Momoka Isurugi
      bond: Her Heartstrings once hit me. I say it has healed.
    - name: Setsuko Horie
      bond: I save my best jokes for when her gem looks dark.
- game: soulgem
  format: 1
  name: Setsuko Horie
  player: Cy
  playbook: keeper
  concept: A child of two addresses
  life: Weekdays here, weekends there, and the house up for sale.
  wish: That our old house would be as it was at the start.
  surface: An overnight bag, always. I never say goodbye, only “later”.
  beneath: It is still getting younger. Last week I found scaffolding.
  hopes: To write it all down before it goes.
  response: I sit down where I am and will not be moved.
  hate: 1
  horror: 2
  power: I mend anything with gold, stronger than before.
  magic_name: Golden Seam
  ties:
    - name: Momoka Isurugi
      bond: I saw her cry. I bring a spare bun every day now.
    - name: Sachi Yoshizumi
      bond: She is the only one who can make me laugh mid-battle.
