"""A puzzle as text in a named format. What a format cannot hold is refused, never changed."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.formats import native
from starbattle3d.formats.text import grids, penpa, puzzlink, pzprv3, sbn, tatham
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import listed

FormatName = Literal["native", "puzzlink", "penpa", "pzprv3", "tatham", "sbn", "grid"]
_SECONDS_FOR_AN_ANSWER = 20.0


class OutputFormat(NamedTuple):
    title: str
    write: Callable[[Puzzle], str]
    holds: tuple[type[Puzzle], ...]
    solves: bool = False
    """Whether writing it solves the puzzle, which can take seconds."""


WRITERS: dict[FormatName, OutputFormat] = {
    "native": OutputFormat(
        "starbattle3d JSON", lambda puzzle: native.to_native(puzzle).rstrip(), (Puzzle,)
    ),
    "puzzlink": OutputFormat("puzz.link link", puzzlink.write, (StarBattle, Akari)),
    "penpa": OutputFormat("Penpa+ link", penpa.write, (StarBattle, Akari), solves=True),
    "pzprv3": OutputFormat("pzprv3 text", pzprv3.write, (StarBattle, Akari)),
    "tatham": OutputFormat("Light Up id", tatham.write, (Akari,)),
    "sbn": OutputFormat("SBN", sbn.write, (StarBattle,)),
    "grid": OutputFormat("plain grid", grids.write, (StarBattle, Akari)),
}


def write_text(
    puzzle: Puzzle,
    name: FormatName,
    warn: Callable[[str], None] = lambda text: None,
    budget: Budget | None = None,
) -> str:
    writer = WRITERS[name]
    try:
        if not isinstance(puzzle, writer.holds):
            raise InputError(f"it cannot hold {game_named(puzzle.game).title}")
        text = writer.write(puzzle)
    except InputError as error:
        raise InputError(
            f"cannot write this as {name}: {error}. The native format holds anything"
        ) from None
    if name == "penpa":
        text += penpa.answer_check(puzzle, Budget(_SECONDS_FOR_AN_ANSWER, within=budget), warn)
    if name == "grid" and isinstance(puzzle, StarBattle):
        warn(f"a plain grid does not hold the number of stars, which is {puzzle.line_stars}")
    extras = {
        "the note": puzzle.note and name != "penpa",
        "the regions' colours": puzzle.scenery.colours,
        "the locks": puzzle.workings.locked,
        "the target": puzzle.workings.target,
    }
    if name != "native" and (lost := [extra for extra, held in extras.items() if held]):
        warn(f"this format leaves out {listed(lost)}; only the native file holds everything")
    return text
