"""Reads a book's TOML file, and names the line or the key of any fault in it."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from starbattle3d.errors import InputError, OutOfTimeError, PuzzleError
from starbattle3d.exporting.paper.sizes import Size, paper_size
from starbattle3d.formats.files import read_bytes
from starbattle3d.games import game_named, games
from starbattle3d.games.titles import one_line
from starbattle3d.limits import MAX_BOOK_PUZZLES, MAX_BOOK_TEXT, MAX_TITLE
from starbattle3d.meshes.recipes import Remesh
from starbattle3d.solving import Level
from starbattle3d.support.decoding import decoded
from starbattle3d.support.wording import did_you_mean, listed

Table = dict[str, Any]
_USUAL_PAPER = "6x9in"
_BOOK_KEYS = dict.fromkeys(("title", "subtitle", "author", "imprint", "paper"), str) | {
    "colour": bool,
    "chapter": list,
}
READING_KEYS = {"game": str, "stars": int, "encoding": str, "standard_rules": bool}
_CHAPTER_KEYS = {"title": str, "text": str, "puzzles": list, "generate": list} | READING_KEYS
GENERATE_KEYS: Table = {
    "game": str,
    "geometry": str,
    "size": int,
    "rows": int,
    "columns": int,
    "join_coplanar": bool,
    "subdivide": int,
    "remesh": Remesh,
    "difficulty": Level,
    "accept_nearest": bool,
    "seed": int,
    "count": int,
    "jobs": int,
    "timeout": float,
}
_MAY_BE_ZERO = "seed", "subdivide"
_KINDS = {
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
}
# What to say of a line that is not valid TOML, by the first of these signs that it shows.
_ADVICE = (
    (r"^{\\rtf", "Save the file as plain text"),
    (r"\\", "Write a path with / in place of \\"),
    ("\N{NO-BREAK SPACE}", "The line has a no-break space; type an ordinary one"),
    (r"[=\[,]\s*[“”„‘’]", 'Put text in straight quotes, "like this"'),  # noqa: RUF001
    (r"^\s*\[chapter\]", "Begin each chapter with [[chapter]], in double brackets"),
    (r'^[^"]*"[^"]*$', 'Close the quotes. Text of several lines goes between """ and """'),
    (r"=\s*{[^}]*$", "Keep all that is between { and } on one line"),
    (r"=\s*(?i:true|false|yes|no)\s*$", "Write true or false, in small letters"),
    (r"""^\s*\w+\s*=\s*\[?\s*\w[^"'=]*$""", 'Put text in quotes, "like this"'),
)


@dataclass(frozen=True)
class Chapter:
    place: str
    """How messages name the chapter."""
    title: str
    paragraphs: list[str]
    sources: list[str]
    reading: Table
    """How to read the sources, as fields of `ReadOptions`."""
    batches: list[Table]
    """Its `generate` tables."""


