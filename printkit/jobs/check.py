"""Rules and preflight, with nothing written."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from printkit.decks.deck import NO_SET_UP, DeckOptions
from printkit.inputs.web import is_address
from printkit.jobs.build import pass_over
from printkit.jobs.characters.loading import load_members, refuse_too_many
from printkit.jobs.characters.npcs import Extra, npc_job
from printkit.jobs.characters.party import Member, check_rules, check_ties, seats_for
from printkit.jobs.characters.recognising import recognise
from printkit.jobs.registry import find_game, game_file, game_with_table
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.jobs.sheet import Files, as_paths
from printkit.jobs.tables import chosen_sheets, find_table, load_decks
from printkit.press.imposition import impose
from printkit.problems import NOWHERE, DoesNotFit, count


def check(
    files: Files,
    *,
    game: str | None = None,
    template: str | Path | None = None,
    size: str | None = None,
    shape: str | None = None,
    landscape: bool = False,
    columns: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    settings: Settings = DEFAULTS,
) -> Result:
    """Every problem of some characters, games, game data or decks. It never raises: see `ok`.

    `template`, `size`, `landscape` and `columns` are as for `deck`, and mark a table as one.
    """
    run, checked = Run(settings), []
    pairs = tuple(columns.items() if isinstance(columns, Mapping) else columns)
    options = DeckOptions(template, size, landscape, pairs, shape=shape)
    members: list[Member] = []
    extras: list[Extra] = []
    typed = [files] if isinstance(files, str | Path) else list(files)
    addresses = dict.fromkeys(filter(is_address, typed))
    for given in (*addresses, *as_paths([name for name in typed if name not in addresses])):
        with run.attempt():
            if folder := game_file(Path(given)) or _game_of_table(given, options):
                checked.append(_check_game(run, folder))
                continue
            path, source = Path(given), find_table(given, settings)
            is_deck = options != NO_SET_UP or source.copy or chosen_sheets(run, source, options)
            kind, owner = ("deck", "") if is_deck else recognise(path, game, run.reading)
            if kind == "deck":
                for sheet, loaded in load_decks(run, source, options).items():
                    cards = count(sum(p.copies for p in run.inspect(loaded.pieces)), "card")
                    checked.append(f"a deck of {cards}" + (f" ({sheet})" if sheet else ""))
            elif kind == "data":
                _check_data(run, owner, path)
                checked.append(f"data for {owner}")
            else:
                members += load_members(run, path, game, extras)
    with run.attempt():
        refuse_too_many(len(members), NOWHERE)
        check_rules(members, run.report)
        check_ties(members, run.report)
        run.inspect(npc_job(run, extras, "", "").pieces if extras else ())
        run.inspect(piece for seat in seats_for(run, members).values() for piece in seat.pieces)
    checked += [count(len(members), "character")] if members else []
    checked += [count(len(extras), "NPC")] if extras else []
    errors = len(run.report.errors)
    verdict = count(errors, "error") if errors else "no errors"
    return Result(
        problems=run.report.problems,
        characters=tuple(member.as_data() for member in members),
        text=f"Checked {', '.join(dict.fromkeys(checked))}: {verdict}."
        if checked
        else f"{verdict}.",
    )


def _game_of_table(given: str | Path, options: DeckOptions) -> Path | None:
    """A game's random tables call one another, so they are checked with the whole game."""
    return game_with_table(Path(given)) if options == NO_SET_UP else None


def _check_game(run: Run, game_file: Path) -> str:
    context = run.context(game := find_game(game_file))
    for part in game.parts:
        with run.attempt():
            try:
                impose(run.inspect(part.pieces(context)), run.printer, game.title)
            except DoesNotFit as error:
                pass_over(run, part, error.problems[0])
    return f"the game {game.title}, of {count(len(game.parts), 'part')}"


def _check_data(run: Run, game: str, path: Path) -> None:
    """Uses a run of its own, so that characters are still checked against the usual data."""
    own = Run(run.settings)
    try:
        context = own.context(find_game(game), path)
        for part in context.game.parts:
            own.inspect(part.pieces(context))
    finally:
        run.report.add(*own.report.problems)
