"""The side of the sheet that says who she is, and who she has."""

from printkit.page import (
    HANDWRITING,
    Block,
    Box,
    Caption,
    Column,
    Draw,
    Item,
    Lines,
    Panel,
    Row,
    Text,
    Turned,
    line,
)
from printkit.rules.otome_row import numbers as n

from . import summary
from .look import (
    BODY,
    CENTRED,
    DISPLAY,
    LABEL,
    SMALL,
    blob,
    cut_out,
    heading,
    masthead,
    prose,
    tape,
    taped,
)

_QUESTIONS = (
    ("origin", "Roots", "Which corner of the Row is yours, or how did you end up here?"),
    ("kanako", "Omoi Kanako", "Our late Team Mom beat you at everything. What was she to you?"),
    ("gang", "The girls", "You all go way back. How do you get on with the others?"),
    ("occupation", "Money", "Nobody here is rich. Job, school, or something shadier?"),
    ("motivation", "The dream", "If trouble left you alone, what would you chase?"),
)
_LINKS = 7
_HEIGHTS_CM = (180, 170, 160, 150, 140)


def back() -> Block:
    whose = Column(Caption("name", HANDWRITING.but(size=15)).tall(40))
    aside = Column(_mugshot().tall(150), _notes().grow(), gap=12)
    return Column(
        masthead("Her story", whose, 170),
        Row(_backstory(), aside.wide(128), gap=18).grow(2),
        _links().grow(),
        _fate(),
        gap=8,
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
        heading("Backstory", 7, "A line or two each; play will fill in the rest."), *answers, gap=4
    )


def _mugshot() -> Block:
    def wall(box: Box) -> list[Item]:
        items: list[Item] = []
        for step, height in enumerate(_HEIGHTS_CM):
            y = box.y + 10 + step * (box.height - 14) / len(_HEIGHTS_CM)
            items.append(line([(box.x, y), (box.right, y)], "rule", 0.4, dash=(1, 2)))
            items += Text(str(height), SMALL.but(size=7)).place(Box(box.x + 2, y + 1, 20, 9))
        return items

    photo = Column(
        Panel(Draw(wall).grow(), stroke="ink"), Text("Mugshot", CENTRED.but(size=11)), gap=4
    )
    pinned = Panel(
        photo,
        padding=(8, 8, 5),
        behind=cut_out,
        in_front=lambda box: [tape(box.centre[0], box.y, -4, 54)],
    )
    return Turned(pinned, 2.5).pad(6, 4, 0, 2)


def _notes() -> Block:
    title = Text("Notes", DISPLAY.but(size=11, colour="accent"))
    return Column(title, Lines("notes", "Notes", 5).grow())


def _links() -> Block:
    advice = (
        f"Rank **{n.GANG_RANK}** to each other player’s girl; leave the effect for play to decide. "
        f"New links start at {n.FIRST_RANK}. {summary.EMERGENCY}"
    )
    columns = (("name", "Who", 6), ("rank", "Rank", 1), ("nature", "What she is to you", 5.2))
    columns_with_effect = (*columns, ("effect", "Effect", 4.6))
    titles = (Text(title, LABEL).grow(share) for _, title, share in columns_with_effect)

    def link(number: int) -> Block:
        cells = (
            Lines(
                f"links.{number}.{key}",
                f"Social Link {number}: {key}",
                style=HANDWRITING.but(align="centre" if key == "rank" else "left"),
            ).grow(share)
            for key, _, share in columns_with_effect
        )
        return Row(*cells, gap=8).grow()

    rows = map(link, range(1, _LINKS + 1))
    return Column(heading("Social Links", 8, advice), Row(*titles, gap=8).pad(4, 0, 0, 0), *rows)


def _fate() -> Block:
    spends = (
        Column(
            Row(blob(str(cost), 19), Text(name, DISPLAY.but(size=10), valign="middle"), gap=4),
            Text(effect, BODY),
            gap=3,
        )
        for cost, name, effect in summary.SPENDS
    )
    rules = Row(
        prose(f"{summary.STUNT} Then you may pay Fate for one of these:"),
        prose(summary.COMPEL),
        gap=14,
    )
    return taped(Column(rules, Row(*spends, gap=8), gap=5), 8).pad(4, 2, 2, 0)
