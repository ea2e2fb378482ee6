from dataclasses import dataclass, replace
from typing import Annotated

import pytest
from PySide6.QtWidgets import QLabel

from starbattle3d.builders import presets
from starbattle3d.formats import library
from starbattle3d.games import games
from starbattle3d.games.generating.request import Setting, symmetry_setting
from starbattle3d.games.star_battle.generator.make import star_numbers
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import close_workers
from starbattle3d.viewer.library.settings_form import RequestForm
from starbattle3d.viewer.widgets.basics import choose


@pytest.fixture
def open_form(qtbot):
    def open_():
        form = RequestForm(several=False)
        qtbot.addWidget(form, before_close_func=close_workers)
        form.show()
        return form

    return open_


def shown(form):
    return {w.text(): w.buddy() for w in form.findChildren(QLabel) if w.isVisible() and w.buddy()}


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_the_form_shows_exactly_the_declared_settings_at_their_defaults(open_form, game):
    form = open_form()
    choose(form.game, game.name)
    choose(form.board, "square-8")
    own = [setting.label for setting in game.request_type.settings().values()]
    from_the_top = sorted(shown(form), key=lambda label: shown(form)[label].y())
    assert from_the_top == ["&Game", "&Board", "&Level", *own]
    shortcuts = [label.partition("&")[2][0].lower() for label in shown(form)]
    assert len(set(shortcuts)) == len(shortcuts)
    assert form.request(1) == game.request_type(presets()["square-8"].recipe, 1, "easy")


def test_the_form_takes_the_stars_of_the_puzzle_on_show(open_form):
    form = open_form()
    for entry in {e.stars: e for e in library().values() if e.geometry == "square-10"}.values():
        if entry.stars:
            form.imitate(entry.load())
            assert shown(form)["&Stars"].currentText() == f"{entry.stars}★"
            assert (form.request(1).stars or presets()["square-10"].default_stars) == entry.stars


def test_another_like_this_keeps_the_stars_in_a_region(open_form):
    form = open_form()
    shelves = {(e.geometry, e.star_rule): e for e in library().values() if e.star_rule}
    unequal = [e for (_, rule), e in shelves.items() if rule.name in ("2-1", "3-2", "3-1")]
    assert unequal
    for entry in *unequal, library()["square-10-001"]:
        form.imitate(puzzle := entry.load())
        assert star_numbers(form.request(1), Budget()) == (puzzle.line_stars, puzzle.region_stars)
    form.imitate(puzzle := replace(puzzle, line_stars=2, region_stars=4))
    assert star_numbers(form.request(1), Budget()) == (2, 4)
    form.imitate(replace(library()["cube-4-001"].load(), line_stars=3, region_stars=2))
    assert shown(form)["&Stars"].currentText().startswith("3★ a line, 2★ a region")
    assert shown(form)["Stars in a r&egion"].text() == "As many as in a line"


def test_new_settings_get_fields_that_reach_the_order(open_form, qtbot, monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Grown(StarBattleRequest):
        shapeless: Annotated[bool, Setting("Sha&peless", "Leave out the regions.")] = False
        symmetry: Annotated[str | None, symmetry_setting("The regions' symmetry.")] = None

    monkeypatch.setitem(games(), "star-battle", replace(games()["star-battle"], request_type=Grown))
    form = open_form()
    choose(form.board, "square-8")
    qtbot.waitUntil(lambda: not form.surveyor.busy)
    for label, keys in {"Sha&peless": "y", "S&ymmetry": "m", "&Method": "n"}.items():
        qtbot.keyClicks(shown(form)[label], keys)
    shown(form)["Stars in a r&egion"].stepUp()
    choose(form.board, "square-10")
    qtbot.waitUntil(lambda: not form.surveyor.busy)
    wanted = {"region_stars": 1, "method": "nucleation", "shapeless": True, "symmetry": "mirror"}
    assert form.request(1) == Grown(presets()["square-10"].recipe, 1, "easy", **wanted)


def test_the_form_offers_more_and_smaller_regions_beside_the_default(open_form):
    form = open_form()
    choose(form.board, "cube-4")
    stars = shown(form)["&Stars"]
    assert stars.currentText() == "3★"
    stars.setCurrentText("3★ a line, 2★ a region (more, smaller regions)")
    assert (form.request(1).stars, form.request(1).region_stars) == (3, 2)


def test_a_board_that_needs_numbered_lines_says_so(open_form):
    form = open_form()
    form.imitate(library()["football-001"].load())
    assert shown(form)["&Stars"].currentText().endswith("★ a region")
    assert shown(form)["N&umbered lines"].currentText() == "Always, on this board"
    choose(form.board, "cube-4")
    assert shown(form)["N&umbered lines"].currentText() == "No"
