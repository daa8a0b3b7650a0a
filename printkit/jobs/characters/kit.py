"""One file with all that a table needs: tonight's party and its aids, or a whole game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

from printkit.furniture.cover import plain_cover
from printkit.game import Contents, Context, Kit, Part, Seat, Section
from printkit.inputs.records import Record
from printkit.jobs.characters.party import Member, characters_of, seats_for
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.home import how_to_print
from printkit.jobs.run.print_job import PrintJob
from printkit.page.frames.pieces import Piece
from printkit.press.imposition import impose
from printkit.press.sheets import Sheet, in_order, is_two_sided
from printkit.problems import NOWHERE, DoesNotFit, Place, count, refusal
from printkit.rules.characters import Character

_USUAL_TABLE = 4
_TOOLS = {"cut": "Scissors or a craft knife", "glue": "A glue stick", "staple": "A stapler"}


def add_kit(
    run: Run,
    context: Context[Any],
    seats: Sequence[Seat[Any]],
    folder: str,
    name: str,
    records: Mapping[str, bytes],
) -> None:
    game = context.game
    declare = characters_of(game).kit
    if declare is None:
        raise refusal(NOWHERE, f"{game.title} has no kit for one table.", "leave --kit out")
    # The extras depend on the first seat alone, so they stay as others come and go.
    first = seats[0].character
    kit = declare(context, seats, Random(f"kit {first.name or first.player}"))
    note = str(next((p.answers.values.get("note", "") for p in seats[0].pieces if p.answers), ""))
    job = PrintJob(folder, name, f"{game.title}: tonight's kit", (), records=records)
    _add(run, kit, job, note)


def add_game_kit(run: Run, context: Context[Any], parts: Sequence[Part[Any]]) -> None:
    """Everything to print for a game with no characters."""
    game, sections, made = context.game, [], {}
    for part in parts:
        with run.attempt():
            try:
                pieces = list(part.pieces(context))
                sheets = impose(pieces, run.printer, game.title)
            except DoesNotFit as error:
                reason = error.problems[0]
                run.report.warn(Place(part.name), f"passed over: {reason.message}", reason.hint)
                continue
            made[part.name] = pieces
            sections.append(Section(_what(part, pieces), _how(part, pieces, sheets), pieces))
    work = " ".join(section.for_whom for section in sections)
    bring = game.bring or (*game.to_buy, *(tool for use, tool in _TOOLS.items() if use in work))
    kit = Kit(sections, bring, partial(game.cover or plain_cover, context))
    records = run.selection.kit_record(game.id, made)
    job = PrintJob(game.id, "kit", f"{game.title}: kit", (), records=records)
    _add(run, kit, job, whole_game=True)


def _what(part: Part[Any], pieces: Sequence[Piece]) -> str:
    counts: Counter[str] = Counter()
    for piece in pieces:
        kind = "page" if piece.stock.kind == "booklet" else piece.stock.noun
        counts[kind] += piece.copies * (len(piece.sides) if kind == "page" else 1)
    amounts = ", ".join(
        f"{n:,}" if part.name.endswith(f"{kind}s") else count(n, kind)
        for kind, n in counts.items()
        if kind != "box"
    )
    return part.name.replace("-", " ").capitalize() + f" ({amounts})" * bool(amounts)


def _how(part: Part[Any], pieces: Sequence[Piece], sheets: Sequence[Sheet]) -> str:
    is_stiff = any(piece.stock.kind in ("card", "token", "board", "box") for piece in pieces)
    material = part.printing or ("On card" if is_stiff else "On paper")
    return "; ".join(dict.fromkeys([material, *filter(None, (s.finishing for s in sheets))]))


def _add(run: Run, kit: Kit, job: PrintJob, note: str = "", whole_game: bool = False) -> None:
    title = job.title
    sections = [section for section in kit.sections if section.pieces]
    imposed = [impose(section.pieces, run.printer, title) for section in sections]

    def contents(cover: Sequence[Sheet]) -> Contents:
        listed, sheets = [], list(cover)
        for section, own in zip(sections, imposed, strict=True):
            listed.append((section, len(sheets) + 1, len(sheets) + len(own)))
            sheets += own
        printing = how_to_print(run.printer, is_two_sided(sheets)) + "."
        pages = len(sheets if run.printer.backs == "manual" else in_order(sheets))
        return Contents(listed, len(sheets), printing, kit.bring, note, whole_game, pages)

    # The cover counts its own sheets, which are only known once it has been made.
    trial = impose([kit.cover(contents(()))], run.printer, title)
    cover = kit.cover(contents(trial))
    run.add(job._replace(sections=[[cover], *(section.pieces for section in sections)]))


def add_blank_kit(
    run: Run, context: Context[Any], players: Sequence[str], kit: bool, blanks: Sequence[Character]
) -> None:
    model = characters_of(context.game).rules.model
    if not kit:
        message = "--players goes with --kit."
        raise refusal(NOWHERE, message, "for example: --kit --players Ann,Bo,Cy")
    source = Record({}, Place("--players"))
    dealt = zip(players or [""] * _USUAL_TABLE, cycle(blanks or [model()]))
    members = [Member(context, replace(blank, player=player), source) for player, blank in dealt]
    seats = list(seats_for(run, members).values())
    add_kit(run, context, seats, context.game.id, "blank-kit", records={})
