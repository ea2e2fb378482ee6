"""Each scenario of play.json ends as it says, in Python and on the page."""

import json

import pytest

from starbattle3d.formats.library import library
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.course.syllabus import syllabus
from tests.scenarios.running import FOLDER, InPython, on_page

SCENARIOS = json.loads((FOLDER / "play.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("scenario", "side"),
    [
        pytest.param(scenario, side, id=f"{scenario['name']}-{side}")
        for scenario in SCENARIOS
        for side in ("python", "page")
    ],
)
def test_a_scenario_ends_as_it_says(scenario, side):
    lesson = next((each for each in syllabus() if each.id == scenario.get("lesson")), None)
    puzzle = GuidedPlay(lesson).puzzle if lesson else library()[scenario["puzzle"]].load()
    events, follow_on = scenario["events"], scenario.get("follow_on", True)
    one_button = scenario.get("one_button", False)
    if side == "python":
        state = InPython(puzzle, lesson, follow_on, one_button).send(*events).state()
    else:
        state = on_page(puzzle, [events], lesson, follow_on, one_button)[0]["state"]
    assert {field: state[field] for field in scenario["state"]} == scenario["state"]
