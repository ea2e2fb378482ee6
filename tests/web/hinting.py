"""Asks the page's script for hints in many positions at once, with no board on screen."""

from random import Random
from unittest.mock import patch

from starbattle3d.exporting.html.artwork import Artwork
from starbattle3d.exporting.html.hints import pictures, stored_solve
from starbattle3d.solving import Position, next_step
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.support import answer
from tests.web.light_claims import AkariReading, MoonReading
from tests.web.node import in_node
from tests.web.star_claims import StarReading

READINGS = {"star-battle": StarReading, "akari": AkariReading, "moonlight": MoonReading}
_FOLLOW = """async (puzzle, starts, most) => {
const [{judge}, {stepFor}] = [await load("play/rules.js"), await load("play/hints.js")];
const slim = (key, value) => (
    ["verdict", "sides"].includes(key) ? undefined : value instanceof Set ? [...value] : value);
return JSON.parse(JSON.stringify(starts.map((start) => {
    const [placed, crossed] = start.map((spots) => new Set(spots));
    const shown = [];
    for (let verdict; !(verdict = judge(puzzle, placed, crossed)).solved && shown.length < most; ) {
        const board = {placed: new Set(placed), crossed: new Set(crossed), verdict};
        const hint = stepFor(puzzle, board);
        // Every page has the same grey marks.
        hint.shown.known = hint.pages[0].known;
        for (const page of hint.pages) [page.ways, page.known] = [page.ways?.[3], undefined];
        shown.push([[...placed], [...crossed], hint]);
        for (const spot of hint.place) placed.add(spot);
        for (const spot of hint.cross) crossed.add(spot);
    }
    return shown;
}), slim));
}"""


def plain_ways(page):
    return [(*map(members, tried), fails) for tried, fails in page.ways]


def _plain_pictures(_, highlights):
    return (0, 0, (), plain_ways(highlights)) if highlights.ways else None


def _solve_with_plain_ways(puzzle, lean):
    """The page shows ways as finished pictures. Claims are checked on what those are drawn from."""
    with patch.object(pictures, "way_pictures", _plain_pictures):
        return stored_solve(Artwork(puzzle), mask_of(answer(puzzle)), Budget(600), lean=lean)[0]


def follow_hints(puzzle, starts, lean=False, most=9999):
    """For each start, lists (placed, crossed, hint) until the puzzle is solved."""
    rules = puzzle.rulebook()
    record = {
        "size": len(puzzle.board),
        "pieces": puzzle.pieces,
        "playable": members(puzzle.playable),
        "given": members(puzzle.scenery.given),
        "rules": vars(rules) | {"apart": rules.apart.pairs},
        "solve": _solve_with_plain_ways(puzzle, lean),
    }
    starts = [list(map(members, start)) for start in starts]
    return in_node(_FOLLOW, record, starts, most)


def random_subsets(puzzle, count, seed):
    random, solution = Random(seed), mask_of(answer(puzzle))

    def part(spots, share):
        return mask_of(s for s in members(spots & puzzle.playable) if random.random() < share)

    return [
        Position(part(solution, random.random() ** 2 * 0.7), part(~solution, random.random() * 0.6))
        for _ in range(count)
    ]


def along_other_solves(puzzle, count, seed):
    """Positions of a player who takes any step of any technique, and not the simplest."""
    random, ladder, position, positions = Random(seed), puzzle.ladder(), Position(), []
    while ladder.undecided(position):
        techniques = random.sample(ladder.techniques, len(ladder.techniques))
        plain = puzzle.plain_marks(position) | puzzle.evident(position)
        position = position._replace(crossed=position.crossed | plain)
        found = (steps for t in techniques if (steps := list(t.find(position))))
        steps = next(found, None) or [next_step(ladder, position, Budget(600))]
        if steps == [None]:
            break
        positions.append(position)
        position = random.choice(steps).after(position)
    return random.choices(positions, k=count)


def hides_moves(placed, crossed, hint):
    return len(hint["shown"]["placed"] + hint["shown"]["crossed"]) < len(placed + crossed)


def check_all(puzzle, walks):
    """Checks every sentence, and that each walk ends at the solution."""
    solution = set(answer(puzzle))
    reading = READINGS[puzzle.game](puzzle, solution)
    for walk in filter(None, walks):
        for placed, crossed, hint in walk:
            reading.check(hint, set(placed), set(crossed))
        assert {*placed, *hint["place"]} | reading.given == solution | reading.given
