"""A handout for each scene table, and a blank one."""

import re
from collections.abc import Sequence

from printkit.furniture import odds_bar, table_row
from printkit.page import (
    LEAST_PITCH,
    Art,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Layers,
    Panel,
    Piece,
    Row,
    Rule,
    Space,
    Span,
    Stock,
    Text,
    Theme,
    line,
    mm,
    paginate,
    rect,
)
from printkit.rules import Dice
from printkit.rules.pure_shoujo.dice import ROLL
from printkit.rules.pure_shoujo.scenes import EVERY_TIME, Scene, SceneTable

from .cast import Pose, figure
from .ornaments import GUTTER, Slant, balloon, drift, framed, lace, panel, screentone
from .pages import BANNER_HEIGHT, banner, body_box, heading, page, prose, tied
from .places import picture_of, setting
from .tabs import titled
from .theme import BODY, HEADING, LABEL, PROMPT, SMALL, THEME, THEMES, drawing

_ROLL_WIDTH, _ODDS_WIDTH = 48.0, 44.0
_BAR_WIDTH = 22.0
_HEAD_HEIGHT = 14.0
_TITLE = LABEL.but(size=9)
_NOTE = PROMPT.but(size=10, leading=1.12)
_NUMERAL = HEADING.but(size=15, align="centre")
_PADDING = (6, 12)
_MOODS = (("joy", "gaze"), ("starry", "joy"), ("wink", "joy"), ("shy", "calm"))
_EMBLEMS = {"school": "school", "tokyo": "tower", "summer": "sun"}
_SETTINGS = {"school": "avenue", "tower": "rooftop", "sun": "beach"}
_BLURB = "The dealer rolls **{}** for each scene. Bars show the chances in {}."
# Each rule's title and words, and who acts it out.
_RULES = (
    (
        "Scene over?",
        "Any relationship vote ends it, won or lost. Vote to end it early, or once to extend it.",
        ("bob", Pose("joy", "wave")),
    ),
    (
        "Cameos",
        "None of your characters here? Play a bit part, who has no virtues and fails every roll.",
        ("neat", Pose("oops", "sorry")),
    ),
)
_LEAST_PICTURE = 44.0
_MOST_OUTCOMES = 216


def emblem_of(name: str) -> str:
    return next((art for word, art in _EMBLEMS.items() if word in name.casefold()), "dice")


def theme_of(number: int) -> Theme:
    return THEMES[number % len(THEMES)]


def handouts(tables: Sequence[SceneTable], stock: Stock) -> list[Piece]:
    return [piece for n, table in enumerate(tables) for piece in _handout(table, n, stock)]


def _handout(table: SceneTable, number: int, stock: Stock) -> list[Piece]:
    """A page of panels, one for each scene. A table too wordy for that is a list that runs on."""
    place = table.scenes[0].source._replace(key="table")
    body = body_box(stock)
    room = body.height - BANNER_HEIGHT - GUTTER
    panels = _panels(table)
    if panels.height(body.width) <= room and not _has_long_word(table):
        parts = [panels]
    else:
        rows = Column(*(_row(scene, table) for scene in table.scenes))
        room -= _HEAD_HEIGHT + 2 * _PADDING[0]
        listed = paginate(rows, body.width - 2 * _PADDING[1], room)
        parts = [_table(part.grow(), Text("Scene", _TITLE), table.dice) for part in listed]
    pieces, backdrop = [], _SETTINGS.get(emblem_of(table.name), "street")
    for count, part in enumerate(parts, 1):
        blurb = (
            _BLURB.format(table.dice, _scale(table.dice))
            if count == 1
            else f"Continued: page {count} of {len(parts)}."
        )
        top = banner(table.name, blurb, number, _MOODS[number % 4], backdrop, place)
        name = table.name if count == 1 else f"{table.name}, page {count}"
        face = page(stock, [top, part.grow()])
        pieces.append(Piece(name, stock, face, theme=theme_of(number), place=place))
    return pieces


def _has_long_word(table: SceneTable) -> bool:
    texts = (f"{one.place} {one.event} {one.when} {one.go_to}" for one in table.scenes)
    return any(len(word) > 14 for text in texts for word in text.split())


