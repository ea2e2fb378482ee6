"""Our proof of uniqueness beside puzzlekit's search for one solution. Both start from the text."""

import contextlib
import io
from functools import partial

import puzzlekit
from measure import corpus, median_milliseconds, row

from starbattle3d.formats import ReadOptions, read_text
from starbattle3d.solving import decide
from starbattle3d.support.budget import Budget

CLASSES = [
    ("Star Battle 10×10 2★", "star-battle.jsonl", "starbattle", "10 10 2\n", 5),
    ("Star Battle 14×14 3★", "star-battle.jsonl", "starbattle", "14 14 3\n", 10),
    ("Akari 10×10", "akari.jsonl", "akari", "10 10\n", 4),
    ("Akari 17×17", "akari.jsonl", "akari", "17 17\n", 4),
    ("Moonlight 8×8", "moonlight.jsonl", "munraito", "8 8\n", 4),
]


def ours(game, text):
    """Both are told the game."""
    given = ReadOptions({"starbattle": "star-battle", "munraito": "moonlight"}.get(game, game))
    assert decide(next(read_text(text, given)).model(), Budget()).status == "unique"


def theirs(game, text):
    with contextlib.redirect_stdout(io.StringIO()):
        assert puzzlekit.solve(text, game).is_solved


if __name__ == "__main__":
    row("Puzzles", "Count", "Ours, ms", "puzzlekit, ms", "Ratio", "Aim")
    for name, file, game, header, aim in CLASSES:
        texts = [record["text"] for record in corpus(file) if record["text"].startswith(header)]
        mine, peer = (median_milliseconds(partial(solve, game), texts) for solve in (ours, theirs))
        row(name, len(texts), mine, peer, peer / mine, aim)