@dataclass(frozen=True)
class Manuscript:
    title: str
    subtitle: str
    author: str
    imprint: list[str]
    paper: Size
    colour: bool
    chapters: list[Chapter]

    @property
    def to_generate(self) -> int:
        return sum(batch.get("count", 1) for chapter in self.chapters for batch in chapter.batches)


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Says where in the file an error arose."""
    try:
        yield
    except PuzzleError as error:
        kind = OutOfTimeError if isinstance(error, OutOfTimeError) else type(error)
        raise kind(f"{place}: {error}") from None


def check_count(puzzles: int) -> None:
    if puzzles > MAX_BOOK_PUZZLES:
        raise InputError(f"a book holds at most {MAX_BOOK_PUZZLES:,} puzzles; make several volumes")


def read_manuscript(path: Path) -> Manuscript:
    table = _checked(_parsed(decoded(read_bytes(path), strict=True)), _BOOK_KEYS)
    if not (title := _line(table, "title")):
        raise InputError('`title` is missing; begin the file with a line such as title = "Stars"')
    if not table.get("chapter"):
        raise InputError("there is no chapter; begin each with the line [[chapter]]")
    check_count(len(table["chapter"]))
    with naming("`paper`"):
        paper = paper_size(table.get("paper", _USUAL_PAPER))
    manuscript = Manuscript(
        *(title, _line(table, "subtitle"), _line(table, "author"), _paragraphs(table, "imprint")),
        *(paper, table.get("colour", False)),
        [_chapter(number, chapter) for number, chapter in enumerate(table["chapter"], 1)],
    )
    check_count(manuscript.to_generate)
    return manuscript


def _parsed(text: str) -> Table:
    text = re.sub(r"\r\n?", "\n", text)
    try:
        return tomllib.loads(text)
    except (RecursionError, ValueError) as error:
        lines = text.rstrip().split("\n")
        fault = str(error).replace("end of document", f"line {len(lines)}, where the file ends")
        found = re.search(r"at line (\d+)", fault)
        line = lines[min(int(found[1]), len(lines)) - 1] if found else ""
        advice = next((f". {words}" for sign, words in _ADVICE if re.search(sign, line[:500])), "")
        raise InputError(f"this is not valid TOML: {fault}{advice}") from None


def _chapter(number: int, given: object) -> Chapter:
    place = f"chapter {number}"
    with naming(place):
        table = _checked(given, _CHAPTER_KEYS)
        sources = table.get("puzzles", [])
        if not all(isinstance(source, str) and source.strip() for source in sources):
            raise InputError(
                "each of `puzzles` must be a file, a pattern, an id or a link in quotes"
            )
        if "game" in table:
            with naming("`game`"):
                game_named(table["game"])
        with naming("`generate`"):
            batches = [_batch(batch, table) for batch in table.get("generate", [])]
        if not sources and not batches:
            raise InputError("it has no puzzles; give `puzzles` or `generate`")
        reading = {key: table[key] for key in READING_KEYS if key in table}
        title, paragraphs = _line(table, "title"), _paragraphs(table, "text")
        return Chapter(place, title, paragraphs, sources, reading, batches)


def _batch(given: object, chapter: Table) -> Table:
    """The chapter's `game` and `stars` hold wherever the table does not give its own."""
    name = given.get("game", chapter.get("game")) if isinstance(given, dict) else None
    with naming("`game`"):
        game = game_named(name) if isinstance(name, str) else next(iter(games().values()))
    # Another game's setting is known too, so that the game can say that it has no such setting.
    settings = {
        key: setting.kind
        for each in (*games().values(), game)
        for key, setting in each.request_type.settings().items()
    }
    usual: Table = {"game": game.name}
    if "stars" in chapter and "stars" in game.request_type.settings():
        usual["stars"] = chapter["stars"]
    return usual | _checked(given, GENERATE_KEYS | settings)


def _checked(table: object, kinds: Mapping[str, Any]) -> Table:
    """Checks each key and its value. A key may be spelt as the command's option is."""
    if not isinstance(table, dict):
        raise InputError(f"expected a table of keys and values, not {table!r:.40}")
    checked = {}
    for spelt, value in table.items():
        key = "colour" if spelt == "color" else spelt.replace("-", "_")
        if key not in kinds:
            advice = did_you_mean(key.lower(), kinds) or f" The keys are {listed(list(kinds))}."
            if key in _BOOK_KEYS:
                advice = " The book's own keys go above the first [[chapter]]."
            raise InputError(f"there is no key `{spelt:.60}` here.{advice}")
        if key in checked:
            raise InputError(f"`{key}` is given twice")
        checked[key] = _value(key, value, kinds[key])
    return checked


def _value(key: str, value: Any, kind: Any) -> Any:
    if kind is list and isinstance(value, str | dict):
        return [value]
    if kind is float and isinstance(value, str) and value.endswith("%") and key != "timeout":
        with suppress(ValueError):
            return float(value[:-1]) / 100
    choices = get_args(kind)
    fits = type(value) is kind or (kind is float and type(value) is int)
    if not (value in choices if choices else fits):
        wanted = listed(choices, "or") if choices else _KINDS[kind]
        found = str(value).lower() if isinstance(value, bool) else repr(value)
        raise InputError(f"`{key}` must be {wanted}, not {found:.40}")
    if kind is int or key == "timeout":
        least = "0 or more" if key in _MAY_BE_ZERO else "more than 0"
        if not (value > 0 or (value == 0 and key in _MAY_BE_ZERO)):
            raise InputError(f"`{key}` must be {least}, not {value}")
        if kind is int and value >= 2**63:
            raise InputError(f"`{key}` is too large")
    return value


def _text(table: Table, key: str, limit: int) -> str:
    text: str = table.get(key, "")
    if len(text) > limit:
        raise InputError(f"`{key}` is longer than the limit of {limit:,} characters")
    return unicodedata.normalize("NFC", text)


def _line(table: Table, key: str) -> str:
    return one_line(_text(table, key, MAX_TITLE)).strip()


def _paragraphs(table: Table, key: str) -> list[str]:
    parts = re.split(r"\n\s*\n", _text(table, key, MAX_BOOK_TEXT))
    return [re.sub(" +", " ", one_line(p, MAX_BOOK_TEXT)).strip() for p in parts if p.strip()]
