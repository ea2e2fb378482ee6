"""Everything that a hint names is in view. These tests need no window."""

import numpy as np
import pytest

from starbattle3d.builders import build
from starbattle3d.builders.presets import presets
from starbattle3d.drawing import draw
from starbattle3d.drawing.camera.framing import importance
from starbattle3d.drawing.camera.panes import split
from starbattle3d.drawing.camera.views import best_view
from starbattle3d.formats import load
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.hints.explanations import replay_pages
from starbattle3d.solving import grade
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.canvas.globe_stage import GlobeStage
from starbattle3d.viewer.canvas.net_stage import NetStage
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.canvas.stages import Stages

SOLIDS = [name for name, preset in presets().items() if not build(preset.recipe).surface.flat]
SIZE = 680, 700


def can_be_clicked(stage, cell):
    """Whether the cell's middle, and points three pixels from it, are on screen and pick it."""
    middles = stage.camera.project(stage.body.centres[[cell]])[:, :2]
    return any(
        all(
            (point > 0).all()
            and (point < stage.camera.size).all()
            and stage.cell_at(*point) == cell
            for point in middle + 2.1 * np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])
        )
        for middle in middles
    )


@pytest.mark.parametrize("preset", SOLIDS)
def test_each_thing_that_a_page_names_is_whole_in_one_view_or_in_the_strips(preset):
    puzzle = next(load(f"{preset}-001")).puzzle()
    board, picture = puzzle.board, draw(puzzle)
    pages = replay_pages(grade(puzzle.ladder(), Budget(60)).steps, {})
    solid, net = Stage(picture), NetStage(picture)
    globe = GlobeStage(picture) if best_view(board) == "hemispheres" else None
    chains = [page for page in pages if page.highlights.turns]
    for page in pages[:: len(pages) // 12] + chains[:6]:
        stages = Stages(solid, "solid")
        stages.net, stages.globe = net, globe
        # The player has left the net zoomed in on a corner.
        net.camera.zoom_at(5, 0, 0)
        things, weights = (
            page.highlights.named_cells(len(board)),
            importance(board, page.highlights),
        )
        weights = stages.make_room_for(things, weights, *SIZE)
        for stage in stages.shown:
            stage.camera = stage.framed(weights)
        lines = [board.lines[area.line] for area in page.highlights.areas if area.line is not None]
        in_strips = {cell for line in lines for cell in line.cells}
        for thing in things:
            assert thing <= in_strips or any(
                all(can_be_clicked(stage, cell) for cell in thing) for stage in stages.shown
            ), page.text
        assert not globe or len(stages.shown) == 1


def test_the_net_is_not_shown_for_what_the_solid_can_show():
    picture = draw(next(load("cube-4-001")).puzzle())
    stages = Stages(Stage(picture), "solid")
    for cell in range(0, 96, 7):
        stages.make_room_for([{cell}], np.eye(96)[cell], *SIZE)
        assert stages.views == "solid"
    belt = set(picture.board.lines[0].cells)
    stages.make_room_for([belt, {min(belt)}], np.ones(96), *SIZE)
    assert stages.views == "solid"
    stages.make_room_for([belt - {min(belt)}], np.ones(96), *SIZE)
    assert stages.views == "solid+net"


def test_a_region_round_a_corner_is_shown_on_the_solid_alone():
    picture = draw(blank(None, "cube-4"))
    stages = Stages(Stage(picture), "solid")
    normals = stages.solid.body.cell_normals
    for corner in (1, 1, 1), (-1, 1, -1), (-1, -1, 1):
        faces = np.flatnonzero(normals @ corner > 0)
        # Most of the weight lies on one face.
        weights = (normals @ corner > 0) * (1 + 9 * abs(normals[:, 0]))
        thing = faces[stages.solid.body.centres[faces] @ corner > 0][::2]
        stages.make_room_for([set(thing.tolist())], weights * np.isin(range(96), thing), *SIZE)
        assert stages.views == "solid"


def test_letters_and_ghosts_show_only_for_a_seam_beside_the_cell_in_hand():
    picture = draw(blank(None, "cube-4"))
    board, stages = picture.board, Stages(Stage(picture), "net")
    stages.add(net := NetStage(picture))
    stages.mark_net(None)
    assert net.labels.GetNumberOfPolys() == 0
    covered = net.cover.GetNumberOfPolys()
    for cell in range(96):
        stages.mark_net(cell)
        gaps = np.linalg.norm(
            net.body.centres[list(board.touching[cell])] - net.body.centres[cell], axis=1
        )
        beside_a_seam = gaps.max() > 1.5 or (gaps > 1.1).sum() > len(gaps) - 4
        assert (net.labels.GetNumberOfPolys() > 0) >= beside_a_seam
        if len(gaps) == 8 and gaps.max() < 1.5:
            assert (net.labels.GetNumberOfPolys(), net.cover.GetNumberOfPolys()) == (0, covered)
        elif beside_a_seam:
            assert net.cover.GetNumberOfPolys() < covered


@pytest.mark.parametrize(("width", "height", "stacked"), [(1400, 600, False), (600, 900, True)])
def test_the_views_share_the_space_without_overlap(width, height, stacked):
    main, side = split(width, height, 1, 4 / 3)
    assert (side.top > 0) == stacked
    assert main.width * main.height > side.width * side.height
    for x in range(0, width, 7):
        assert all(main.holds(x, y) != side.holds(x, y) for y in range(0, height, 7))


@pytest.mark.parametrize(
    "geometry", ["cube:size=1,removed=1+2+3+4", "cylinder:size=4,removed=0+4+8+12"]
)
def test_a_net_that_has_lost_its_seams_is_still_shown(geometry):
    net = NetStage(draw(blank(None, geometry)))
    assert not net.layout.seams
    assert can_be_clicked(net, 1)
