"""One file with everything that tonight's table needs. The game says what that is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import Any

from printkit.game import Contents, Context, Seat
from printkit.inputs.records import Record
from printkit.jobs.characters.party import Member, characters_of, seats_for
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.home import how_to_print
from printkit.jobs.run.print_job import PrintJob
from printkit.press.imposition import impose
from printkit.press.sheets import Sheet, is_two_sided
from printkit.problems import NOWHERE, Place, refusal
from printkit.rules.characters import Character


def add_kit(
    run: Run,
    context: Context[Any],
    seats: Sequence[Seat[Any]],
    folder: str,
    name: str,
    seed: object,
) -> None:
    game = context.game
    declare = characters_of(game).kit
    if declare is None:
        raise refusal(NOWHERE, f"{game.title} has no kit for one table.", "leave --kit out")
    kit = declare(context, seats, Random(f"kit {seed}"))
    title = f"{game.title}: tonight's kit"
    sections = [section for section in kit.sections if section.pieces]
    imposed = [impose(section.pieces, run.printer, title) for section in sections]
    note = str(next((p.answers.values.get("note", "") for p in seats[0].pieces if p.answers), ""))

    def contents(cover: Sequence[Sheet]) -> Contents:
        listed, sheets = [], list(cover)
        for section, own in zip(sections, imposed, strict=True):
            listed.append((section, len(sheets) + 1, len(sheets) + len(own)))
            sheets += own
        printing = how_to_print(run.printer, is_two_sided(sheets)) + "."
        return Contents(listed, len(sheets), printing, kit.bring, note)

    # The cover counts its own sheets, which are only known once it has been made.
    trial = impose([kit.cover(contents(()))], run.printer, title)
    cover = kit.cover(contents(trial))
    run.add(PrintJob(folder, name, title, [[cover], *(section.pieces for section in sections)]))


def add_blank_kit(
    run: Run, context: Context[Any], players: Sequence[str], kit: bool, blanks: Sequence[Character]
) -> None:
    model = characters_of(context.game).rules.model
    if not (kit and players):
        message = "a kit of blank sheets needs both --kit and --players."
        raise refusal(NOWHERE, message, "for example: --kit --players Ann,Bo,Cy")
    source = Record({}, Place("--players"))
    dealt = zip(players, cycle(blanks or [model()]))
    members = [Member(context, replace(blank, player=player), source) for player, blank in dealt]
    seats = list(seats_for(run, members).values())
    add_kit(run, context, seats, context.game.id, "blank-kit", seed=len(players))
