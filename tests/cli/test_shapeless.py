import json
import subprocess
import sys

from tests.formats.text.test_shapeless import BLOCKED, GRID


def info(*flags):
    command = [sys.executable, "-m", "starbattle3d", "info", "-", *flags]
    return subprocess.run(command, input=GRID, capture_output=True, text=True, check=True).stdout


def test_info_gives_no_regions_and_the_blocked_cells():
    record = json.loads(info("--json"))
    assert (record["regions"], record["blocked"]) == ([], sorted(BLOCKED))
    assert "36 cells, 12 lines, 15 blocked cells, no regions" in info()
