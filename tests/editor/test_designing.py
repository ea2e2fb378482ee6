"""The editor's logic, through the pages that each game offers."""

import dataclasses
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starbattle3d.builders import recipe_for
from starbattle3d.editor.board_tools.cells_and_lines import whole_board
from starbattle3d.editor.keeping import proposal
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Action, Design, Stroke, Tool
from starbattle3d.editor.star_battle.catalogue import shapes_of
from starbattle3d.editor.verdict import assess
from starbattle3d.errors import PuzzleError
from starbattle3d.formats import library, to_native
from starbattle3d.games import game_named
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.session.commands import COMMANDS
from starbattle3d.solving import decide, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.soundness import all_solutions
from tests.strategies import star_battles
from tests.support import board_for, brute_force_stars, read_one


def label_of(item):
    return COMMANDS[item.id].label if hasattr(item, "id") else item.label


class Desk:
    def __init__(self, start, game="star-battle", seed=1, **values):
        self.editor_spec = editor_for(game)
        self.design = Design(
            self.editor_spec.blank(board_for(start)) if isinstance(start, str) else start
        )
        tabs = self.editor_spec.pages
        on_tabs = [item for tab in tabs for item in (*tab.items, *tab.beside_selection)]
        self.items = {label_of(item): item for item in (*on_tabs, *self.editor_spec.always)}
        self.values, self.random = self.editor_spec.defaults | values, Random(seed)

    @property
    def puzzle(self):
        return self.design.puzzle

    def use(self, tool, *cells, **how):
        """A button that floats beside the selection is pressed once the cells are selected."""
        if isinstance(self.items[tool], Action):
            self.design = dataclasses.replace(self.design, selection=0, held=None)
            self.use("Select", *cells, secondary=True)
            self.do(tool)
        else:
            self.design = self.items[tool].apply(self.design, Stroke(cells, **how), self.values)

    def do(self, *actions):
        for action in actions:
            outcome = self.items[action].run(self.design, self.values, self.random, Budget(200))
            self.design = outcome.design
        return outcome

    def set(self, setting, value):
        self.design = self.items[setting].write(self.design, value)

    def overlay(self, tool, cell=None):
        return self.items[tool].overlay(self.design, cell, self.values, Budget(200))

    def standing(self):
        return list(assess(self.editor_spec, self.design, Budget(200)))[-1]

    def facts(self):
        return dict(
            next(p for p in self.editor_spec.pages if p.facts).facts(self.design, Budget(200))
        )

    def check_finished(self):
        puzzle = self.puzzle
        assert decide(puzzle.model(), Budget()).status == "unique"
        assert sorted(c for region in puzzle.regions for c in region) == list(
            puzzle.board.free_cells
        )
        assert all(len(puzzle.board.pieces(region)) == 1 for region in puzzle.regions)


def test_drawing_regions():
    desk = Desk("square-6")
    desk.use("Draw", 0)
    desk.use("Draw", 0, 1, 2)
    desk.use("Draw", 8, secondary=True)
    desk.use("Draw", 4, 5)
    assert desk.puzzle.regions == ((0, 1, 2, 8), (4, 5))
    desk.use("Erase", 1)
    assert (
        desk.editor_spec.flaws(desk.design).text == "31 cells in no region and 1 region in pieces."
    )
    desk.use("Split", 0)
    desk.use("Merge", 2, 3, 4)
    desk.use("Lock", 0)
    desk.use("Erase", 0)
    desk.use("Fill", 3)
    assert desk.puzzle.regions[:3:2] == ((0,), (2, 4, 5, 8))
    assert sum(map(len, desk.puzzle.regions)) == 36


def test_symmetric_painting():
    desk = Desk("square-6", symmetry="quarter-turn")
    desk.use("Draw", 0, 1)
    assert desk.puzzle.regions == ((0, 1), (5, 11), (24, 30), (34, 35))


