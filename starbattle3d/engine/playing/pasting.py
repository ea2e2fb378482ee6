"""Reads a pasted link or text, as the desktop does."""

import re
from collections.abc import Iterator

from starbattle3d.engine.playing.linked import SECONDS
from starbattle3d.errors import InputError, VariantError
from starbattle3d.exporting.html.packing import Record
from starbattle3d.formats import ReadOptions, read_text
from starbattle3d.formats.link import link_data
from starbattle3d.games import games
from starbattle3d.limits import MAX_FILE_BYTES
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, sentence

# A page has no flags to give, and its engine reads no pictures.
_CLAUSE_WITH_A_FLAG = re.compile(r"[;.] [^;.]*--(?:game|stars|standard-rules|encoding)\b[^;.]*$")
_PICTURES = re.compile(r", ([^,]+), or a PNG.* picture")
_NAMED_GAME = re.compile(r"--game ([a-z-]+)")


def read(
    budget: Budget,
    text: str,
    game: str | None = None,
    stars: int | None = None,
    standard_rules: bool = False,
) -> Iterator[Record]:
    """Yield the first puzzle's `link` with its `warnings`, or a `question` with its `choices`.

    A choice has a label, and the arguments to add when calling again.
    """
    if not text.strip():
        raise InputError("there is no puzzle here; paste a link or a puzzle's text")
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"the text is larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    warnings: list[str] = []
    doubted_games: list[str] = []
    doubted_stars: list[int] = []
    options = ReadOptions(
        game,
        stars,
        warn=warnings.append,
        doubt=doubted_games.extend,
        doubt_stars=doubted_stars.extend,
        seconds=SECONDS,
        standard_rules=standard_rules,
    )
    with budget.enforced():
        outcomes = read_text(text, options)
        first = next(outcomes)
        if isinstance(first, InputError):
            if not (choices := _choices(first, doubted_games, doubted_stars)):
                raise InputError(_plain(str(first)))
            yield {"question": _sentence(str(first)), "choices": choices}
            return
        remarks = [*warnings]
        if next(outcomes, None) is not None:
            remarks.append("the text goes on after this puzzle, and only this one was opened")
    if any(first.progress):
        remarks.append("the moves that were saved with it are left out")
    yield {"link": link_data(first), "warnings": [*map(_sentence, dict.fromkeys(remarks))]}


def _choices(
    error: InputError, doubted_games: list[str], doubted_stars: list[int]
) -> list[tuple[str, Record]]:
    if isinstance(error, VariantError):
        return [("Use the standard rules", {"standard_rules": True})]
    if str(error).endswith("--stars"):
        return [(counted(n, "star"), {"stars": n}) for n in sorted(doubted_stars)]
    names = doubted_games or _NAMED_GAME.findall(str(error))
    return [(game.title, {"game": name}) for name, game in games().items() if name in names]


def _plain(message: str) -> str:
    return _PICTURES.sub(r", or \1", _CLAUSE_WITH_A_FLAG.sub("", message))


def _sentence(message: str) -> str:
    return f"{sentence(_plain(message)).removesuffix('.')}."
