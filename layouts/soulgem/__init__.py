"""Don't Lose Your Soulgem on paper."""

from printkit import Characters, Game, Part
from printkit.rules.soulgem import CHARACTERS, DATA, Data, Signatory, pregens
from printkit.rules.soulgem.model import ARCHETYPES

from .game_master import witch_pages
from .kit import kit
from .portraits import FACES
from .reference import reference_cards, reference_page
from .sheet import sheet
from .theme import CREDIT, TITLE
from .tokens import tokens

_PLAYBOOKS = tuple(Signatory(playbook=name) for name in ARCHETYPES)

GAME: Game[Data] = Game(
    id="soulgem",
    title=TITLE,
    summary="Magical girls who fight Witches and pay for their wishes.",
    credit=CREDIT,
    data=DATA,
    parts=(
        Part(
            "sheet",
            "The open playbook: the contract, with tracks and dice on the back.",
            lambda context: context.sheets(Signatory()),
            fillable=True,
        ),
        Part(
            "playbooks",
            "Six archetypes with answers to tick.",
            lambda context: context.all_sheets(_PLAYBOOKS),
            fillable=True,
            blanks=_PLAYBOOKS,
        ),
        Part(
            "wishgranter",
            "The game master's playbook, with a ledger of wishes and Witch notes.",
            lambda context: context.sheets(Signatory(playbook="wishgranter")),
            fillable=True,
        ),
        Part(
            "pregens", "Hikari Aizuri, ready to play.", lambda context: context.sheets(pregens()[0])
        ),
        Part(
            "tokens",
            "Hope backed with Horrible Truth, and Witches with Grief Seeds.",
            lambda context: tokens(),
        ),
        Part(
            "reference-cards",
            "Every rule on four tarot cards, with the odds and a pause card.",
            lambda context: reference_cards(context.data.house),
        ),
        Part(
            "reference",
            "Every rule on one page, with places for the tokens.",
            lambda context: [reference_page(context.paper.page, context.data.house)],
        ),
    ),
    characters=Characters(
        rules=CHARACTERS, sheet=sheet, kit=kit, faces=FACES, npc_pages=witch_pages
    ),
    to_buy=("Six-sided dice in four colours",),
)
