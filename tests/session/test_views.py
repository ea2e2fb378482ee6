"""The views in which a board opens."""

import pytest

from starbattle3d import make_board
from starbattle3d.session.options import Options
from starbattle3d.session.storage.store import Store
from starbattle3d.session.views import preferred_views, with_views

BOARDS = "cube-4", "torus-10", "football", "square-6"


def opening(options):
    return [preferred_views(options, make_board(name)) for name in BOARDS]


def test_a_choice_holds_for_its_own_board_alone():
    options = with_views(Options(), make_board("cube-4:blocked=3"), "net+solid")
    assert opening(options) == ["net+solid", "net", "hemispheres", "solid"]
    assert preferred_views(options, make_board("cube-6")) == "solid"


def test_a_view_that_the_board_lacks_is_passed_over():
    choices = dict(zip(BOARDS, ["net+net", "hemispheres", "mirror", "net"], strict=True))
    assert opening(Options(board_views=choices)) == ["solid", "net", "hemispheres", "solid"]


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ("solid+net", ["solid", "net", "hemispheres", "solid"]),
        ("net", ["net", "net", "hemispheres", "solid"]),
        ("solid", ["solid", "solid", "hemispheres", "solid"]),
    ],
)
def test_an_old_choice_for_all_boards_is_kept_unless_it_was_the_default(tmp_path, stored, expected):
    text = f'{{"version": 1, "options": {{"views": "{stored}", "sphere": true}}}}'
    (tmp_path / "settings.json").write_text(text)
    options = Store(tmp_path, pytest.fail).options
    assert opening(options) == expected
    assert options.sphere
