"""The calls that bring a draft in from a file or a link, and give one out as either.

They keep no state: each is given the draft's text.
"""

import base64
import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Design
from starbattle3d.editor.verdict import assess
from starbattle3d.engine.editing.store import Record, for_page, read_draft
from starbattle3d.engine.playing import pasting
from starbattle3d.engine.playing.linked import SECONDS
from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, load_content, puzzle_name, to_native
from starbattle3d.formats.images import picture_format
from starbattle3d.formats.link import from_link_data, link_data
from starbattle3d.formats.native import FORMAT
from starbattle3d.formats.text.writing import WRITERS, FormatName, write_text
from starbattle3d.games import Puzzle
from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.edit.versions import NO_AIMS
from starbattle3d.solving import Level
from starbattle3d.support.budget import Budget
from starbattle3d.support.decoding import decoded
from starbattle3d.support.wording import file_stem, listed, sentence

_OTHER_LINKS: tuple[FormatName, ...] = "puzzlink", "penpa"


def draft_from_file(budget: Budget, content: str, **choice: Any) -> Iterator[Record]:
    """`content` is the file's bytes in base 64. Another program's text is read as if pasted.

    So the answer may be a `question` with its `choices`, one of which comes back as the `choice`.
    """
    data = base64.b64decode(content)
    if picture_format(data):
        raise InputError("this is a picture, which only the desktop program can read")
    text, remarks = decoded(data), list[str]()
    if f'"{FORMAT}"' not in text:
        [reading] = pasting.read(budget, text, **choice)
        if "question" in reading:
            yield reading
            return
        editing, remarks = Editing(Design(from_link_data(reading["link"]))), reading["warnings"]
    elif _is_stored_draft(text):
        editing = read_draft(decoded(data, strict=True))
    else:
        options = ReadOptions(warn=lambda note: remarks.append(sentence(f"{note}.")))
        loaded = (one.outcome for one in load_content("", data, options))
        if isinstance(puzzle := next(loaded), InputError):
            raise puzzle
        editing = Editing(Design.opened(puzzle))
        if next(loaded, None):
            remarks.append("The file holds several puzzles, and this is the first.")
    yield {"draft": for_page(editing), "remark": " ".join(remarks)}


def _is_stored_draft(text: str) -> bool:
    """Whether this is a draft with its history, as in the desktop's data folder."""
    try:
        return {"puzzle", "target"} <= msgspec.json.decode(text, type=dict).keys()
    except (msgspec.MsgspecError, RecursionError):
        return False


def draft_from_link(budget: Budget, data: str) -> Iterator[Record]:
    yield {"draft": for_page(Editing(Design(from_link_data(data))))}


def draft_copy(budget: Budget, text: str) -> Iterator[Record]:
    yield {"draft": for_page(read_draft(text).duplicate())}


def draft_file(budget: Budget, text: str) -> Iterator[Record]:
    """The file of the window's Save design, with the target and the locks."""
    editing = read_draft(text)
    design = editing.design
    puzzle = replace(design.to_save(), difficulty=None, score=None)
    remarks = ["It holds your target, so send solvers a file from Share instead."] * bool(
        design.target
    )
    extras = {
        "the symmetry": editing.aims.symmetry != NO_AIMS.symmetry,
        "the level to aim at": editing.aims.level,
        "which cells the program filled in": design.filled,
        "the notes": editing.notes,
        "borders that close nothing": design.loose_borders,
    }
    if lost := [words for words, held in extras.items() if held]:
        remarks.append(f"It leaves out {listed(lost)}.")
    yield _file(puzzle, "-design.json", design=True) | {"remark": " ".join(remarks)}


def draft_link(budget: Budget, text: str) -> Iterator[Record]:
    yield {"data": link_data(read_draft(text).design.puzzle)}


def draft_check(budget: Budget, text: str) -> Iterator[Record]:
    """Whether the puzzle is fit to share, in the window's words."""
    design = Design(read_draft(text).design.puzzle)
    editor_spec = editor_for(design.puzzle.game)
    for verdict in assess(editor_spec, design, Budget(SECONDS, within=budget)):
        if verdict.status != "unique":
            break
    if unique := verdict.status == "unique":
        words = f"{verdict.overlay.text} {editor_spec.flaws(design).text}".strip()
    else:
        doubt = "may not be" if verdict.status == "timeout" else "is not"
        words = f"This puzzle {doubt} unique. {verdict.overlay.text}"
    yield {"unique": unique, "text": words, "grade": (verdict.level, verdict.score)}


def draft_shares(
    budget: Budget, text: str, grade: tuple[Level | None, int | None]
) -> Iterator[Record]:
    """Every way to send the puzzle to a solver. None of them holds the answer."""
    level, score = grade
    puzzle = replace(read_draft(text).design.puzzle, difficulty=level, score=score)
    others = []
    for name in _OTHER_LINKS:
        with contextlib.suppress(InputError):
            others.append(
                {"title": WRITERS[name].title, "url": write_text(puzzle, name, hints=False)}
            )
    try:
        link = {"data": link_data(puzzle)}
    except InputError as error:
        link = {"refusal": sentence(f"{error}.")}
    yield {"title": puzzle_name(puzzle), "file": _file(puzzle, ".json"), "others": others} | link


def _file(puzzle: Puzzle, ending: str, design: bool = False) -> Record:
    return {"name": file_stem(puzzle_name(puzzle)) + ending, "text": to_native(puzzle, design)}


CALLS = {
    call.__name__: call
    for call in (
        draft_from_file,
        draft_from_link,
        draft_copy,
        draft_file,
        draft_link,
        draft_check,
        draft_shares,
    )
}
