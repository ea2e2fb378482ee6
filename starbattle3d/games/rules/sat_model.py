"""Turns a `Rulebook` into the solver's `Model`. `checker.py` judges positions by the same rules."""

from collections.abc import Sequence
from itertools import combinations

from starbattle3d.games.rules.rulebook import Rulebook
from starbattle3d.solving import Model

# A longer beam gets a variable of its own, or the clauses would grow with the square of its length.
_SHORT_BEAM = 12


def rule_model(
    rules: Rulebook,
    size: int,
    unplayable: Sequence[int],
    pieces: int = 1,
    given: Sequence[int] = (),
) -> Model:
    """Return a model whose solutions are the positions that obey the rules on `size` cells.

    Variable s means that the player puts a piece on spot s. The `given` spots count as filled, and
    are among the `unplayable` ones. Touching and light are only for games with one kind of piece.
    """
    # A solution can take one more piece only on a spot that no exact count and no light covers.
    exact = (c.spots for c in (*rules.lines, *rules.regions) if c.least == c.most)
    covered = set(unplayable).union(rules.to_light, *exact)
    model = Model(pieces * size, may_nest=len(covered) < pieces * size, eager=bool(rules.to_light))
    model.count(unplayable, 0, 0)
    # A given piece is no part of the answer, so a helper that is always true stands in for it.
    term = list(range(pieces * size))
    for spot in given:
        term[spot] = model.new_variable()
        model.any_of([term[spot]])
    for clump in rules.apart.clumps:
        model.count(clump, 0, 1)
    for spots, least, most, _ in (*rules.lines, *rules.regions, *rules.beams):
        if least or most < len(spots):
            model.count([term[spot] for spot in spots] if given else spots, least, most)
    if rules.to_light:
        _require_light(model, rules)
    for spots, least, most, _ in rules.numbers:
        model.count([term[spot] for spot in spots] if given else spots, least, most)
    layers = [term[piece * size : (piece + 1) * size] for piece in range(pieces)]
    for one, other in combinations(layers, 2):
        for a, b in zip(one, other, strict=True):
            model.any_of([~a, ~b])
    for _, cells, wanted, _ in rules.sights:
        nearer, further = layers if wanted else layers[::-1]
        shields = [nearer[cell] for cell in cells]
        if wanted:
            model.any_of(shields)
        # A piece of the kind that must not be nearest needs one of the other kind before it.
        for place, cell in enumerate(cells):
            model.any_of([~further[cell], *shields[:place]])
    return model


def _require_light(model: Model, rules: Rulebook) -> None:
    """Require a piece on each cell that must be lit, or on one of the beams through that cell."""
    lit_by = {cell: {cell} for cell in rules.to_light}
    for spots, _, _, _ in rules.beams:
        lamps = spots if len(spots) <= _SHORT_BEAM else [model.either(spots)]
        for cell in spots:
            lit_by[cell].update(lamps)
    for terms in lit_by.values():
        model.any_of(terms)
