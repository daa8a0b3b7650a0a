"""What a game's rules are written with, and a package for each built-in game.

Rules know nothing of pages. docs/python.md describes the names, which are kept for good.
"""

from printkit.inputs.records import Table, TableRow, plain_key
from printkit.inputs.scalars import whole_number, yes_or_no
from printkit.inputs.tables.table import quantity
from printkit.limits import CARDS as MOST_CARDS
from printkit.problems import Place, PrintkitError, Report, count, quote, refusal, suggest
from printkit.rules.chance.dice import Dice
from printkit.rules.chance.ranges import read_rolls
from printkit.rules.chance.tables import span_label
from printkit.rules.characters import (
    PARTY_SIZE,
    CannotFinish,
    Character,
    CharacterRules,
    Choices,
    Fault,
    Npc,
    Option,
    Question,
    Ties,
    by_party,
    flat_values,
    in_sixes,
)
from printkit.rules.data import DataFile, DataFiles, GameData, read_pregens, yaml_data
from printkit.rules.dealer import Dealer, best
from printkit.rules.faults import empty_lists, outside, repeats, stray_placeholders
from printkit.rules.formulas import Sum
from printkit.rules.matching import bare, find_name, folded, name_forms, stems, words_in

__all__ = [
    "MOST_CARDS",
    "PARTY_SIZE",
    "CannotFinish",
    "Character",
    "CharacterRules",
    "Choices",
    "DataFile",
    "DataFiles",
    "Dealer",
    "Dice",
    "Fault",
    "GameData",
    "Npc",
    "Option",
    "Place",
    "PrintkitError",
    "Question",
    "Report",
    "Sum",
    "Table",
    "TableRow",
    "Ties",
    "bare",
    "best",
    "by_party",
    "count",
    "empty_lists",
    "find_name",
    "flat_values",
    "folded",
    "in_sixes",
    "name_forms",
    "outside",
    "plain_key",
    "quantity",
    "quote",
    "read_pregens",
    "read_rolls",
    "refusal",
    "repeats",
    "span_label",
    "stems",
    "stray_placeholders",
    "suggest",
    "whole_number",
    "words_in",
    "yaml_data",
    "yes_or_no",
]
