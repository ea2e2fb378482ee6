"""Runs the tests, setting up first. Arguments go to pytest. The tests start their own Xvfb."""

import os
import sys

import environment

if __name__ == "__main__":
    environment.prepare(for_tests=True)
    os.chdir(environment.ROOT)
    # Each core has a worker, so a library's own threads would only wait for each other.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1", LP_NUM_THREADS="1")
    sys.exit(
        environment.run(
            "python", "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]
        )
    )
