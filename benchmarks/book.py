"""The whole `book` command, for ready puzzles from the library. It needs Linux or macOS."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import row

from starbattle3d.formats import library


def made(ids, folder):
    """Returns the seconds that passed, the seconds of CPU time, and the megabytes at the peak."""
    chapters = (ids[start : start + 20] for start in range(0, len(ids), 20))
    source = Path(folder) / "book.toml"
    source.write_text(
        'title = "Stars"\n' + "".join(f"[[chapter]]\npuzzles = {json.dumps(c)}\n" for c in chapters)
    )
    command = [sys.executable, "-m", "starbattle3d", "book", source, "-o", f"{folder}/book.pdf"]
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, process.returncode, used = os.wait4(process.pid, 0)
    assert process.returncode == 0
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - started, used.ru_utime + used.ru_stime, round(megabytes)


if __name__ == "__main__":
    everything = sorted(library())
    squares = [id for id in everything if library()[id].geometry == "square-10"]
    books = {
        "100 on a 10×10 square": squares[:100],
        "100 of all games and boards": random.Random(1).sample(everything, 100),
        "1,000 of all games and boards": random.Random(1).sample(everything, 1000),
    }
    row("Puzzles", "Seconds", "CPU seconds", "MB", "Aim")
    with tempfile.TemporaryDirectory() as folder:
        for name, ids in books.items():
            row(name, *made(ids, folder), f"{len(ids) // 20} s, {4 * len(ids):,} MB")
