"""How long the commands take to start, as multiples of `python -c "import numpy"`.

The aim is that solving a link takes at most twice as long. The runs take turns and are measured
in processor time, so that a busy computer slows them all alike.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median

from measure import row

LINK = "https://puzz.link/p?starbattle/5/5/1/8hdho6ci"
ROUNDS = 11
RUNS = {
    "import numpy": ["-c", "import numpy"],
    "solve LINK": ["-m", "starbattle3d", "solve", LINK],
    "grade LINK": ["-m", "starbattle3d", "grade", LINK],
    "solve cube-4-001": ["-m", "starbattle3d", "solve", "cube-4-001"],
}
# Bytecode is cached, as it is once installed. Idle threads of numpy's would count as work.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "OPENBLAS_NUM_THREADS": "1"}


def processor_seconds(arguments):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [sys.executable, *arguments],
        cwd=Path(__file__).parents[1],
        env=ENVIRONMENT,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    # The first round writes the bytecode, so it does not count.
    _, *rounds = [list(map(processor_seconds, RUNS.values())) for _ in range(ROUNDS + 1)]
    row("Command", "ms", "Times as long as importing numpy")
    row("---", "---", "---")
    for place, name in enumerate(RUNS):
        ratio = median(seconds[place] / seconds[0] for seconds in rounds)
        row(name, 1000 * median(seconds[place] for seconds in rounds), f"{ratio:.2f}")
