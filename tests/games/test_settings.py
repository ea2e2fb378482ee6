"""The command and the API offer what the games declare. The form's tests are with the viewer's."""

import inspect
import json
import re
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import starbattle3d
from starbattle3d.cli import main
from starbattle3d.games import games
from tests.support import ROOT

DECLARED = {name for game in games().values() for name in game.request_type.settings()}
EXAMPLES = {
    "star-battle": {
        "stars": 2,
        "region_stars": 1,
        "method": "nucleation",
        "constellation": "knight",
        "symmetry": "mirror",
        "shapeless": True,
        "numbered_lines": True,
    },
    "akari": {"wall_share": 0.3, "numbered_share": 0.5, "symmetry": "mirror"},
    "moonlight": {},
}
BOARD = starbattle3d.make_board("square-7")


@pytest.fixture
def orders(monkeypatch):
    """Collects the orders that reach the generators."""
    seen, puzzle = [], starbattle3d.load("cube-4-001")
    for name, game in games().items():
        spy = replace(game, make=lambda order, _: seen.append(order) or puzzle)
        monkeypatch.setitem(games(), name, spy)
    return seen


def flags(settings):
    return [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]


def test_the_api_takes_exactly_the_declared_settings():
    common = {"game", "board", "difficulty", "seed", "timeout"}
    assert set(inspect.signature(starbattle3d.generate).parameters) == common | DECLARED
    with pytest.raises(TypeError, match="unexpected keyword argument 'walls'"):
        starbattle3d.generate("akari", BOARD, walls=None)


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_the_help_names_the_game_of_exactly_its_settings(game, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    main(["generate", "--help"])
    shown = dict(re.findall(rf"--([a-z-]+) .*?{game.title}: (.*)", capsys.readouterr().out))
    declared = {n.replace("_", "-"): s for n, s in game.request_type.settings().items()}
    assert shown.keys() == declared.keys()
    assert all(shown[name].startswith(setting.help) for name, setting in declared.items())


@pytest.mark.parametrize("name", games())
def test_every_setting_reaches_the_generator(name, orders, tmp_path):
    assert EXAMPLES[name].keys() == games()[name].request_type.settings().keys()
    starbattle3d.generate(name, BOARD, seed=1, **EXAMPLES[name])
    main(["generate", name, "--size=7", "--seed=1", "-o", str(tmp_path), *flags(EXAMPLES[name])])
    expected = {"recipe": BOARD.recipe, "seed": 1, "difficulty": None} | EXAMPLES[name]
    assert list(map(vars, orders)) == [expected, expected]


@pytest.mark.parametrize("name", games())
def test_a_setting_of_another_game_is_refused(name, capsys, tmp_path):
    every = {setting: value for own in EXAMPLES.values() for setting, value in own.items()}
    for setting in every.keys() - EXAMPLES[name].keys():
        message = f"{games()[name].title} has no {setting.replace('_', ' ')} setting"
        given = {setting: every[setting]}
        with pytest.raises(starbattle3d.PuzzleError, match=message):
            starbattle3d.generate(name, BOARD, **given)
        assert main(["generate", name, "--size=7", "-o", str(tmp_path), *flags(given)]) == 2
        assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "given", "message"),
    [
        ("star-battle", {"stars": 0}, "the number of stars must be from 1 to 1,000, not 0"),
        ("star-battle", {"method": "luck"}, "must be annealing or nucleation, not 'luck'"),
        ("akari", {"wall_share": 20}, "the wall share must be from 0 to 1, not 20"),
        ("akari", {"numbered_share": float("nan")}, "must be from 0 to 1, not nan"),
        ("akari", {"symmetry": "third-turn"}, "square-7 has no 'third-turn' symmetry"),
        ("moonlight", {"stars": 0}, "has no stars setting"),
    ],
)
def test_a_value_that_is_not_allowed_is_named(game, given, message):
    with pytest.raises(starbattle3d.PuzzleError, match=message):
        starbattle3d.generate(game, BOARD, **given)


def test_numbers_of_any_type_are_taken_and_other_types_are_named(orders):
    starbattle3d.generate("star-battle", BOARD, stars=np.int64(1))
    assert json.dumps(orders[0].stars) == "1"
    with pytest.raises(TypeError, match="`stars` takes int, not float"):
        starbattle3d.generate("star-battle", BOARD, stars=1.5)


# The options are made on import, so a game that gains settings needs a process of its own.
NEW_SETTINGS = """
import sys
from dataclasses import dataclass, replace
from typing import Annotated
import starbattle3d
from starbattle3d.cli import main
from starbattle3d.games import games
from starbattle3d.games.generating.request import GenerateRequest, Setting, symmetry_setting

@dataclass(frozen=True, kw_only=True)
class Grown(GenerateRequest):
    cloudless: Annotated[bool, Setting("Cloudless", "Leave out the clouds.")] = False
    symmetry: Annotated[str | None, symmetry_setting("The moons' symmetry.")] = None

def make(order, budget):
    print("ordered", order.cloudless, order.symmetry)
    return starbattle3d.load("moonlight-001")

games()["moonlight"] = replace(games()["moonlight"], request_type=Grown, make=make)
starbattle3d.generate("moonlight", starbattle3d.make_board("square-7"), cloudless=True)
for words in "moonlight --cloudless --symmetry mirror", "moonlight", "akari --cloudless", "--help":
    main(["generate", *words.split(), "--size=7", "-o", sys.argv[1]])
"""


def test_a_game_gains_a_flag_and_a_shared_name_with_a_line_each(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    command = [sys.executable, "-c", NEW_SETTINGS, tmp_path]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=ROOT, check=True)
    assert re.findall("ordered (.*)", done.stdout) == ["True None", "True mirror", "False None"]
    assert "Akari has no cloudless setting" in done.stderr
    assert re.search("--symmetry .* Moonlight: The moons' symmetry. Akari: The walls'", done.stdout)
