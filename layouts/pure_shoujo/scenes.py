"""A handout for each scene table, and a blank one."""

from collections.abc import Sequence

from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Panel,
    Piece,
    Row,
    Rule,
    Space,
    Span,
    Stock,
    Text,
    Theme,
    group,
    line,
    mm,
    paginate,
    rect,
)
from printkit.rules.pure_shoujo.dice import ROLL
from printkit.rules.pure_shoujo.scenes import EVERY_TIME, Scene, SceneTable

from .cast import BOYS, GIRLS
from .ornaments import GUTTER, Slant, panel
from .pages import BANNER_HEIGHT, banner, body_box, close_up, heading, page, prose
from .theme import BODY, HEADING, LABEL, PROMPT, THEME, THEMES, drawing

_ROLL_WIDTH, _ODDS_WIDTH = 48.0, 76.0
_BAR_WIDTH = 48.0
_STRIP_WIDTH = 128.0
_HEAD_HEIGHT = 14.0
_TITLE = LABEL.but(size=8.5)
_BLANK_COLUMNS = {"Place": 3, "Event, ticked once played": 2.6, "Go to": 1.3}
_PADDING = (6, 12)
_MOODS = (("joy", "gaze"), ("gaze", "oops"), ("wink", "joy"), ("shy", "calm"))
_EMBLEMS = {"school": "school", "tokyo": "tower", "summer": "sun"}
_BLURB = f"The dealer rolls **{ROLL}** to open each scene."
_ENDING = "A relationship vote ends it, won or lost. Vote to cut it short, or once to extend it."
_CAMEOS = "Nobody of yours here? Play a bit part, who fails every roll."
_ASIDES = (
    ("I’m late! I’m late!", "oops", "Was that the bell?", "gaze"),
    ("So many lights!", "love", "We’re not lost. Probably.", "oops"),
    ("No homework for weeks!", "joy", "About that homework…", "shy"),
    ("Where are we?", "gaze", "Leave it to me!", "wink"),
)


def emblem_of(name: str) -> str:
    return next((art for word, art in _EMBLEMS.items() if word in name.casefold()), "dice")


def theme_of(number: int) -> Theme:
    return THEMES[number % len(THEMES)]


def handouts(tables: Sequence[SceneTable], stock: Stock) -> list[Piece]:
    return [piece for n, table in enumerate(tables) for piece in _handout(table, n, stock)]


def _handout(table: SceneTable, number: int, stock: Stock) -> list[Piece]:
    """One page, or as many as its text needs."""
    most = max(scene.ways for scene in table.scenes)
    rows = Column(*(_scene(scene, most) for scene in table.scenes))
    place = table.scenes[0].source._replace(key="table")
    body = body_box(stock)
    room = body.height - BANNER_HEIGHT - GUTTER - _HEAD_HEIGHT - 2 * _PADDING[0]
    parts = paginate(rows, body.width - _STRIP_WIDTH - GUTTER - 2 * _PADDING[1], room)
    pieces = []
    for count, part in enumerate(parts, 1):
        blurb = _BLURB if count == 1 else f"Continued: page {count} of {len(parts)}."
        top = banner(table.name, blurb, number, _MOODS[number % 4], emblem_of(table.name), place)
        name = table.name if count == 1 else f"{table.name}, page {count}"
        listed = _table(part.grow(), Text("Scene", _TITLE))
        face = page(stock, [top, Row(listed, _strip(number).wide(_STRIP_WIDTH), gap=GUTTER).grow()])
        pieces.append(Piece(name, stock, face, theme=theme_of(number), place=place))
    return pieces


def _strip(number: int) -> Block:
    """The rules of a scene, between two panels of the cast."""
    first, her_mood, second, his_mood = _ASIDES[number % len(_ASIDES)]
    style = PROMPT.but(size=10, leading=1.22)
    return Column(
        close_up(GIRLS[(number + 1) % 4], her_mood, first, Slant(bottom=14)).grow(),
        panel(
            Column(heading("Scene over?"), prose(_ENDING, style), gap=2), Slant(top=14, bottom=-14)
        ),
        close_up(BOYS[(number + 2) % 4], his_mood, second, Slant(top=-14, bottom=14)).grow(),
        panel(Column(heading("Cameos"), prose(_CAMEOS, style), gap=2), Slant(top=14)),
        gap=GUTTER,
    )


