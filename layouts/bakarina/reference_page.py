"""The reference cards' words on one page, with the round at its centre."""

from collections.abc import Sequence

from printkit.game import Context
from printkit.page import Block, Column, Draw, Fitted, Piece, Row, Rule, Style, Text
from printkit.rules.bakarina import Bakarina

from ..shared.reference import Topic
from . import wording as text
from .covers import TITLE
from .figures import scene_window, suitor_line_up
from .pages import letter, masthead
from .reference import sides
from .summary import icon_key
from .theme import BODY, DISPLAY, THEME
from .typography import aside, badge, heading, symbol_key

_WIDER = 1.35
# A scene and its colours for each step of the round.
_SCENES = (("fan", "grace"), ("books", "wit"), ("macarons", "sweets"), ("love-letter", "nerve"))


def page(context: Context[Bakarina]) -> list[Piece]:
    game, stock = context.data, context.paper.page
    draft, sort, pay, resolve, ending, set_up, talk, symbols, suits = (
        topic for side in sides(game) for topic in side.topics
    )

    def at(size: float) -> Block:
        style = BODY.but(size=size, leading=1.17)

        def titled(title: str, body: Block) -> Block:
            return Column(heading(title, style), body, gap=size * 0.45)

        def told(topic: Topic) -> Block:
            return titled(topic.title, topic.body(style))

        suitors = titled(suits.title, suitor_line_up(game.suitors, 44, style))
        key = (symbol_key({icon: words}, style) for icon, words in icon_key().items())
        return Column(
            Row(told(set_up).grow(_WIDER), told(talk), gap=20),
            titled("Each Round", _round((draft, sort, pay, resolve), style).grow()).grow(),
            Row(
                Column(told(ending), suitors, gap=size * 0.9).grow(_WIDER),
                titled(symbols.title, Column(*key, gap=2, spread=True).grow()),
                gap=20,
            ),
            gap=size * 1.3,
        )

    top = masthead(TITLE, f"The rules in brief, for {text.players(game.house)}", 78)
    body = Column(top, Fitted(at, 11, 10).grow().pad(0, 0, 4), gap=6)
    return [Piece("Reference", stock, letter(stock, body), theme=THEME)]


def _round(steps: Sequence[Topic], style: Style) -> Block:
    rows: list[Block] = []
    for number, (step, scene) in enumerate(zip(steps, _SCENES, strict=True), 1):
        rows += [Rule("gold", 0.6), _step(number, step, scene, style).grow()]
    return aside(Column(*rows[1:], gap=style.size * 0.45), style)


def _step(number: int, step: Topic, scene: tuple[str, str], style: Style) -> Block:
    name = Text(step.title.removeprefix(f"{number}. "), Style(DISPLAY, 15, "accent", leading=1.1))
    picture = Draw(lambda box: scene_window(*scene, box)).sized(66, 44)
    title = Row(badge(number, 16), name.pad(0, 0, 3).align("left"), gap=4).wide(72)
    return Row(picture, title, step.body(style).align("left"), gap=8)
