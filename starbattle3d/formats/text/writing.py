"""A puzzle as text in a named format. What a format cannot hold is refused, never changed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.formats import native
from starbattle3d.formats.text.grids import plain
from starbattle3d.formats.text.programs import penpa, puzzlink, pzprv3, sbn, tatham
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.solving import Position
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import listed

FormatName = Literal["native", "link", "puzzlink", "penpa", "pzprv3", "tatham", "sbn", "grid"]
_Extra = Literal["stars", "progress", "title", "author", "note", "colours", "level"]
HOW_TO_HIDE = "; --no-hints leaves it out"
_SECONDS_FOR_AN_ANSWER = 20.0
_LONGEST_MESSAGE = 2_000


class OutputFormat(NamedTuple):
    title: str
    write: Callable[[Puzzle], str]
    holds: tuple[type[Puzzle], ...]
    keeps: tuple[_Extra, ...]
    """What it holds besides the clues. None keeps a target or locks, which are the setter's."""
    checks_answer: bool = False
    """Whether it can have an answer check. Making one solves the puzzle, and can take seconds."""


def _own_link(puzzle: Puzzle, site: str = "") -> str:
    from starbattle3d.formats.link import to_link

    return to_link(puzzle, site)


_BOTH = StarBattle, Akari
_WORDS: tuple[_Extra, ...] = "title", "author", "note"
WRITERS: dict[FormatName, OutputFormat] = {
    "native": OutputFormat(
        "starbattle3d JSON",
        lambda puzzle: native.to_native(puzzle).rstrip(),
        (Puzzle,),
        ("stars", *_WORDS, "colours", "level"),
    ),
    "link": OutputFormat("starbattle3d link", _own_link, (Puzzle,), ("stars", *_WORDS, "colours")),
    "puzzlink": OutputFormat("puzz.link link", puzzlink.write, _BOTH, ("stars",)),
    "penpa": OutputFormat("Penpa+ link", penpa.write, _BOTH, ("stars", *_WORDS), True),
    "pzprv3": OutputFormat(
        "pzprv3 text", pzprv3.write, _BOTH, ("stars", "progress", "author", "note")
    ),
    "tatham": OutputFormat("Light Up id", tatham.write, (Akari,), ()),
    "sbn": OutputFormat("SBN", sbn.write, (StarBattle,), ("stars",)),
    "grid": OutputFormat("plain grid", plain.write, _BOTH, ()),
}


def may_hold_answer(puzzle: Puzzle, name: FormatName) -> bool:
    """Whether the text would give the answer away, in an answer check or as finished progress."""
    writer = WRITERS[name]
    return isinstance(puzzle, writer.holds) and (
        writer.checks_answer or ("progress" in writer.keeps and puzzle.is_solved(puzzle.progress))
    )


def write_text(
    puzzle: Puzzle,
    name: FormatName,
    warn: Callable[[str], None] = lambda text: None,
    budget: Budget | None = None,
    hints: bool = True,
    site: str = "",
) -> str:
    """Without `hints`, the text has neither an answer check nor progress.

    `site` is the address that our own link leads to.
    """
    writer = WRITERS[name]
    kept = [extra for extra in writer.keeps if hints or extra != "progress"]
    if name == "link":
        text = _own_link(puzzle, site)
        if len(text) > _LONGEST_MESSAGE:
            warn(f"the link has {len(text):,} characters, which is too many for some chat programs")
    else:
        text = _written(puzzle if hints else replace(puzzle, progress=Position()), name)
    if lost := _left_out(puzzle, kept):
        warn(f"the {writer.title} leaves out {listed(lost)}")
    if hints and writer.checks_answer:
        if check := penpa.answer_check(puzzle, Budget(_SECONDS_FOR_AN_ANSWER, within=budget), warn):
            warn(f"the link holds the answer, for its answer check{HOW_TO_HIDE}")
        return text + check
    if hints and may_hold_answer(puzzle, name):
        warn(f"the text holds the answer, as its progress{HOW_TO_HIDE}")
    return text


def _written(puzzle: Puzzle, name: FormatName) -> str:
    try:
        if not isinstance(puzzle, WRITERS[name].holds):
            raise InputError(f"it cannot hold {game_named(puzzle.game).title}")
        return WRITERS[name].write(puzzle)
    except InputError as error:
        raise InputError(
            f"cannot write this as {name}: {error}. The native format holds anything"
        ) from None


def _left_out(puzzle: Puzzle, kept: list[_Extra]) -> list[str]:
    stars = puzzle.line_stars if isinstance(puzzle, StarBattle) else 0
    extras: dict[_Extra, tuple[str, object]] = {
        "stars": (f"the number of stars ({stars})", stars),
        "progress": ("the progress", any(puzzle.progress)),
        "title": ("the title", puzzle.title),
        "author": ("the author", puzzle.author),
        "note": ("the note", puzzle.note),
        "colours": ("the regions' colours", puzzle.scenery.colours),
        "level": ("the level", puzzle.difficulty or puzzle.score),
    }
    lost = [words for extra, (words, held) in extras.items() if held and extra not in kept]
    return lost + design_parts(puzzle)


def design_parts(puzzle: Puzzle) -> list[str]:
    """Names what the puzzle carries that only a saved design keeps."""
    target, locked = puzzle.editor_data
    return ["the target"] * bool(target) + ["the locks"] * bool(locked)
