"""The rules in brief, as four cards and as one page."""

from functools import partial

from printkit import Context, furniture
from printkit.furniture import Side, Topic, bullets, reference_cards, reference_text
from printkit.page import Block, Box, Column, Item, Panel, Piece, Row, Rule, Style, Text, markup
from printkit.rules.otome_row import Data

from .ornaments import banner, cut_out, fate_cost, halftone, sprayed
from .pages import masthead, page
from .theme import BODY, DISPLAY, SMALL, THEME, picture, prose
from .wording import SPENDS, Subject, house_rules, subjects


def _sides(context: Context[Data]) -> list[Side]:
    return [Side(s.title, [Topic("", partial(_body, s))]) for s in subjects(context.data.house)]


def _body(subject: Subject, style: Style) -> Block:
    points = [markup(point) for point in subject.points]
    star = picture("star", "spray").sized(7)
    if not subject.lists_spends:
        return bullets(points, style, star)
    spends = (
        Row(fate_cost(cost), prose(f"**{name}.** {effect}", style), gap=5, valign="top")
        for cost, name, effect in SPENDS
    )
    lead, *rest = points
    return Column(Text(lead, style), *spends, bullets(rest, style, star), gap=style.size * 0.25)


def _cast(subject: Subject) -> Block:
    return Column(Row(*map(picture, subject.cast)), Rule("ink", 1.6), gap=-1)


def cards(context: Context[Data]) -> list[Piece]:
    every = subjects(context.data.house)

    def dots(box: Box) -> list[Item]:
        return [halftone(box.inset(-9).within(120, 70, 1, 0))]

    def dress(number: int, side: Side, text: Block) -> Block:
        subject = every[number - 1]
        top = Row(sprayed(side.title, 146), picture(subject.icon, "ink").sized(24), valign="top")
        foot = Row(
            Text(f"Otome Row {number}/{len(every)}", DISPLAY.but(size=7.5)).hug(),
            Text("Unofficial play aid", SMALL.but(size=7, align="right")),
        )
        content = Column(top, text, _cast(subject) if subject.cast else None, foot, gap=3)
        return Panel(content, padding=(14, 13, 12), behind=dots)

    return reference_cards(_sides(context), dress, BODY.but(size=11), THEME)


def reference(context: Context[Data]) -> Piece:
    title = Text("House rules", DISPLAY.but(size=11, colour="accent"))
    ours = furniture.house_rules(house_rules(context.data.house), title, BODY.but(size=9), 2)
    body = Column(
        masthead("The rules", "Everything Kanako would have told you.", 170),
        reference_text(
            _sides(context), partial(banner, size=12), BODY.but(size=11.5, leading=1.2), smallest=10
        ),
        Panel(ours, padding=(5, 9), behind=cut_out).pad(5, 2, 1, 0),
        gap=2,
    )
    stock = context.paper.page
    return Piece("Rules in brief", stock, page(stock, body), theme=THEME)
