"""Otome Row, dressed as a girl gang's photocopied zine."""

from printkit import Characters, Context, Game, Part, PartyPart
from printkit.page import Piece
from printkit.rules import PARTY_SIZE
from printkit.rules.otome_row import CHARACTERS, DATA, Data, Otome, pregens

from .game_master import foe_pages
from .gang_sheet import blank_gang_sheet, gang_sheets
from .kit import kit
from .odds import odds
from .portraits import FACES
from .range_track import mat
from .reference import cards, reference
from .sheet import sheet
from .standees import standees
from .theme import CREDIT
from .tokens import tokens


def _range_track(context: Context[Data]) -> list[Piece]:
    return [mat(context), *standees(context, [Otome()] * PARTY_SIZE)]


def _pregens(context: Context[Data]) -> list[Piece]:
    return [*context.all_sheets(pregens()), *gang_sheets(context, pregens())]


GAME: Game[Data] = Game(
    id="otome-row",
    title="Otome Row",
    summary="A role-playing game of girl gangs, stunts and pools of d10s.",
    credit=CREDIT,
    data=DATA,
    parts=(
        Part("sheet", "The blank character sheet.", lambda c: c.sheets(Otome()), fillable=True),
        Part("gang-sheet", "Initiative, Fate Tags, Social Links and Pressure.", blank_gang_sheet),
        Part("range-track", "A mat of the six ranges, and standees to name.", _range_track),
        Part("odds", "Exact chances by pool size, botches included.", lambda c: [odds(c)]),
        Part("tokens", "Fate tokens for six players and the GM.", tokens),
        Part("pregens", "Four ready-made girls and their gang sheet.", _pregens),
        Part("reference-cards", "The rules on four tarot cards.", cards),
        Part("reference", "The same rules on one page.", lambda c: [reference(c)]),
    ),
    characters=Characters(
        rules=CHARACTERS,
        sheet=sheet,
        party_parts=(PartyPart("gang", "gang sheet", gang_sheets, fewest=2),),
        kit=kit,
        faces=FACES,
        npc_pages=foe_pages,
    ),
)
