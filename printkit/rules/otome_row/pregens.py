"""Four ready-made girls, who make one gang."""

from printkit.rules.otome_row.model import Backstory, Link, Otome, Stats
from printkit.rules.otome_row.numbers import GANG_RANK

_SAYO = "Sayo “Hush” Kirishima"
_MIKA = "Mika “Nitro” Baptista"
_TORA = "Tora “Anvil” Ishizuka"
_YUI = "Yui “Diva” Marlowe"


def _links(natures: dict[str, str]) -> tuple[Link, ...]:
    return tuple(Link(name=name, rank=GANG_RANK, nature=text) for name, text in natures.items())


def _listed(items: str) -> tuple[str, ...]:
    return tuple(items.split("; "))


PREGENS = (
    Otome(
        name=_SAYO,
        concept="Yo-yo sniper who speaks ten words a day",
        backstory=Backstory(
            origin="The flat above the library. I learned to walk quietly.",
            kanako="We had a staring contest for six years. I blinked at the funeral.",
            gang="Diva does my talking, and gets about half of it right.",
            occupation="I collect overdue library books. Nobody is overdue twice.",
            motivation="Learn who leaves fresh lilies on Kanako's bike every Monday.",
        ),
        stats=Stats(melee=2, physique=3, shoot=5, charm=1, presence=4, smarts=4, tech=1),
        skills=_listed(
            "Steel yo-yo; Trick shots; Silent menace; Tailing people; Library research; "
            "Lip reading; Rooftop routes; Dodging; Spotting an ambush; Sign language"
        ),
        tags=_listed(
            "Ten Words a Day; Around the World; Standing Right Behind You; "
            "Melts at the Sight of Kittens; Lilies on Monday"
        ),
        links=_links({_MIKA: "Too loud, but mine", _TORA: "Reading partner", _YUI: "My voice"}),
        gear=_listed(
            "Steel yo-yo on piano wire; Sailor suit and orange mask; Library bicycle; "
            "Ready-written insult cards; Date stamp"
        ),
    ),
    Otome(
        name=_MIKA,
        concept="Engine witch who has never read a manual",
        backstory=Backstory(
            origin="My family's ferry broke down here. I have nearly fixed it.",
            kanako="She beat my rocket bike on a milk float. She knew when the lights change.",
            gang="I built all their rides, and only Anvil's has exploded.",
            occupation="I keep the arcade's oldest machines alive, for tokens.",
            motivation="Get the ferry running, then persuade my family not to leave on it.",
        ),
        stats=Stats(melee=2, physique=3, shoot=2, charm=2, presence=1, smarts=5, tech=5),
        skills=_listed(
            "Engines; Stunt riding; Jury-rigging; Electronics; Boats; Scrounging; "
            "Bypassing locks; Rivet slingshot; Quick sums; Diving for cover"
        ),
        tags=_listed(
            "What Does This One Do?; Faster Than Is Wise; Nine Cans of Coffee; "
            "Ferry Folk Stick Together; Keeper of Kanako's Bike"
        ),
        links=_links({_SAYO: "Best listener", _TORA: "My test pilot", _YUI: "Owes me an amp"}),
        gear=_listed(
            "Rivet slingshot; Goggles and boiler suit; Moped with a red button; "
            "Roll of spanners; Fire extinguisher (half full)"
        ),
    ),
    Otome(
        name=_TORA,
        concept="Undefeated brawler who wants to be a florist",
        backstory=Backstory(
            origin="The foundry cottages. I came to fight the Otome and stayed for supper.",
            kanako="Undefeated, I tell people. She never told them otherwise.",
            gang="They are all so small. I count them twice a day.",
            occupation="I haul buckets at the flower market and study the bouquets.",
            motivation="Open a flower shop that people enter without flinching.",
        ),
        stats=Stats(melee=5, physique=5, shoot=1, charm=2, presence=4, smarts=2, tech=1),
        skills=_listed(
            "Brawling; Taking on a mob; Shrugging it off; Lifting things; Looming; "
            "Flower arranging; Market gossip; Early mornings; First aid; Gang etiquette"
        ),
        tags=_listed(
            "The Tiger of Angel Street; Every Punk Wants a Go; Not the Flowerbed!; "
            "A Smile That Scares Children; Kanako's Headband"
        ),
        links=_links({_SAYO: "Reading partner", _MIKA: "Blew me up once", _YUI: "Smile coach"}),
        gear=_listed(
            "Iron watering can; Long coat with a tiger lining; Delivery tricycle; "
            "Secateurs and ribbon; Guide to customer service"
        ),
    ),
    Otome(
        name=_YUI,
        concept="Rockabilly con artist who believes her own stories",
        backstory=Backstory(
            origin="I am an exiled duchess. Or from Block Four. Ask me tomorrow.",
            kanako="She never believed a word I said, and came to every show.",
            gang="I am their leader, obviously. They just haven't been told.",
            occupation="I sing at weddings, some of which I am invited to.",
            motivation="Make one of my lies come true. The record deal would do.",
        ),
        stats=Stats(melee=3, physique=2, shoot=2, charm=5, presence=4, smarts=3, tech=1),
        skills=_listed(
            "Barefaced lying; Singing; Disguise; Rallying the gang; Gatecrashing; "
            "Reading a room; Guitar swinging; Forged invitations; Jiving; Sweet-talking cops"
        ),
        tags=_listed(
            "Don't You Know Who I Am?; Never Touch the Hair; Known by Six Names; "
            "Needs an Audience; Told Kanako the Truth Once"
        ),
        links=_links({_SAYO: "I speak for her", _MIKA: "My roadie", _TORA: "My finest project"}),
        gear=_listed(
            "Much-mended guitar; Orange satin jacket; Half a convertible; "
            "Industrial hairspray; Other people's business cards"
        ),
    ),
)
