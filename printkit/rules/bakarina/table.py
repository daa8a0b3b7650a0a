"""The card table, checked cell by cell."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from printkit.rules import (
    MOST_CARDS,
    DataFile,
    Place,
    Report,
    Table,
    TableRow,
    count,
    plain_key,
    quantity,
    quote,
    refusal,
    suggest,
    whole_number,
    yes_or_no,
)

from . import model, numbers
from .model import DEATH, SCENES, SUITS, Card, Reward
from .symbols import SymbolError, parse_cost, parse_rewards

T = TypeVar("T")

CARD_TABLE = DataFile(
    "cards.csv",
    columns=("id", "suit", "value", "pays", "title", "cost", "reward", "compulsory"),
    optional_columns=("flavour", "scene", "art", "quantity"),
)

_USUAL_SCENE = {
    "grace": "ballroom",
    "wit": "library",
    "nerve": "duel",
    "sweets": "cake",
    "grit": "vegetable-patch",
    DEATH: "raven",
}


def read_cards(table: Table, report: Report) -> tuple[Card, ...]:
    """A faulty cell is reported and given a harmless value, so that its card's text is checked."""
    rows = [_RowReader(table, row, report).card() for row in table.rows]
    _check_ids(rows, report)
    cards = tuple(card for card in rows if card.quantity)
    _check_size(sum(card.quantity for card in cards), Place(str(table.path)), report)
    return cards


def _check_ids(cards: Sequence[Card], report: Report) -> None:
    first: dict[str, Card] = {}
    for card in cards:
        if card.id and (other := first.setdefault(card.id.casefold(), card)) is not card:
            message = f"{quote(card.id)} is also the id of row {other.place().row}."
            hint = "give each row its own id; for copies of a card, add a quantity column"
            report.error(card.place("id"), message, hint)


def _check_size(size: int, place: Place, report: Report) -> None:
    if size > MOST_CARDS:
        message = f"the deck has {size:,} cards, which is over the limit of {MOST_CARDS:,}."
        report.error(place, message, "lower the quantities")
        report.stop_on_errors()
    elif not size:
        raise refusal(place, "the table has no cards.", "add a row with a quantity of 1 or more")
    elif size != numbers.DECK_SIZE:
        message = f"the deck has {count(size, 'card')}; the standard deck has {numbers.DECK_SIZE}."
        report.note(place, message)


class _RowReader:
    def __init__(self, table: Table, row: TableRow, report: Report) -> None:
        self.table, self.row, self.report = table, row, report

    def card(self) -> Card:
        row = self.row
        card_id = self.needed("id", "give it a short id, such as GA17")
        suit = self.suit()
        # With no readable suit, assume one, so that the row's hearts raise no second error.
        heart_suit = "" if suit == DEATH else suit or SUITS[0]
        return Card(
            id=card_id,
            suit=suit or SUITS[0],
            value=self.number("value", numbers.MOST_VALUE),
            pays=self.pays(suit),
            title=self.needed("title", "give the card a title"),
            cost=self.symbols("cost", lambda text: parse_cost(text, numbers.MOST_COST), model.ANY),
            rewards=self.symbols(
                "reward",
                lambda text: parse_rewards(text, heart_suit, numbers.MOST_REWARDS),
                Reward("peek"),
            ),
            compulsory=self.compulsory(suit),
            flavour=row["flavour"].strip(),
            scene=self.choice("scene", SCENES) or _USUAL_SCENE[suit or SUITS[0]],
            art=row["art"].strip(),
            quantity=quantity(row, "quantity", self.report),
            folder=self.table.path.parent,
            row=row,
        )

    def fault(self, column: str, message: str, hint: str) -> None:
        if column in self.table.headers:  # a missing column is reported once, not on every row
            self.report.error(self.row.place(column), message, hint)

    def needed(self, column: str, hint: str) -> str:
        if not (text := self.row[column].strip()):
            self.fault(column, "this cell is blank.", hint)
        return text

    def choice(self, column: str, choices: Sequence[str]) -> str:
        typed = self.row[column].strip()
        match = next((one for one in choices if plain_key(one) == plain_key(typed)), "")
        if typed and not match:
            self.fault(column, f"{quote(typed)} is not a {column}.", suggest(typed, choices))
        return match

    def suit(self) -> str:
        suits = (*SUITS, DEATH)
        typed = self.needed("suit", f"use one of: {', '.join(suits)}")
        return DEATH if plain_key(typed) == "death_flag" else self.choice("suit", suits)

    def number(self, column: str, most: int) -> int:
        hint = f"use a whole number from 0 to {most}"
        typed = self.needed(column, hint)
        number = whole_number(typed)
        if number is not None and 0 <= number <= most:
            return number
        if typed:
            self.fault(column, f"{quote(typed)} is not a number from 0 to {most}.", hint)
        return 0

    def pays(self, suit: str) -> int:
        if suit in SUITS:
            return self.number("pays", numbers.MOST_PAYS)
        typed = self.row["pays"].strip()
        pays = self.number("pays", numbers.MOST_PAYS) if typed else 0
        if pays and suit == DEATH:
            self.fault("pays", f"a Death Flag has no suit to pay {pays} of.", "write 0")
            return 0
        return pays

    def symbols(
        self, column: str, parse: Callable[[str], tuple[T, ...]], stand_in: T
    ) -> tuple[T, ...]:
        try:
            return parse(self.row[column])
        except SymbolError as error:
            message = error.message if self.row[column].strip() else "this cell is blank."
            self.fault(column, message, error.hint)
            return (stand_in,)

    def compulsory(self, suit: str) -> bool:
        """A blank is a yes on a Death Flag, and a no on any other card."""
        typed = self.row["compulsory"].strip()
        answer = yes_or_no(typed) if typed else suit == DEATH
        if answer is None:
            self.fault("compulsory", f"{quote(typed)} is not a yes or a no.", "write yes or no")
        return bool(answer)
