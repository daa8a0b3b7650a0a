# Where a rolled Witch hides, whom she is luring, and how an evening begins.
# Add, change or remove entries freely; every list needs at least one.
kind: soulgem-city
format: 1

lairs:
  - The lost property office
  - The last carriage of the last train
  - The school’s drained pool
  - The hospital’s service lift
  - A photo booth at the station
  - The shut wing of the aquarium
  - Under the stage in the school hall
  - The top deck of the car park
  - A launderette that never closes
  - The library’s basement stacks
  - One cabin of the big wheel
  - The show flat in an unsold tower
  - The underpass by the river
  - A toy shop’s window
  - The bell loft of the town hall
  - The greenhouse on the school roof

prey:
  - The whole school choir
  - A teacher who has stopped going home
  - The night nurses of Ward Six
  - Everyone on the 7.40 bus
  - A boy who has just failed his exams
  - The baker’s small twins
  - A widower and his old dog
  - The class president, who never rests
  - A girl about to sign the contract
  - The team that lost the final
  - A postman with a bag of returned letters
  - The new family on the corner
  - A magical girl from the next town
  - Three friends out on a dare
  - The caretaker, a week from retiring
  - Somebody’s little sister

# {girl} is one of the party, and {witch} is the first of the evening's Witches.
openings:
  - A ticket falls out of {girl}’s shoe locker. It admits the whole party, at dusk, and is signed
    by {witch}. The handwriting is nearly her own.
  - Four desks are empty at registration, and the teacher does not read out their names. Only
    {girl} remembers who sat there. {witch} has had them since Monday.
  - An older magical girl asks {girl} to mind her bag for ten minutes. That was yesterday. Tonight
    there is a new Witch in town, called {witch}.
  - It is the night of the school festival, and one stall is not on the plan. The queue is very
    long, nobody comes out, and {girl}’s family has just joined it. {witch} is serving.
  - A familiar turns up on {girl}’s doorstep, hurt, and begs for help in a voice that she knows.
    It has run away from {witch}, who wants it back.
  - The Wishgranter mentions, over breakfast, that {witch} will hatch at noon. It adds that {girl}
    has an exam at noon, and asks for more toast.
  - Every clock in town stops at ten past four. The girls can still move, and so can something
    else. {witch} is walking towards {girl}’s street.
  - The girls beat {witch} last week; they all remember it. This morning it is last week again, and
    {girl} has a scar that she has not earned yet.
  - A stranger in a ruined costume tells {girl} to stay away from {witch}, whatever happens. She
    will not say why. She is crying, and she has a spear.
  - The person {girl} loves best has started sleepwalking, a street further each night. Tonight
    they will get as far as {witch}.
  - The class trip’s coach goes into a tunnel and does not come out. Everyone is asleep except the
    girls. {witch} is driving, and asks {girl} for directions.
  - A small child shows {girl} a drawing of her new friend. It is {witch}, in crayon. Beside her
    is the Wishgranter, holding out a pen.