def _panels(table: SceneTable) -> Block:
    """The scenes in reading order. The rules of a scene share the last tier, if it has room."""
    cells = [_panel(scene, table) for scene in table.scenes]
    across = 4 if len(cells) > 9 else 3 if len(cells) > 4 else 2
    tiers = [cells[n : n + across] for n in range(0, len(cells), across)]
    rules = [_rule(*rule) for rule in _RULES]
    if across - len(tiers[-1]) == 3:
        # A little over a place and a half each, for the gutter that they cover.
        tiers[-1] += [rule.grow(1.522) for rule in rules]
        return Column(*(Row(*tier, gap=GUTTER).grow() for tier in tiers), gap=GUTTER)
    rows = (Row(*tier, gap=GUTTER).grow() for tier in tiers)
    return Column(*rows, Row(*rules, gap=GUTTER).tall(96), gap=GUTTER)


def _rule(title: str, words: str, actor: tuple[str, Pose]) -> Block:
    def behind(box: Box) -> list[Item]:
        stage = box.within(84, box.height, 1)
        return [figure(*actor, stage.centre[0] - 2, box.bottom - 92, 78)]

    text = Column(heading(title), prose(words, _NOTE), gap=3)
    return panel(text.pad(8, 74, 0, 0), backdrop=behind)


def _panel(scene: Scene, table: SceneTable) -> Block:
    def picture(box: Box) -> list[Item]:
        name = picture_of(scene.place)
        if name:
            shown = setting(name, box)
        else:
            shown = [screentone(box.inset(-6), 2.9, 0), *drift("sparkle", box, 9, 22, scene.ways)]
        odds = _odds_tag(box, scene.ways, _most(table), table.dice)
        return framed(Slant().corners(box), [*shown, *odds])

    roll = Text(scene.label, HEADING.but(size=18, leading=1), valign="middle").hug()
    name = Text(
        re.sub(r"\(.{1,18}\)", lambda aside: aside[0].replace(" ", "\u00a0"), scene.place),
        _NOTE.but(size=11, bold=True, leading=1.02),
        valign="middle",
        place=scene.source._replace(key="place"),
    )
    caption = Layers(Column(Space(23)), Row(roll, name, gap=5))
    words = Column(caption, _event(scene), _link(scene)).pad(3, 5, 3)
    least = Column(Space(_LEAST_PICTURE))
    return panel(Column(Layers(least, Draw(picture)).grow(), words), padding=(0, 0))


def _odds_tag(picture: Box, ways: int, most: int, dice: Dice) -> list[Item]:
    tag = picture.within(_BAR_WIDTH + 20, 12, 1, 1)
    return [rect(tag, "paper", "ink", 0.6), *_odds(ways, most, dice).place(tag.inset(0, 3))]


def _most(table: SceneTable) -> int:
    return max(scene.ways for scene in table.scenes)


def blank_table(stock: Stock) -> Piece:
    """The same grid of panels, with frames to sketch in."""
    blurb = (
        "Anyone may write one, if all agree to it. Keep events few and rare: "
        "once, always, on another roll, or after a delay."
    )
    top = banner("Scenes of our own", blurb, 3, _MOODS[3], "gallery")
    first, second, *others = map(_blank_panel, ROLL.totals)
    tips = (
        "Sketch each place, and tick its event once it is played.\n"
        f"Bars show the chances in {_scale(ROLL)}, so put everyday places in the middle."
    )
    others.append(titled("Fill it in", prose(tips, _NOTE.but(paragraph_gap=0.5)).align()))
    body = body_box(stock)
    half, tall = (body.width - GUTTER) / 2, (body.height - BANNER_HEIGHT) / 5 - GUTTER
    tiers = [(_naming().wide(half), first, second), *(others[n : n + 4] for n in range(0, 16, 4))]
    face = page(stock, [top, *(Row(*tier, gap=GUTTER).tall(tall) for tier in tiers)])
    return Piece("Blank scene table", stock, face, theme=THEME)


def _naming() -> Block:
    """The table's name goes in a pupil's speech balloon."""

    def paint(box: Box) -> list[Item]:
        x, speech = box.right - 52, box.inset(12, 108, 12, 9)
        name = Column(
            Text("Our table is called…", HEADING.but(size=13, align="centre")),
            _blank_line(""),
            _blank_line(""),
        )
        picture = [
            screentone(box.inset(-6), 2.6, 0),
            figure("twintails", Pose("wink", "peace"), x, box.bottom - 112, 94),
            *balloon("", speech, (x, box.centre[1])),
            *name.place(speech.inset(20, 22, 0)),
        ]
        return framed(Slant().corners(box), picture)

    return Draw(paint)


