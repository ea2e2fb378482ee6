"""The whole `export` command, for 100 library puzzles of all games and boards, with answers."""

import random
import subprocess
import sys
import tempfile

from measure import milliseconds, row

from starbattle3d.formats import library


def export(*arguments):
    subprocess.run(
        [sys.executable, "-m", "starbattle3d", "export", *arguments],
        check=True,
        capture_output=True,
    )


if __name__ == "__main__":
    ids = random.Random(1).sample(sorted(library()), 100)
    row("To a page", "Seconds", "Aim")
    with tempfile.TemporaryDirectory() as folder:
        for per_page in "146":
            row(
                per_page,
                milliseconds(export, *ids, "--per-page", per_page, "-o", f"{folder}/b.pdf") / 1000,
                10,
            )
