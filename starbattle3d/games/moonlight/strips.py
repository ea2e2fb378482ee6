"""Lists the pairs of a star and a cloud that light all the moons of one strip correctly."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from starbattle3d.games.moonlight.sky import Ray
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import checkpoint, paced

Pairs = list[tuple[int, int]]
"""Each cell that the star may take, with the mask of the spots that its cloud then may."""


def allowed_pairs(free: Iterable[int], rays: Mapping[Ray, bool], size: int) -> Pairs:
    cells = list(free)
    everywhere = mask_of(cells)
    clouds = {star: everywhere ^ 1 << star for star in cells}
    for ray, lit in rays.items():
        if lit:
            clouds = {star: clouds[star] for star in ray.cells if star in clouds}
        nearer = 0
        for cell in ray.cells:
            if cell in clouds:
                clouds[cell] &= ~nearer if lit else nearer
            nearer |= 1 << cell
    return [(star, allowed << size) for star, allowed in clouds.items() if allowed]


def agree(pairs: Pairs, strip: int, placed: int, crossed: int) -> tuple[int, int]:
    """Return the spots that all the remaining pairs use, and the spots that any of them uses."""
    held, open_, always, ever = strip & placed, strip & ~crossed, strip, 0
    for cell, clouds in pairs:
        star, clouds = 1 << cell & open_, clouds & open_
        if others := held & ~star:
            # Whatever else is placed must be this star's one cloud.
            clouds = 0 if others & others - 1 else clouds & others
        if star and clouds:
            always &= star if clouds & clouds - 1 else star | clouds
            ever |= star | clouds
    return always, ever


def ruled_out(strips: Collection[tuple[Pairs, int]], placed: int = 0, crossed: int = 0) -> int:
    """Return the spots that reasoning strip by strip crosses out. Each strip has its spots."""
    return _followed(strips, placed, crossed, -1)[1]


def solutions(
    strips: Collection[tuple[Pairs, int]], placed: int, crossed: int, changed: int = -1
) -> Iterator[int]:
    """Yield each way to complete a position. This is quicker than loading a solver for a few."""
    placed, crossed = _followed(strips, placed, crossed, changed)
    if placed & crossed:
        return
    open_ = (spots for _, strip in strips if (spots := strip & ~(placed | crossed)))
    if fewest := min(open_, key=int.bit_count, default=0):
        spot = fewest & -fewest
        yield from solutions(strips, placed | spot, crossed, spot)
        yield from solutions(strips, placed, crossed | spot, spot)
    else:
        yield placed


def _followed(
    strips: Collection[tuple[Pairs, int]], placed: int, crossed: int, changed: int
) -> tuple[int, int]:
    """Where a strip cannot be filled, its spots come back both placed and crossed."""
    while changed:
        checkpoint()
        known = placed | crossed
        for pairs, strip in paced(strips):
            if strip & changed:
                always, ever = agree(pairs, strip, placed, crossed)
                placed, crossed = placed | always, crossed | strip & ~ever
                if not ever:
                    return placed, crossed
        changed = (placed | crossed) ^ known
    return placed, crossed