def _blank_panel(total: int) -> Block:
    def frame(box: Box) -> list[Item]:
        ground = [screentone(box.inset(-6), -2.2, 2.1)]
        rosette = box.inset(5).within(32, 32, 0, 0)
        roll = Text(str(total), _NUMERAL, valign="middle").place(rosette.inset(0, 0, 1))
        odds = _odds_tag(box, ROLL.ways[total], max(ROLL.ways.values()), ROLL)
        return framed(Slant().corners(box), [*ground, *lace(rosette, 7, "accent"), *roll, *odds])

    arrow = Art(drawing("arrow"), "accent").sized(3.8 * mm)
    lines = Column(_blank_line("Place"), _blank_line("Event", _box()), _blank_line("Go to", arrow))
    return panel(Column(Draw(frame).grow(), lines.pad(0, 7, 7)), padding=(0, 0))


def _blank_line(label: str, mark: Block | None = None) -> Block:
    words = Row(mark, Text(label, LABEL, valign="middle").hug(), gap=3).hug()
    line = Row(words.align(down="bottom").hug(), Rule().align(down="bottom"), gap=3 * bool(label))
    return line.tall(LEAST_PITCH)


def _table(rows: Block, last_title: Block, dice: Dice) -> Block:
    odds = Text(f"Odds in {_scale(dice)}", _TITLE.but(align="right"))
    titles = Row(
        Text("Roll", _TITLE.but(align="centre")).pad(0, 10, 0, 0).wide(_ROLL_WIDTH),
        last_title,
        odds.wide(max(_ODDS_WIDTH, odds.width() + 1)),
    )
    return panel(Column(titles.tall(_HEAD_HEIGHT), rows), padding=_PADDING).grow()


def _topline(box: Box) -> list[Item]:
    return [line([(box.x, box.y), (box.right, box.y)], "tone", 0.6)]


def _box() -> Block:
    return Draw(lambda box: [rect(box, "paper", "ink", 0.7, radius=1.2)]).sized(3.8 * mm)


def _scale(dice: Dice) -> int:
    """Odds are out of every way that the dice can fall, or out of 100 if those are many."""
    return dice.outcomes if dice.outcomes <= _MOST_OUTCOMES else 100


def _odds(ways: int, most: int, dice: Dice) -> Block:
    share = str(round(ways * _scale(dice) / dice.outcomes) or "<1")
    number = Text(share, SMALL.but(align="right", floor=7), valign="middle", max_lines=1)
    return Row(odds_bar(ways, most, _BAR_WIDTH, "tone"), number).sized(_BAR_WIDTH + 14, 12)


def _roll(label: str) -> Block:
    roll = Text(label, HEADING.but(size=17, floor=11, align="centre"), valign="middle", max_lines=1)
    return roll.pad(0, 10, 0, 0).wide(_ROLL_WIDTH)


def _row(scene: Scene, table: SceneTable) -> Block:
    """The words are one column, so that a long event can run on to the next page."""
    place = Text(
        scene.place,
        BODY.but(size=12, floor=10, leading=1.2),
        place=scene.source._replace(key="place"),
    )
    words = Column(place, _event(scene), _link(scene), gap=1, valign="middle")
    odds = _odds(scene.ways, _most(table), table.dice).align("right").wide(_ODDS_WIDTH)
    row = table_row(_roll(scene.label), words, odds, 4)
    return Panel(row, behind=_topline).grow(len(scene.rolls))


def _event(scene: Scene) -> Block | None:
    if not scene.event:
        return None
    mark = Block() if scene.when == EVERY_TIME else _box()
    content = [
        Span(f"{scene.when}: ", bold=True, colour="accent"),
        Span(tied(scene.event), italic=True),
    ]
    text = Text(content, _NOTE, place=scene.source._replace(key="event"))
    return Panel(
        text,
        padding=(0, 0, 0, 0 if scene.when == EVERY_TIME else 14),
        behind=lambda box: mark.place(Box(box.x, box.y + 1, 3.8 * mm, 3.8 * mm)),
    )


def _link(scene: Scene) -> Block | None:
    if not scene.go_to:
        return None
    style = _NOTE.but(bold=True, colour="accent")
    words = Text(f"Go to {scene.go_to}", style, place=scene.source._replace(key="go_to"))
    return Row(Art(drawing("arrow"), "accent").sized(12), words, Space(1), gap=3, valign="top")