def blank_table(stock: Stock) -> Piece:
    most = max(ROLL.ways.values())
    marks = (Block(), _box().align("left"), Art(drawing("arrow"), "tone").sized(11).align("left"))

    def row(total: int) -> Block:
        cells = (
            Panel(mark, padding=(0, 6), behind=_divider).grow(share)
            for mark, share in zip(marks, _BLANK_COLUMNS.values(), strict=True)
        )
        odds = _odds(str(total), ROLL.ways[total], most)
        return Panel(Row(odds, *cells), in_front=_topline).grow()

    rows = map(row, ROLL.totals)
    blurb = (
        "Anyone may write one, if all agree to it. Keep events few and rare: "
        "once, always, on another roll, or after a delay."
    )
    top = banner("Scenes of our own", blurb, 3, _MOODS[3], "dice")
    name = Row(Text("Table", HEADING).hug(), Rule().align(down="bottom"), gap=6).pad(8, 0, 10, 0)
    titles = Row(
        *(Text(title, _TITLE).pad(0, 6).grow(share) for title, share in _BLANK_COLUMNS.items())
    )
    table = _table(Column(*rows).grow(), titles, name)
    return Piece("Blank scene table", stock, page(stock, [top, table]), theme=THEME)


def _table(rows: Block, last_title: Block, above: Block | None = None) -> Block:
    titles = Row(
        Text("Roll", _TITLE.but(align="centre")).pad(0, 10, 0, 0).wide(_ROLL_WIDTH),
        Text(f"Chances in {ROLL.outcomes}", _TITLE).wide(_ODDS_WIDTH),
        last_title,
    )
    return panel(Column(above, titles.tall(_HEAD_HEIGHT), rows), padding=_PADDING).grow()


def _topline(box: Box) -> list[Item]:
    return [line([(box.x, box.y), (box.right, box.y)], "tone", 0.6)]


def _divider(box: Box) -> list[Item]:
    return [line([(box.x, box.y), (box.x, box.bottom)], "tone", 0.6)]


def _box() -> Block:
    return Draw(lambda box: [rect(box, "paper", "ink", 0.7, radius=1.2)]).sized(3.8 * mm)


def _odds(label: str, ways: int, most: int) -> Block:
    def bar(box: Box) -> list[Item]:
        length = box.within(_BAR_WIDTH * ways / most, 9, 0)
        number = Box(length.right + 4, box.y, 20, box.height)
        return [
            group([rect(length, "tone", "accent", 0.6, radius=4.5)], low_ink="keep"),
            *prose(str(ways), PROMPT.but(size=10, colour="muted")).place(number),
        ]

    roll = Text(label, HEADING.but(size=17, floor=11, align="centre"), valign="middle", max_lines=1)
    return Row(roll.pad(0, 10, 0, 0).wide(_ROLL_WIDTH), Draw(bar).wide(_ODDS_WIDTH)).hug()


def _scene(scene: Scene, most: int) -> Block:
    """The words are one column, so that a long event can run on to the next page."""

    def beside(box: Box) -> list[Item]:
        odds = _odds(scene.label, scene.ways, most).place(box)
        return [*_topline(box), *odds]

    place = Text(
        scene.place,
        BODY.but(size=12, floor=10, leading=1.2),
        place=scene.source._replace(key="place"),
    )
    words = Column(place, _event(scene), _link(scene), gap=1, valign="middle")
    padding = (4, 0, 4, _ROLL_WIDTH + _ODDS_WIDTH)
    return Panel(words, padding=padding, behind=beside).grow(len(scene.rolls))


def _event(scene: Scene) -> Block | None:
    if not scene.event:
        return None
    mark = Art(drawing("glint"), "accent").sized(3.8 * mm) if scene.when == EVERY_TIME else _box()
    content = [Span(f"{scene.when}: ", bold=True, colour="accent"), Span(scene.event, italic=True)]
    text = Text(content, BODY, place=scene.source._replace(key="event"))
    return Panel(
        text,
        padding=(0, 0, 0, 15),
        behind=lambda box: mark.place(Box(box.x, box.y + 1, 3.8 * mm, 3.8 * mm)),
    )


def _link(scene: Scene) -> Block | None:
    if not scene.go_to:
        return None
    style = BODY.but(bold=True, colour="accent")
    words = Text(f"Next table: {scene.go_to}", style, place=scene.source._replace(key="go_to"))
    return Row(Art(drawing("arrow"), "accent").sized(12), words, Space(1), gap=3, valign="top")
