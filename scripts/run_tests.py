"""Runs the tests, setting up first. Arguments go to pytest. The tests start their own Xvfb."""

import os
import sys

import environment

if __name__ == "__main__":
    environment.prepare(for_tests=True)
    os.chdir(environment.ROOT)
    sys.exit(
        environment.run(
            "python", "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *sys.argv[1:]
        )
    )
