"""The check that every game's techniques must pass."""

import re
from itertools import islice

from starbattle3d.solving import Position, Search, exhaust
from starbattle3d.solving.chain_pages import chain_step
from starbattle3d.solving.chains import ChainSearch
from starbattle3d.solving.counting.program import CountProgram
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

# On some boards a line's own name is "strip 3".
JARGON = re.compile(
    r"\b(suppl(y|ies)|units?|lighters?|strips?(?! \d)|slack|spots?|subjects?)\b", re.I
)


def all_solutions(puzzle):
    """By the exact solver, which has its own tests against brute force."""
    found = []
    with Search(puzzle.model()) as search:
        while (solution := search.find(Budget())) is not None:
            found.append(solution)
            search.exclude(solution)
    return found


def part_of(solution, spots, random):
    """A correct position, at some stage of a solve."""
    placed, crossed = random.choice([0, 0.2, 0.4]), random.choice([0, 0.2, 0.5])
    return Position(
        mask_of(spot for spot in members(solution) if random.random() < placed),
        mask_of(spot for spot in members(spots & ~solution) if random.random() < crossed),
    )


def techniques_checked(puzzle, random):
    """`check_steps` from a random correct position of a puzzle that has few solutions."""
    solutions = all_solutions(puzzle)
    position = part_of(random.choice(solutions), puzzle.playable, random)
    return check_steps(puzzle.ladder(), position, solutions)


def counts(ladder, position):
    """The counts with slack that refute a few of the assumptions, however large they are."""
    position = exhaust(ladder.techniques[:2], position)[1]
    if not (ladder.counting and (open_ := ladder.undecided(position))):
        return []
    program = CountProgram(ladder.counting.limits(position), open_)
    tried = program.assumptions[:: len(program.assumptions) // 12 + 1]
    found = (program.refute(assumption, 1000).found for assumption in tried)
    return [ladder.counting.step(count, position) for count in found if count]


def chains(ladder, position):
    """The shortest chain, and the first that a hasty search takes."""
    found = [
        ChainSearch(ladder.spots, ladder.links).shortest(position, most_links, thorough)
        for most_links, thorough in ((4, True), (30, False))
    ]
    return [chain_step(ladder, chain, position) for chain in found if chain]


def exact_counts(ladder, position):
    position = exhaust(ladder.techniques[:2], position)[1]
    return list(islice(ladder.exact_counts(position, 8), 12)) if ladder.exact_counts else []


def follows_from_its_basis(ladder, step, position):
    """Whether the technique still gets there when all that is known outside the basis is forgotten.

    A generator and a page's stored hints go by the basis, so one that is too small misleads them.
    """
    known = Position(position.placed & step.basis, position.crossed & step.basis)
    if known == position:
        return True
    # A line offers one step at a time, and Moonlight's have one for each of the two pieces.
    for _ in range(2):
        alike = [technique for technique in ladder.techniques if technique.name == step.technique]
        for found in [found for technique in alike for found in technique.find(known)]:
            known = found.after(known)
    return not (step.place & ~known.placed or step.cross & ~known.crossed)


def check_page(page, several):
    """A page is one plain sentence, and its picture shows whatever the sentence names."""
    text, roles = page.text, {area.role for area in page.areas}
    assert re.fullmatch(r"[A-Z][^.?]+[.]" + r"( [A-Z][^.?]+[.])*" * several, text)
    assert not JARGON.search(text), text
    assert page.spots or "ringed" not in text, text
    assert "subject" in roles or "outlined" not in text, text
    assert "other" in roles or "dashed" not in text, text
    assert "group" in roles or not re.search("clump|corridor", text), text
    names = {area.name for area in page.areas}
    for kind, label in re.findall(r"\b([Rr]egion|[Rr]ow|[Cc]olumn|[Bb]elt)s? ([A-Z]\b|\d+)", text):
        assert f"{kind.lower()} {label}" in names, text


def check_proof(proof):
    """Only a proof that needs all of its six pages may put several sentences on one."""
    sentences = proof.text.removesuffix(".").split(". ")
    assert len(proof.all_pages) <= 6, proof.text
    assert len(set(sentences)) == len(sentences), proof.text
    assert sum(bool(page.ways) for page in proof.all_pages) <= 1, proof.text
    for page in proof.all_pages:
        check_page(page, several=len(proof.all_pages) == 6)


def check_steps(ladder, position, solutions, rounds=6):
    """Try every technique, not just the simplest. Returns the names of those that fired."""
    alive = [s for s in solutions if not position.placed & ~s and not position.crossed & s]
    fired = set()
    for number in range(rounds):
        assert ladder.contradiction(position) is None
        steps = [s for technique in ladder.techniques for s in islice(technique.find(position), 12)]
        if number == 2 or not steps:
            steps += chains(ladder, exhaust(ladder.techniques[:2], position)[1])
        if number == 1:
            steps += counts(ladder, position) + exact_counts(ladder, position)
        for step in steps:
            concluded = step.place | step.cross
            assert concluded
            assert not concluded & (position.placed | position.crossed | ~ladder.spots), step
            assert all(not step.place & ~s and not step.cross & s for s in alive), step.explain()
            explanation = step.explain()
            assert explanation.areas or explanation.spots
            for spots, number in explanation.groups:
                assert {(spots & s).bit_count() for s in alive} == {number}, explanation.text
            check_proof(explanation)
            assert follows_from_its_basis(ladder, step, position), explanation.text
            fired.add(step.technique)
        if not steps:
            break
        for step in steps[:3]:
            position = step.after(position)
    return fired
