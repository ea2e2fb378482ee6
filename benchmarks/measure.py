"""What the benchmarks share."""

import json
import sys
import time
from pathlib import Path
from statistics import median

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"


def corpus(name):
    """Published puzzles are not ours to ship: give their folder as the first argument."""
    path = (Path(sys.argv[1]) if len(sys.argv) > 1 else CORPUS) / name
    if not path.exists():
        sys.exit(f"{path} is missing; give the folder of published puzzles as the first argument")
    lines = path.read_text().splitlines()
    return list(map(json.loads, lines)) if name.endswith(".jsonl") else lines


def milliseconds(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - started)


def median_milliseconds(work, inputs):
    return median(milliseconds(work, item) for item in inputs)


def row(*cells):
    print(
        "| " + " | ".join(f"{c:,.1f}" if isinstance(c, float) else str(c) for c in cells) + " |",
        flush=True,
    )
