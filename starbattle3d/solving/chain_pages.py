"""Tells a chain as a step: "That forces row 2's star into column 1, which leaves row 4…".

The ring stays on the supposed spot from the first page to the last.
"""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_

from starbattle3d.solving.chains import Chain, assume, follow
from starbattle3d.solving.position import Position
from starbattle3d.solving.steps import (
    Ladder,
    Level,
    Proof,
    ProofPage,
    SolveStep,
    joined,
    within_limit,
)

NAME = "supposition"
_OPENINGS = "That", "In turn, that", "All this", "Next, that", "From there, that"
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
    marks = ", which rules out the cells crossed in purple" * bool(filled and shown.crossed)
    first = ProofPage(f"Suppose that {rules.describe(spot, filled)}{marks}.", (), 1 << spot, shown)
    clauses, steps = [], [_step(NAME, filled << spot, (not filled) << spot, 0, first)]
    steps += _plain_steps(ladder, steps[0].after(start), shown.crossed)
    for index, whole in enumerate(chain.links):
        wanted = reduce(or_, bases[index + 1 :]) & ladder.spots
        link = whole._replace(cross=whole.cross & wanted or whole.cross)
        clause = rules.tell(link, position)
        before, position = position, follow(rules, whole.place, whole.cross, position)
        crosses = link.cross | position.crossed & ~before.crossed & wanted
        shown = Position(shown.placed | link.place, shown.crossed | crosses)
        clauses.append(clause._replace(tried=shown, concluded=link.place | link.cross))
        page = _alone(clauses[-1])
        steps.append(_step(link.technique, link.place, link.cross, bases[index], page))
        steps += _plain_steps(ladder, steps[-1].after(before), crosses & ~link.cross)
    fault = rules.tell_fault(chain.broken, position)._replace(tried=shown)
    steps.append(_step("contradiction", 0, 0, bases[-1], _alone(fault)))
    pages = [first]
    for index, clause in enumerate(_sentences(clauses, fault)):
        opening = _OPENINGS[index] if index < len(_OPENINGS) else f"At step {index + 1}, that"
        pages.append(clause._replace(text=f"{opening} {clause.text}.", spots=1 << spot))
    last = ProofPage(f"That cannot be, so {rules.describe(spot, not filled)}.", spots=1 << spot)
    return Proof(within_limit(pages), last, tuple(steps))


def _sentences(links: Sequence[ProofPage], fault: ProofPage) -> list[ProofPage]:
    """Two plain links share a sentence, and the fault ends the last, unless both show groups."""
    told, left = list[ProofPage](), list(links)
    while left:
        told.append(left.pop(0))
        if left and _go_together(told[-1], left[0]):
            one, other = told[-1], left.pop(0)
            verb = one.text.partition(" ")[0]
            text = f"{one.text} and then {other.text.removeprefix(f'{verb} ')}"
            told[-1] = joined((one, other), text)
    if not told or (told[-1].has_groups and fault.has_groups):
        return [*told, fault]
    last = told.pop()
    text = f"{last.text}, {'and that' if last.spots else 'which'} {fault.text}"
    return [*told, joined((last, fault), text)]


def _go_together(one: ProofPage, other: ProofPage) -> bool:
    """Whether neither needs the picture to point, and no two of their areas have one name."""
    areas = {(area.name, area.cells) for area in one.areas + other.areas}
    return not (one.spots or other.spots) and len(dict(areas)) == len(areas)


def _alone(clause: ProofPage) -> ProofPage:
    return clause._replace(text=f"That {clause.text}.")


def _step(technique: str, place: int, cross: int, basis: int, page: ProofPage) -> SolveStep:
    level: Level = "hard" if technique == NAME else "easy"
    return SolveStep(technique, place, cross, basis, lambda: Proof((page,)), level=level)


def _plain_steps(ladder: Ladder, position: Position, marks: int) -> Iterator[SolveStep]:
    """The steps that make these marks. They get no page, but programs may want them."""
    for technique in ladder.techniques[:_PLAIN_TECHNIQUES]:
        for step in technique.find(position):
            if step.cross & marks and not step.place:
                yield step._replace(cross=step.cross & marks)
                marks &= ~step.cross
