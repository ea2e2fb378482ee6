"""Runs the page's own modules under Node, for all that needs no browser."""

import json
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

from starbattle3d.exporting.html.boards import board_record
from starbattle3d.exporting.html.course import lesson_record
from starbattle3d.exporting.html.document import puzzle_record
from starbattle3d.exporting.html.packing import deflated
from starbattle3d.support.budget import Budget

WEB = Path(__file__).parents[2] / "web"
_PEERS = WEB.parent / "build" / "peers" / "node_modules"
_CALL = """
import {{ readFileSync }} from "node:fs";
const load = (name) => import(new URL(name, {web}));
const {{ onBoard, unpack }} = await load("data/unpack.js");
const opened = async ([puzzle, board]) => onBoard(await unpack(puzzle), await unpack(board));
const result = await ({function})(...JSON.parse(readFileSync(0, "utf8")));
process.stdout.write(JSON.stringify(result));
"""


def page_data(puzzle, hints=False, lesson=None):
    """Return what a page holds of a puzzle. `await opened(data)` unpacks it in a function."""
    if lesson:
        record = lesson_record(lesson, puzzle)
    else:
        record = puzzle_record(puzzle, hints, Budget(), [], lean=True)
    return deflated(record), deflated(board_record(puzzle.board))


def npm_package(name):
    """Return the folder of a package that .ci/run installs."""
    if not (_PEERS / name).exists():
        pytest.skip(f"{name} is not installed; .ci/run installs it")
    return _PEERS / name


def in_node(function, *arguments):
    """Call a JavaScript function, which may `await load("play/rules.js")`, and so on."""
    node = shutil.which("node") or pytest.skip("node is not installed")
    script = _CALL.format(web=json.dumps(f"{WEB.as_uri()}/"), function=function)
    sent = msgspec.json.encode(arguments, enc_hook=lambda value: value.tolist())
    command = [node, "--input-type=module", "--eval", script]
    done = subprocess.run(command, input=sent, capture_output=True, check=False)
    assert not done.returncode, done.stderr.decode()
    return json.loads(done.stdout)