def test_removing_and_restoring_cells_keeps_the_regions_and_survives_saving():
    desk = Desk("cube-4")
    desk.use("Draw", 8, 9, 10)
    desk.use("Remove cells", 5)
    desk.use("Block cells", 10)
    assert (len(desk.puzzle.board), desk.puzzle.regions, desk.puzzle.board.blocked) == (
        95,
        ((7, 8),),
        {9},
    )
    assert Counter(len(line.cells) for line in desk.puzzle.board.lines) == {16: 10, 15: 2}
    desk.set("Line rule", "traced")
    assert Counter(line.course for line in desk.puzzle.board.lines) == {"closed": 10, "open": 2}
    assert read_one(to_native(desk.puzzle)) == desk.puzzle
    desk.use("Remove cells", 5)
    assert desk.puzzle.regions == ((8, 9),)


def test_editing_lines():
    desk = Desk("square:size=5", one_line_stars=2)
    desk.use("Choose line", 0, 5)
    desk.do("Delete line")
    desk.use("Add line", 0, 1, 6)
    desk.use("Add line", 5, secondary=True)
    desk.do("Set its number")
    line = desk.puzzle.board.lines[-1]
    assert (line.cells, line.course, len(desk.puzzle.board.lines)) == ((0, 1, 6, 5), "closed", 10)
    assert desk.standing().status == "none"
    desk.use("Redraw line", 0, 5, 10, 15, 20)
    assert desk.puzzle.line_units[-1] == ((0, 5, 10, 15, 20), 2, 2)
    assert read_one(to_native(desk.puzzle)) == desk.puzzle


def test_the_board_s_facts_and_enlarging():
    desk = Desk("cube:size=6,lines=layers")
    desk.set("Stars per line", 1)
    desk.set("Stars per region", 1)
    facts = desk.facts()
    assert [
        facts[name] for name in ("Cells", "Lines per cell", "Cells per vertex", "Touching cells")
    ] == ["216", "3", "3–4", "7–8"]
    assert facts["Never a star"] == "120 cells"
    desk = Desk("torus:size=8")
    desk.set("Stars per line", 2)
    assert "without two stars touching" in desk.facts()["Constellation"]
    desk.do("Enlarge until it works")
    assert str(desk.puzzle.board.recipe) == "torus:size=9"


@settings(max_examples=60)
@given(star_battles())
def test_the_verdict_agrees_with_brute_force(puzzle):
    solutions, standing = brute_force_stars(puzzle), Desk(puzzle).standing()
    assert standing.status == ["none", "unique", "multiple"][min(len(solutions), 2)]
    if standing.status == "multiple":
        varying = {cell for stars in solutions for cell in members(stars ^ solutions[0])}
        few = len(varying) <= len(puzzle.board) * 1 / 3
        assert set(standing.overlay.tints.get("undecided", ())) == (varying if few else set())
        count = f": {len(varying)} cells" if mask_of(varying) != puzzle.playable else "nothing is"
        assert few or count in standing.overlay.text
    if solutions:
        known = grade(puzzle.ladder(), Budget(), "hard").position
        assert all(not known.placed & ~stars and not known.crossed & stars for stars in solutions)


def test_a_conflict_is_cut_down_to_its_cause():
    desk = Desk("square-8")
    for cells in (0, 1), (5, 6), (40, 41, 42):
        desk.use("Draw", *cells)
    assert {area.name for area in desk.standing().overlay.areas} == {
        "row 1",
        "region A",
        "region B",
    }


@pytest.mark.parametrize(
    ("geometry", "counts"),
    [
        ("square-10", [1, 1, 2, 5, 12, 35, 108]),
        ("hexagons-7", [1, 1, 3, 7, 22, 82, 333]),
        ("triangles-5", [1, 1, 1, 3, 4, 12, 24]),
    ],
)
def test_the_catalogue_has_the_known_numbers_of_free_polyforms(geometry, counts):
    sizes = Counter(map(len, shapes_of(board_for(geometry)).all(Budget(200)).values()))
    assert [sizes[size] for size in range(1, 8)] == counts


