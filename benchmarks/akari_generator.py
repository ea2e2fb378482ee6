"""Hard Akari beside Simon Tatham's generator (Debian's sgt-puzzles), at the same settings."""

import shutil
import subprocess
import sys

from measure import milliseconds, row

from starbattle3d.builders import recipe_for
from starbattle3d.games import game_named
from starbattle3d.games.akari.settings import AkariRequest
from starbattle3d.support.budget import Budget

COUNT = 15


def ours(side):
    for seed in range(COUNT):
        request = AkariRequest(
            recipe_for(f"square:size={side}"),
            seed,
            difficulty="hard",
            wall_share=0.2,
            symmetry="quarter-turn",
        )
        game_named("akari").generate(request, Budget(300))


def theirs(program, side):
    subprocess.run(
        [program, "--generate", str(COUNT), f"{side}x{side}b20s4d2"],
        check=True,
        capture_output=True,
    )


if __name__ == "__main__":
    peer = shutil.which("sgt-lightup") or shutil.which("sgt-lightup", path="/usr/games")
    if not peer:
        sys.exit("sgt-lightup is missing; install sgt-puzzles")
    row("Size", "Ours, mean ms", "sgt-lightup, mean ms", "Ours ÷ theirs", "Aim")
    for side in 14, 25:
        mine, other = milliseconds(ours, side) / COUNT, milliseconds(theirs, peer, side) / COUNT
        row(f"{side}×{side}", mine, other, f"{mine / other:.2f}", 3)
