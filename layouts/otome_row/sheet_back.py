"""The side of the sheet that says who she is, and who she has."""

from printkit.page import (
    HANDWRITING,
    Block,
    Caption,
    Column,
    Layers,
    Lines,
    Panel,
    Photo,
    Row,
    Rule,
    Text,
    Turned,
)
from printkit.rules.otome_row import numbers as n

from . import wording
from .ornaments import cut_out, fate_cost, heading, tape, taped
from .pages import masthead
from .portraits import height_chart, posed
from .theme import BODY, CENTRED, DISPLAY, LABEL, picture, prose

_QUESTIONS = (
    ("origin", "Roots", "Which corner of the Row is yours, or how did you end up here?"),
    ("kanako", "Omoi Kanako", "Our late Team Mom always had you beaten. What was she to you?"),
    ("gang", "The girls", "You all go way back. How do you get on with the others?"),
    ("occupation", "Money", "Nobody here is rich. Job, school, or something shadier?"),
    ("motivation", "The dream", "If trouble left you alone, what would you chase?"),
)
_LINK_COLUMNS = (
    ("name", "Who", 6),
    ("rank", "Rank", 1),
    ("nature", "What she is to you", 5.2),
    ("effect", "Effect", 4.6),
)
_LINKS = 7


def back(portrait: Block | None) -> Block:
    whose = Column(
        Caption("name", HANDWRITING.but(size=15)).tall(26),
        Rule("rule", 0.5),
        Text("Name", LABEL).pad(2, 0, 0),
    )
    aside = Column(_mugshot(portrait).tall(156), _notes().grow(), gap=12)
    return Column(
        masthead("Her story", whose, 170),
        Row(_backstory(), aside.wide(128), gap=18).grow(2),
        _links().grow(0.5),
        _fate(),
        gap=10,
    )


def _backstory() -> Block:
    answers = (
        Column(
            Row(
                Text(title, DISPLAY.but(size=11, colour="accent"), valign="middle").hug(),
                Text(question, BODY),
                gap=6,
            ),
            Lines(f"backstory.{key}", f"Backstory: {title}", 2).grow(),
            gap=-2,
        ).grow()
        for key, title, question in _QUESTIONS
    )
    return Column(
        heading("Backstory", 7, "A line or two each; play will fill in the rest."), *answers, gap=8
    )


def _mugshot(portrait: Block | None) -> Block:
    drawn = Layers(height_chart(), posed(portrait).pad(0, 0, 0, 10))
    wall = portrait if isinstance(portrait, Photo) else drawn
    photo = Column(Panel(wall.grow(), stroke="ink"), Text("Mugshot", CENTRED.but(size=11)), gap=4)
    pinned = Panel(
        photo,
        padding=(8, 8, 5),
        behind=cut_out,
        in_front=lambda box: [tape(box.centre[0], box.y, -4, 54)],
    )
    return Turned(pinned, 2.5).pad(6, 4, 0, 2)


def _notes() -> Block:
    title = Text("Notes", DISPLAY.but(size=11, colour="accent"))
    pinned = Row(title, Turned(picture("pin"), -12).sized(58, 17))
    return Column(pinned, Lines("notes", "Notes", 5).grow())


def _links() -> Block:
    advice = (
        f"Rank **{n.GANG_RANK}** to each other player’s girl; leave the effect for play to decide. "
        f"New links start at {n.FIRST_RANK}. {wording.EMERGENCY}"
    )
    titles = (Text(title, LABEL).grow(share) for _, title, share in _LINK_COLUMNS)

    def link(number: int) -> Block:
        cells = (
            Lines(
                f"links.{number}.{key}",
                f"Social Link {number}: {key}",
                style=HANDWRITING.but(align="centre" if key == "rank" else "left"),
            ).grow(share)
            for key, _, share in _LINK_COLUMNS
        )
        return Row(*cells, gap=8).grow()

    rows = map(link, range(1, _LINKS + 1))
    return Column(heading("Social Links", 8, advice), Row(*titles, gap=8).pad(7, 0, 0, 0), *rows)


def _fate() -> Block:
    spends = (
        Column(
            Row(fate_cost(cost), prose(f"**{name}**").pad(1, 0, 0, 0), gap=3), Text(effect, BODY)
        ).grow(max(len(name), 13))
        for cost, name, effect in wording.SPENDS
    )
    title = Column(picture("star", "spray").tall(22), Text("Stunt", CENTRED.but(size=12)), gap=2)
    rules = Row(
        title.wide(46),
        prose(f"{wording.STUNT} {wording.COMBINING}").grow(1.7),
        prose(wording.COMPEL),
        gap=12,
    )
    note = Column(rules, Rule("spray", 0.8, (4, 3)), Row(*spends, gap=9), gap=6)
    return taped(note).pad(6, 2, 2, 0)