def test_a_stamp_shows_and_does_what_the_catalogue_says():
    desk = Desk("square-10")
    first = desk.items["Catalogue of small regions"].choices(desk.design, Budget(200))[0]
    assert first.label == "3 cells, 1 way; rules out about 17 cells and 1 line"
    desk.values["shape"] = first.value
    shown = desk.overlay("Stamp", 44)
    desk.use("Stamp", 44, secondary=True)
    assert desk.overlay("Stamp", 44).tints != shown.tints
    shown = desk.overlay("Stamp", 44)
    desk.use("Stamp", 44)
    assert set(desk.puzzle.regions[0]) == set(shown.tints["chosen"])
    assert grade(desk.puzzle.ladder(), Budget(), "hard").position.placed == shown.deduced.placed


def test_the_grouping_count():
    desk = Desk("square-8")
    desk.use("Draw", 0, 8)
    desk.use("Grouping", 0, 1)
    desk.use("Grouping", 8, 9)
    assert desk.overlay("Grouping").text.endswith("take 1, leaving 1.")
    desk.use("Draw", 3, 11)
    assert set(members(desk.overlay("Grouping").deduced.crossed)) == set(range(16)) - {0, 8, 3, 11}
    desk.use("Draw", 6, 14)
    assert "1 too many" in desk.overlay("Grouping").text


def test_macro_regions_split_down_to_a_solvable_puzzle():
    desk = Desk("square-8")
    desk.use("Fill", 0)
    desk.use("Select", 0)
    desk.set("Counts as regions", 8)
    assert read_one(to_native(desk.puzzle)).region_units[0].most == 8
    while desk.puzzle.macros:
        desk.do("Split")
        assert decide(desk.puzzle.model(), Budget()).solutions
    assert [len(desk.puzzle.board.pieces(region)) for region in desk.puzzle.regions] == [1] * 8


@pytest.mark.parametrize("id", ["square-10-003", "cube-4-002", "penrose-115-003"])
def test_finishing_keeps_what_is_locked(id):
    whole = library()[id].load()
    half = whole.regions[::2]
    desk = Desk(dataclasses.replace(whole, regions=half))
    for region in half[:2]:
        desk.use("Lock", region[0])
    desk.do("Finish for me")
    desk.check_finished()
    assert set(half[:2]) <= set(desk.puzzle.regions)


def test_a_proposal_marks_new_cells_only_to_tell_them_from_those_filled_in_before():
    whole = library()["square-10-003"].load()
    draft = Design(dataclasses.replace(whole, regions=whole.regions[1:]))
    first = proposal(draft, whole)
    assert (first.design.filled, first.preview.tints["good"]) == (mask_of(whole.regions[0]), [])
    second = proposal(dataclasses.replace(draft, filled=mask_of(whole.regions[1])), whole)
    assert second.preview.tints["good"] == list(whole.regions[0])


def test_finishing_repairs_with_few_changes():
    desk = Desk(library()["square-10-003"].load())
    assert desk.do("Finish for me").text.startswith("The puzzle is finished already")
    while decide(desk.puzzle.model(), Budget()).status == "unique":
        cell = desk.random.randrange(100)
        desk.use("Draw", cell, desk.random.choice(desk.puzzle.board.neighbours[cell]))
    assert len(desk.do("Finish for me").preview.tints["bad"]) <= 6
    desk.check_finished()


def test_the_symmetry_method_places_what_it_promises():
    desk = Desk("square-10", symmetry="half-turn")
    assert desk.do("Symmetry method").text == "The symmetry method placed all 20 stars."
    assert {99 - star for star in members(desk.design.target)} == set(members(desk.design.target))


