"""A very short role-playing game and a very long one, to lay out in each look."""

import shutil
from importlib.resources import files

LOOKS = {
    "classic": ("#1f5c46", "almendra"),
    "modern": ("#d9480f", "saira-stencil-one"),
    "playful": ("#0b8fa8", "sansita-swashed"),
}
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<circle cx="50" cy="50" r="46" fill="#222222"/>
<path d="M50 12L61 39 88 50 61 61 50 88 39 61 12 50 39 39Z" fill="#ffcc33"/></svg>"""
TABLES = """
tables:
  given: [Ada, Bram, Cleo, Dov, Edda, Finn]
  family: [Thistlewood, Marsh, Okonkwo, Vane]
  wants: [To see the sea once more, To pay back my sister, To be believed]
  junk: [Rope, Three candles, A brass compass, Chalk, A tin whistle, Apples, A map, Spare socks]
  ties: ["{other} once saved my life.", "I owe {other} an apology."]
"""
SIX = """
title: Lantern Road
character:
  Who you are:
    name: {roll: "{given} {family}", unique: true}
    calling: {choose: [Scout, Healer, Tinker, Singer]}
    wish: {roll: "{wants}"}
  What you can do:
    heart: {number: 1 to 4}
    hands: {number: 1 to 4}
    weary: {track: 5}
"""
SKILLS = """athletics bargain climb craft deceive drive first_aid forage history intimidate
languages listen navigate perform persuade repair ride search sneak swim"""
SIXTY = """
title: Crowns of Ash
ties: ties
npcs:
  Courtier:
    name: {roll: "{given} {family}"}
    sway: {number: 1 to 6}
    wants: {roll: "{wants}"}
    patience: {track: 4}
character:
  Identity:
    name: {roll: "{given} {family}", unique: true}
    origin: {choose: [City, Coast, Forest, Hills, Marsh, Steppe]}
    trade: {choose: [Guard, Scholar, Sailor, Smith, Thief, Herald]}
    age: {number: 16 to 70}
    eyes: {roll: Grey}
    hair: {roll: Cropped}
    home: {roll: "{family} Cross"}
    portrait: {picture: true}
  Attributes:
    might: {number: 3d6}
    grace: {number: 3d6}
    vigour: {number: 3d6}
    reason: {number: 3d6}
    instinct: {number: 3d6}
    presence: {number: 3d6}
  Combat:
    armour: {number: 0 to 5}
    defence: {formula: 10 + floor(grace / 4)}
    speed: {formula: floor((grace + might) / 2)}
    initiative: {formula: instinct + 2}
    health: {track: 12}
    stress: {track: 8}
    luck: {track: 3}
  Skills: {SKILLS}
  Talents:
    talents: {choose: [Alert, Brawler, Charming, Fleet, Hardy, Lucky, Night owl, Steady], count: 3}
    spells: {list: 4}
    flaw: {roll: Too curious}
  Equipment:
    weapon: {roll: Short sword}
    shield: {}
    gold: {number: 0 to 999}
    silver: {number: 0 to 99}
    pack: {list: 8, roll: "{junk}"}
  Story:
    goal: {lines: 2, roll: "{wants}"}
    past: {lines: 3}
    allies: {list: 3}
    rivals: {list: 3}
    renown: {number: 0 to 10}
    experience: {track: 10}
  Hidden:
    secret: {lines: 2, roll: I sold the crown., secret: true}
    debt: {secret: true}
    fear: {secret: true}
    oath: {secret: true}
    doom: {track: 4, secret: true}
""".replace("SKILLS", ", ".join(f"{skill}: {{number: 0 to 5}}" for skill in SKILLS.split()))
GAMES = {"six": SIX, "sixty": SIXTY}


def game_folder(name, look, out):
    """The long game has a font and a logo of its own."""
    (folder := out / f"{name}-{look}").mkdir(exist_ok=True)
    accent, font = LOOKS[look]
    own = ""
    if name == "sixty":
        shutil.copy(min((files("printkit.fonts") / font).glob("*.ttf")), folder / "title.ttf")
        (folder / "logo.svg").write_text(LOGO, encoding="utf-8")
        own = ", font: title.ttf, logo: logo.svg"
    head = f'id: {folder.name}\nlook: {{template: {look}, accent: "{accent}"{own}}}'
    (folder / "game.yaml").write_text(head + GAMES[name] + TABLES, encoding="utf-8")
    return folder
