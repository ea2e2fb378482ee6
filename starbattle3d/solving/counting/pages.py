"""The pages of a count that read alike in every game."""

from collections.abc import Iterable, Iterator

from starbattle3d.solving.counting.counts import Count, Term
from starbattle3d.solving.steps import ProofPage
from starbattle3d.support.bits import members

NAME = "counting with slack"
SLACK = "Slack is how many more pieces some cells can supply than are needed from them."


def total(terms: Iterable[Term]) -> int:
    return sum(limit.pieces * times for limit, times in terms)


def balance_page(count: Count, supplies: list[int], picture: ProofPage) -> ProofPage:
    """Set the need against the supply, whose parts earlier pages have given."""
    supply = " + ".join(map(str, supplies)) + f" = {sum(supplies)}" * (len(supplies) > 1)
    need = sum(supplies) - count.spare
    text = f"The supply is {supply} and the need is {need}, which leaves {_spare(count)} to spare."
    return picture._replace(text=text)


def waste_pages(count: Count, piece: str, picture: ProofPage) -> Iterator[ProofPage]:
    """Say why the count crosses its spots out. Spots with the same figures share a page."""
    alike: dict[tuple[int, int], int] = {}
    for spot in members(count.cross):
        meets = sum(n for limit, n in count.terms if limit.needs and limit.spots >> spot & 1)
        use = meets + count.waste[spot], meets
        alike[use] = alike.get(use, 0) | 1 << spot
    for (uses, meets), spots in sorted(alike.items()):
        where = "the ringed cell" if spots.bit_count() == 1 else "any ringed cell"
        text = (
            f"A {piece} on {where} would use up {uses} of the supply and meet "
            f"{f'only {meets}' if meets else 'none'} of the need, with {_spare(count)} to spare."
        )
        yield picture._replace(text=text, spots=spots)


def placing_pages(count: Count, piece: str, picture: ProofPage) -> Iterator[ProofPage]:
    """Say why the count places its pieces, if it places any."""
    if count.place:
        start = (
            "The supply must then be used in full, which is possible only with"
            if count.spare == 0
            else "The supply would fall short by more than that without"
        )
        where = "the ringed cell" if count.place.bit_count() == 1 else "each ringed cell"
        yield picture._replace(text=f"{start} a {piece} on {where}.", spots=count.place)


def _spare(count: Count) -> str:
    return f"only {count.spare}" if count.spare else "none"
