"""What several test files share."""

import itertools
import json
import os
import random
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from starbattle3d.builders import build, recipe_for
from starbattle3d.formats import read_text
from starbattle3d.solving import decide
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
CORPUS = ROOT.parent / "shared" / "corpus"
NO_CORPUS = "the published puzzles are not in ../shared/corpus"
# A made-up puzzle, with one solution by brute force.
SMALL_TEXT = "5 5 1\n1 1 2 2 2\n3 3 2 2 2\n3 3 4 4 2\n3 5 5 4 2\n5 5 5 5 2"
SMALL_LINK = "https://puzz.link/p?starbattle/5/5/1/8hdho6ci"
SMALL_STARS = [1, 9, 12, 15, 23]
# It has two solutions: cells 1 7 8 14, and cells 2 4 11 13.
ROWS_AS_REGIONS = "4 4 1\n1 1 1 1\n2 2 2 2\n3 3 3 3\n4 4 4 4"

NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None}

_servers = []


def board_for(geometry):
    return build(recipe_for(geometry))


def read_one(text, given=None):
    (outcome,) = read_text(text, given)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def answer(puzzle):
    """The spots of a solution."""
    return members(decide(puzzle.model(), Budget()).solutions[0])


def corpus_path(name):
    """A published file, which cannot be part of the repository."""
    if not CORPUS.exists():
        pytest.skip(NO_CORPUS)
    return CORPUS / name


def corpus(name):
    """The lines of a file of published puzzles."""
    lines = corpus_path(name).read_text().splitlines()
    return list(map(json.loads, lines)) if name.endswith(".jsonl") else lines


def sample_seed():
    """SAMPLE_SEED if it is set, or else the commit. Without git, a digest of the source will do.

    It is kept in the environment, so that pytest's workers inherit it and collect the same tests.
    """
    if not os.environ.get("SAMPLE_SEED"):
        os.environ["SAMPLE_SEED"] = _commit() or _source_digest()
    return os.environ["SAMPLE_SEED"]


def _commit():
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        return ""
    command = ["git", "rev-parse", "--verify", "--quiet", "HEAD"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip()[:8]


def _source_digest():
    files = sorted([*ROOT.glob("starbattle3d/**/*.py"), *ROOT.glob("tests/**/*.py")])
    return f"{zlib.crc32(b''.join(file.read_bytes() for file in files)):08x}"


def some_of(cases, every):
    """One case in `every`, where all would take minutes. Set ALL_CASES=1 to have them all.

    The seed chooses the first case, so that over many commits every case has its turn.
    """
    cases = list(cases)
    if os.environ.get("ALL_CASES") or not cases:
        return cases
    return cases[random.Random(sample_seed()).randrange(min(every, len(cases))) :: every]


def mutations(text, seed, count, alphabet):
    """Copies of the text, each with a few characters dropped, replaced or inserted."""
    rng = random.Random(seed)
    for _ in range(count):
        changed = text
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(changed))
            new = rng.choice(["", *alphabet])
            changed = changed[:at] + new + changed[at + rng.choice([0, 1, 1, 5]) :]
        yield changed


def start_xvfb(*options, size="1440x900"):
    """It ends when this process does, and not before: Qt would abort without it."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    reader, writer = os.pipe()
    server = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset", *options]
    lifeline, held_until_exit = os.pipe()
    command = ["sh", "-c", '"$@" & read -r _; kill $!', "sh", *server]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    _servers.append(
        (subprocess.Popen(command, pass_fds=[writer], stdin=lifeline, **quiet), held_until_exit)
    )
    os.close(writer)
    os.close(lifeline)
    with os.fdopen(reader) as stream:
        return ":" + stream.readline().strip()


def run_program(*arguments, env=None, python=("-m", "starbattle3d"), **options):
    """In a process of its own. A variable set to None is removed."""
    variables = {
        name: value for name, value in (os.environ | (env or {})).items() if value is not None
    }
    command = [sys.executable, *python, *map(str, arguments)]
    return subprocess.run(
        command, env=variables, capture_output=True, text=True, timeout=120, cwd=ROOT, **options
    )


def brute_force_stars(puzzle):
    """Every solution, from the vertex loops and the units alone."""
    loops = [set(loop) for loop in puzzle.board.cells]
    near = [sum(1 << c for c, other in enumerate(loops) if loop & other) for loop in loops]
    units = [(sum(1 << c for c in unit.cells), unit.least, unit.most) for unit in puzzle.units]
    found = []

    def extend(stars, undecided):
        for cells, least, most in units:
            if (cells & stars).bit_count() > most or (
                cells & (stars | undecided)
            ).bit_count() < least:
                return
        if not undecided:
            found.append(stars)
            return
        cell = undecided.bit_length() - 1
        extend(stars, undecided ^ 1 << cell)
        extend(stars | 1 << cell, undecided & ~near[cell])

    extend(0, sum(1 << cell for cell in puzzle.board.free_cells))
    return found


def pairs(items):
    return itertools.combinations(items, 2)
