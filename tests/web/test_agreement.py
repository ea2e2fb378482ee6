"""The page finds the errors that Python finds. tests/scenarios compares their play."""

import pytest

from starbattle3d.support.bits import members
from tests.games.positions import PUZZLES, random_positions
from tests.web.node import in_node, page_data

JUDGE_EACH = """async (data, samples) => {
    const {PlayController} = await load("play/controller.js");
    const player = new PlayController({}, {}), order = a => [...a].sort((x, y) => x - y);
    player.start(await opened(data));
    return samples.map(move => {
        player.play.load({history: [move], made: 1});
        player.give("errors");
        const {verdict: v} = player.play;
        return [v.solved, v.solved || player.status,
            order(v.broken), order(v.unmet), v.regions.map(r => r.count),
            v.lines.filter(l => l.over).map(l => l.count),
            v.faults.apart.map(i => player.puzzle.rules.apart[i])];
    });
}"""


@pytest.mark.parametrize("name", PUZZLES)
def test_errors_and_success(name):
    puzzle = PUZZLES[name]()
    positions = list(random_positions(puzzle, 120))
    found = in_node(JUDGE_EACH, page_data(puzzle), [list(map(members, p)) for p in positions])
    for position, seen in zip(positions, found, strict=True):
        errors, solved = puzzle.errors(position), puzzle.is_solved(position)
        assert seen == [
            solved,
            solved or errors.text,
            list(errors.broken),
            list(errors.unmet),
            [tally.count for tally in errors.regions],
            [tally.count for _, tally in errors.overfull_lines],
            list(map(list, errors.clashes)),
        ]
