from dataclasses import replace

import pytest

from starbattle3d import viewer
from starbattle3d.games import games


@pytest.mark.parametrize("constellation", ["knight", "symmetry", "random"])
def test_nucleation_makes_a_unique_puzzle(run, tmp_path, constellation):
    how = "--method", "nucleation", "--constellation", constellation, "--seed", 1
    made = run("generate", "star-battle", "--geometry", "square-8", *how, "-o", tmp_path)
    assert run("solve", made.out.strip(), "--json").records[0]["status"] == "unique"


def test_the_generators_remark_goes_to_standard_error(run, tmp_path, monkeypatch):
    game = games()["star-battle"]
    orders = []

    def make(order, budget):
        orders.append(order)
        return replace(game.make(order, budget), remark="the solver helped")

    monkeypatch.setitem(games(), game.name, replace(game, make=make))
    how = "--method", "nucleation", "--constellation", "knight", "--seed", 1, "--jobs", 1
    made = run("generate", game.name, "--size", 6, *how, "-o", tmp_path)
    assert (orders[0].method, orders[0].constellation) == ("nucleation", "knight")
    assert "seed 1: the solver helped" in made.err


def test_edit_chooses_what_to_open(run, monkeypatch):
    opened = []
    monkeypatch.setattr(viewer, "edit", lambda puzzle, inputs: opened.append(puzzle))
    run("edit")
    run("edit", "--game", "akari", "--geometry", "square:size=5")
    run("edit", "cube-4-001")
    assert [p and (p.game, len(p.board)) for p in opened] == [
        None,
        ("akari", 25),
        ("star-battle", 96),
    ]
    assert run("edit", "cube-4-001", "--geometry", "square-6").status == 2


def test_edit_starts_a_draft_on_a_mesh_file(run, monkeypatch, tmp_path):
    opened, mesh = [], tmp_path / "tetrahedron.obj"
    mesh.write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n")
    monkeypatch.setattr(viewer, "edit", lambda puzzle, inputs: opened.append(puzzle))
    assert run("edit", "--geometry", mesh).status == 0
    assert [(p.board.recipe.builder, len(p.board)) for p in opened] == [("mesh", 4)]
