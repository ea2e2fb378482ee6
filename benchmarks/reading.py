"""Time and memory to read a puzzle of ten times the usual size, and time to refuse a huge one."""

import tracemalloc

from measure import milliseconds, row

from starbattle3d.builders import build, grid_recipe
from starbattle3d.errors import InputError
from starbattle3d.formats import read_text
from starbattle3d.formats.text.writing import write_text
from starbattle3d.games.akari import Akari

TOO_BIG = {
    "90,000 × 90,000 link": "starbattle/90000/90000/1/0",
    "huge parameter": '{"format":"starbattle3d","version":1,"game":"akari","clues":{},"board":'
    '{"builder":"hyperbolic","parameters":{"layers":250},"fingerprint":""}}',
    "deep nesting": '{"a":' + "[" * 5_000_000,
    "one row of 19 MB": "ab" * 9_500_000,
    "9 million lines": "a\n" * 9_000_000,
}


def read(text):
    build.cache_clear()
    return next(read_text(text))


def cost(text):
    tracemalloc.start()
    read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(milliseconds(read, text) for _ in range(3)), peak


def akari(side):
    return Akari(board=build(grid_recipe(side, side)), walls=tuple(range(0, side * side, 7)))


if __name__ == "__main__":
    row("Format", "Time, 6,241 ÷ 625 cells", "Memory")
    for name in "native", "puzzlink", "pzprv3", "tatham", "grid":
        (time, memory), (more_time, more_memory) = (
            cost(write_text(akari(n), name)) for n in (25, 79)
        )
        row(name, more_time / time, more_memory / memory)
    for name, text in TOO_BIG.items():
        assert isinstance(read(text), InputError)
        row(f"Refusing: {name}, ms", milliseconds(read, text))
