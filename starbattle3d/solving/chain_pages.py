"""Tells a chain as a step, with a page for each link."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import cycle
from operator import or_

from starbattle3d.solving.chains import Chain, assume, follow
from starbattle3d.solving.position import Position
from starbattle3d.solving.steps import MOST_PAGES, Ladder, Level, Proof, ProofPage, SolveStep

NAME = "supposition"
_OPENINGS = "Then", "Next,", "Now", "After that,", "In turn,", "From there,", "Further on,"
_PLAIN_TECHNIQUES = 2


def chain_step(ladder: Ladder, chain: Chain, position: Position) -> SolveStep:
    spot, filled = chain.assumption
    explain = partial(_explain, ladder, chain, position)
    place, cross = (not filled) << spot, filled << spot
    return SolveStep(NAME, place, cross, ladder.spots, explain, len(chain.links))


def _explain(ladder: Ladder, chain: Chain, start: Position) -> Proof:
    """Each page shows the pieces supposed so far, and those marks that a later page leans on."""
    rules, (spot, filled) = ladder.links, chain.assumption
    bases = [rules.basis(link.subject) for link in chain.links] + [rules.basis(chain.broken)]
    position = assume(rules, chain.assumption, start)
    wanted = reduce(or_, bases) & ladder.spots
    shown = Position(filled << spot, position.crossed & ~start.crossed & (wanted | 1 << spot))
    marks = ", which rules out the purple crosses" * bool(filled and shown.crossed)
    first = ProofPage(f"Suppose that {rules.describe(spot, filled)}{marks}.", (), 1 << spot, shown)
    pages, steps = [first], [_step(NAME, filled << spot, (not filled) << spot, first)]
    steps += _plain_steps(ladder, steps[0].after(start), shown.crossed)
    for index, (link, opening) in enumerate(zip(chain.links, cycle(_OPENINGS)), 1):
        wanted = reduce(or_, bases[index:]) & ladder.spots
        link = link._replace(cross=link.cross & wanted or link.cross)
        clause = rules.tell(link, position)
        before, position = (
            position,
            follow(rules, link.place, chain.links[index - 1].cross, position),
        )
        crosses = link.cross | position.crossed & ~before.crossed & wanted
        shown = Position(shown.placed | link.place, shown.crossed | crosses)
        text, concluded = f"{opening} {clause.text}.", link.place | link.cross
        pages.append(clause._replace(text=text, tried=shown, concluded=concluded))
        steps.append(_step(link.technique, link.place, link.cross, pages[-1]))
        steps += _plain_steps(ladder, steps[-1].after(before), crosses & ~link.cross)
    fault = rules.tell_fault(chain.broken, position)
    pages.append(fault._replace(text=f"But then {fault.text}.", tried=shown))
    steps.append(_step("contradiction", 0, 0, pages[-1]))
    last = ProofPage(f"That cannot be, so {rules.describe(spot, not filled)}.", spots=1 << spot)
    return Proof(tuple(_shared_out(pages, MOST_PAGES - 1)), last, tuple(steps))


def _step(technique: str, place: int, cross: int, page: ProofPage) -> SolveStep:
    level: Level = "hard" if technique == NAME else "easy"
    return SolveStep(technique, place, cross, 0, lambda: Proof((page,)), level=level)


def _plain_steps(ladder: Ladder, position: Position, marks: int) -> Iterator[SolveStep]:
    """The steps that make these marks. They get no page, but programs may want them."""
    for technique in ladder.techniques[:_PLAIN_TECHNIQUES]:
        for step in technique.find(position):
            if step.cross & marks and not step.place:
                yield step._replace(cross=step.cross & marks)
                marks &= ~step.cross


def _shared_out(pages: Sequence[ProofPage], most: int) -> Iterator[ProofPage]:
    """Where a chain is too long for a page a link, the earlier pages take several."""
    left = list(pages)
    for places in range(min(most, len(left)), 0, -1):
        share = -(-len(left) // places)
        own, left = left[:share], left[share:]
        yield own[-1]._replace(
            text=" ".join(page.text for page in own),
            areas=tuple(dict.fromkeys(area for page in own for area in page.areas)),
            spots=reduce(or_, (page.spots for page in own)),
            concluded=reduce(or_, (page.concluded for page in own)),
        )
