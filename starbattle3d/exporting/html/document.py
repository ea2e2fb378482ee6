"""Puts the puzzles' data, the script and the style into one file."""

import base64
import hashlib
import html
from collections.abc import Mapping, Sequence
from importlib.resources import files
from string import Template

from starbattle3d.drawing import draw
from starbattle3d.drawing.layers.open_ends import MEANING, open_ends
from starbattle3d.errors import InputError
from starbattle3d.exporting.html.addresses import Numbers, addressed
from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.boards import board_key, board_record
from starbattle3d.exporting.html.catalogue import catalogue
from starbattle3d.exporting.html.hints import stored_solve
from starbattle3d.exporting.html.moves import moves
from starbattle3d.exporting.html.packing import Record, deflated
from starbattle3d.exporting.html.writing import writing_record
from starbattle3d.formats.library import puzzle_name
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.session.commands import COMMANDS
from starbattle3d.solving import DOUBTS
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, sentence

_PART = '<script type="text/plain" data-part="{}">{}</script>'
# The engine's worker polls a blob's address to learn whether its call has been cancelled.
_SITE_POLICY = " worker-src 'self'; connect-src 'self' blob:; manifest-src 'self';"
_MOST_WITH_FULL_HINTS = 20


def page_of(
    puzzles: Sequence[Puzzle],
    *,
    hints: bool = True,
    budget: Budget | None = None,
    earlier: Numbers = (),
) -> tuple[str, list[str]]:
    """Return the page's HTML and a list of warnings. Without `hints` the page holds no answer.

    Each puzzle gets the usual time, within the `budget`. Raises `OutOfTimeError` if that ends.
    `earlier` has the numbers that were given out by the page which this one replaces.
    """
    if not puzzles:
        raise InputError("there is no puzzle to put in the page")
    warnings: list[str] = []
    parts, lean = {}, len(puzzles) > _MOST_WITH_FULL_HINTS
    entries, numbers = addressed(puzzles, earlier)
    for entry, puzzle in zip(entries, puzzles, strict=True):
        record = puzzle_record(puzzle, hints, Budget(within=budget), warnings, lean)
        parts[f"puzzles/{entry.id}"] = deflated(record)
        if record["board"] not in parts:
            parts[record["board"]] = deflated(board_record(puzzle.board))
        if budget:
            budget.check()
    if len(puzzles) == 1:
        # A lone puzzle uses up no number, but the page hands on those of a set that it replaces.
        parts["addresses"] = deflated({"own": entries[0].id, "numbers": earlier})
        return document(puzzle_name(puzzles[0]), parts), warnings
    # Thumbnails need Pillow, which the engine lacks.
    from starbattle3d.exporting.html.thumbnails import thumbnail

    title = counted(len(puzzles), "puzzle")
    images = (base64.b64encode(thumbnail(draw(puzzle))).decode() for puzzle in puzzles)
    pictures = [f"data:image/webp;base64,{image}" for image in images]
    parts["catalogue"] = deflated(catalogue(title, entries, pictures, numbers))
    return document(title, parts), warnings


def document(title: str, parts: Mapping[str, str], edition: str = "") -> str:
    """Return a page that holds these `deflated` parts.

    A page with an `edition` is a site's, and may load its files. See web/offline/edition.js.
    """
    parts = {**parts, "commands": deflated(command_table())}
    script, style = asset("page.js"), asset("page.css")
    return Template(asset("page.html.in")).substitute(
        title=html.escape(title),
        parts="\n".join(_PART.format(*part) for part in parts.items()),
        script=script,
        style=style,
        script_hash=_digest(script),
        style_hash=_digest(style),
        # To some browsers, the files beside a page in a folder are not of its own origin.
        own_files=" 'self' file:" if edition else "",
        site_policy=_SITE_POLICY if edition else "",
        edition=f'<meta name="edition" content="{edition}">' if edition else "",
    )


def puzzle_record(
    puzzle: Puzzle, hints: bool, budget: Budget, warnings: list[str], lean: bool = False
) -> Record:
    """Return a puzzle's data, with the name of its board's. `lean` is as for `stored_solve`."""
    name, artwork, solve = puzzle_name(puzzle), Artwork(puzzle), None
    verdict = verdict_on(puzzle, budget)
    if verdict.status != "unique":
        # Against one solution of several, a right move could be called a mistake.
        warnings.append(f"{name} {DOUBTS[verdict.status]}" + ", so it gets no hints" * hints)
    elif hints:
        solve, whole = stored_solve(artwork, verdict.solutions[0], budget, lean=lean)
        if not whole:
            warnings.append(f"{name} was not solved by steps; its last hints only reveal cells")
    return playable_record(artwork, solve)


def playable_record(artwork: Artwork, solve: Record | None = None) -> Record:
    """Return the data of the artwork's puzzle, without solving it."""
    puzzle = artwork.puzzle
    picture, rules = draw(puzzle), puzzle.rulebook()
    return {
        "identity": puzzle.identity,
        "name": puzzle_name(puzzle),
        "author": puzzle.author,
        "note": puzzle.note,
        "goal": sentence(puzzle.goal),
        "rulesText": f"{puzzle.rules} {puzzle.board.line_rule}"
        + f" {MEANING}" * bool(open_ends(puzzle)),
        "controls": puzzle.controls,
        "pieces": puzzle.pieces,
        "size": len(puzzle.board),
        "playable": members(puzzle.playable),
        "given": members(puzzle.scenery.given),
        "rules": vars(rules) | {"apart": rules.apart.pairs},
        "moves": moves(puzzle),
        "solve": solve,
        "hintsShowMistakes": puzzle.hints_show_mistakes,
        "writing": writing_record(artwork, rules),
        "art": artwork.record(picture, rules),
        "board": f"boards/{board_key(puzzle.board)}",
    }


def command_table() -> Record:
    """Return the window's commands, with labels that are short enough for a button."""
    return {
        name: {
            "label": command.short_label or command.label.replace("&", ""),
            "keys": command.keys.replace("Return ", "").split(),
            "icon": command.icon,
            "repeats": command.repeats,
            "when": command.when,
        }
        for name, command in COMMANDS.items()
    }


def asset(name: str) -> str:
    """Return a file that scripts/build_web.py made from the sources in web/."""
    return (files("starbattle3d.exporting.html") / "bundle" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
