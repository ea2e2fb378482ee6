"""The sizes of regions against their mean, in published puzzles and on each of our shelves."""

from collections import defaultdict
from statistics import mean, median

from measure import corpus, row

from starbattle3d.formats import read_text
from starbattle3d.formats.library import numbered


def report(name, puzzles):
    sizes = [list(map(len, puzzle.regions)) for puzzle in puzzles if puzzle.regions]
    row(
        name,
        len(sizes),
        f"{min(map(len, sizes))}–{max(map(len, sizes))}",
        f"{median(max(own) / mean(own) for own in sizes):.2f}",
        f"{median(min(own) / mean(own) for own in sizes):.2f}",
        f"{mean(min(own) == 1 for own in sizes):.0%}",
    )


if __name__ == "__main__":
    row("Puzzles", "With regions", "Regions", "Largest", "Smallest", "Have a one-cell region")
    janko = [next(read_text(record["text"])) for record in corpus("star-battle.jsonl")]
    for side in 8, 10:
        report(f"janko.at {side}×{side}", [p for p in janko if len(p.board) == side * side])
    for name in "8x8-hard", "10x10-hard", "14x14-hard":
        report(f"StarBattleLab {name}", [next(read_text(text)) for text in corpus(f"{name}.sbn")])
    shelves = defaultdict(list)
    for entry in numbered("star-battle"):
        shelves[entry.geometry].append(entry.load())
    for name, puzzles in shelves.items():
        report(name, puzzles)
