"""A command starts quickly because it imports only what it uses."""

import pytest

from tests.support import SMALL_LINK, run_program

PROGRAM = """
import sys
from starbattle3d.cli import main
{work}
print(*sys.modules)
"""
HINT = f"""
from starbattle3d.formats import load
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.solving import Position
from starbattle3d.support.budget import Budget
assert Tutor(next(load("{SMALL_LINK}")).puzzle()).hint([Position()], Budget()).pages
"""
NEVER = ["shapely", "PySide6", "vtkmodules", "cv2", "rich", "regex"]
NEVER += [f"starbattle3d.{name}" for name in ("editor", "viewer", "exporting")]
GENERATORS = [
    f"starbattle3d.games.{game}.generator" for game in ("star_battle", "akari", "moonlight")
]
TECHNIQUES = [name.replace("generator", "techniques") for name in GENERATORS]
OTHER_BOARDS = ["starbattle3d.meshes", "starbattle3d.builders.families.solids"]


def command(*arguments):
    return f"assert main({list(arguments)}) == 0"


@pytest.mark.parametrize(
    ("work", "unused"),
    [
        (command("solve", SMALL_LINK), ["numpy", *GENERATORS, *TECHNIQUES, *OTHER_BOARDS]),
        (command("grade", SMALL_LINK, "--steps"), [*GENERATORS, *TECHNIQUES[1:], *OTHER_BOARDS]),
        (HINT, [*GENERATORS, *TECHNIQUES[1:], *OTHER_BOARDS]),
        (
            command("generate", "star-battle", "--size=6", "--seed=1", "-o", "FOLDER"),
            GENERATORS[1:],
        ),
    ],
    ids=["solve", "grade", "hint", "generate"],
)
def test_only_what_is_used_is_imported(work, unused, tmp_path):
    work = work.replace("'FOLDER'", repr(str(tmp_path)))
    result = run_program(python=("-c", PROGRAM.format(work=work)))
    assert result.returncode == 0, result.stderr
    assert set(result.stdout.splitlines()[-1].split()) & {*NEVER, *unused} == set()