@settings(max_examples=25)
@given(
    st.sampled_from(["square-6", "square:size=7,removed=10", "polar:rings=5", "hexagons:size=4"]),
    st.integers(0, 999),
)
def test_every_offered_growth_keeps_the_solution_unique(geometry, seed):
    desk = Desk(geometry, seed=seed)
    desk.do("Let the solver complete", "Seed crystals", "Adjust until unique")
    for _ in range(12):
        desk.use("Grow", desk.random.choice(desk.puzzle.regions)[0])
        before, offered = desk.design, desk.overlay("Grow").tints["good"]
        for cell in desk.random.sample(offered, len(offered)):
            desk.design = before
            desk.use("Grow", cell)
            assert brute_force_stars(desk.puzzle) == [desk.design.target]


def test_nucleation_on_a_cube_with_a_hole():
    desk = Desk("cube-4")
    desk.use("Remove cells", 5)
    desk.do("Knight's method", "Seed crystals")
    assert len(desk.puzzle.regions) == 5
    desk.do("Adjust until unique", "Grow a step", "Grow to the end")
    desk.check_finished()
    assert all_solutions(desk.puzzle) == [desk.design.target]


@pytest.mark.parametrize("constellation", ["knight", "symmetry", "random"])
@pytest.mark.parametrize("geometry", ["square-10", "cube-4"])
def test_unattended_nucleation(geometry, constellation):
    request = StarBattleRequest(
        recipe_for(geometry), 1, method="nucleation", constellation=constellation
    )
    desk = Desk(game_named("star-battle").generate(request, Budget(60)))
    desk.check_finished()
    assert max(map(len, desk.puzzle.regions)) <= 2.5 * len(desk.puzzle.board) / len(
        desk.puzzle.regions
    )


def test_akari_and_moonlight_have_the_same_verdict():
    desk = Desk("square:width=4,height=3", "akari")
    desk.use("Walls", 3)
    for cell, number in (0, 2), (2, 1):
        desk.design = desk.editor_spec.typed(desk.design, cell, number, desk.values)
    assert desk.standing().status == "multiple"
    desk.use("Numbers", 9)
    assert (desk.puzzle.numbers, desk.standing().level) == (((0, 2), (2, 1), (9, 0)), "easy")
    desk.use("Numbers", 2, secondary=True)
    assert {area.cells for area in desk.standing().overlay.areas} == {(0,), (2,)}
    desk = Desk("square:size=3", "moonlight")
    for cell, lit in (5, 0b1100), (6, 0):
        desk.use("Moons", cell)
        for side in members(dict(desk.puzzle.moons)[cell] ^ lit):
            desk.use("Moons", cell, side=side)
    assert desk.standing().status == "unique"
    desk.use("Moons", 5, side=1)
    assert [area.cells for area in desk.standing().overlay.areas] == [(5,)]


@pytest.mark.parametrize("game", ["star-battle", "akari", "moonlight"])
def test_any_sequence_of_edits_gives_a_design_that_saves_or_a_message(game):
    for seed in range(6):
        desk = Desk(
            ["square:size=5", "cube:size=2", "torus:size=5"][seed % 3],
            game,
            seed,
            symmetry=["none", "half-turn"][seed % 2],
        )
        random = desk.random
        for _ in range(40):
            item = random.choice([i for i in desk.items.values() if isinstance(i, Tool | Action)])
            try:
                if isinstance(item, Action):
                    desk.design = item.run(desk.design, desk.values, random, Budget(0.1)).design
                else:
                    board = whole_board(desk.design) if item.on_whole_board else desk.puzzle.board
                    cells = random.sample(
                        range(len(board)), min(len(board), random.choice([1, 1, 3]))
                    )
                    side = random.choice([None, 0, 1, 2])
                    desk.use(label_of(item), *cells, secondary=random.random() < 0.3, side=side)
                    if item.overlay:
                        item.overlay(desk.design, 0, desk.values, Budget(1))
            except PuzzleError:
                continue
            desk.editor_spec.flaws(desk.design)
            assert list(assess(desk.editor_spec, desk.design, Budget(1)))[-1].complete
            assert read_one(to_native(desk.puzzle)) == desk.puzzle
            assert not desk.design.target & ~mask_of(range(2 * len(desk.puzzle.board)))
