from hypothesis import given, settings
from hypothesis import strategies as st

from starbattle3d.formats import library
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of


@settings(max_examples=30)
@given(st.randoms(use_true_random=True), st.sampled_from(["akari", "moonlight"]))
def test_a_ladder_that_has_seen_other_positions_finds_what_a_fresh_one_does(random, game):
    entries = [entry for entry in library().values() if entry.game == game]
    puzzle = random.choice(entries[:20]).load()
    used = puzzle.ladder()
    spots = range(used.spots.bit_length())

    def findings(ladder, position):
        fault = ladder.contradiction(position)
        steps = [step[:4] for t in ladder.techniques[:3] for step in t.find(position)]
        return fault and fault.basis, steps

    state = {}
    for _ in range(40):
        for spot in random.sample(spots, random.choice([1, 1, 3, 12])):
            state[spot] = random.choices(["placed", "crossed", "open"], [1, 6, 8])[0]
        position = Position(
            *(
                used.spots & mask_of(s for s in state if state[s] == kind)
                for kind in Position._fields
            )
        )
        assert findings(used, position) == findings(puzzle.ladder(), position)
