"""Opens starbattle3d from a checkout, setting it up first. Arguments go to the command line."""

import sys

import environment

if __name__ == "__main__":
    environment.prepare()
    sys.exit(environment.run("python", "-m", "starbattle3d", *sys.argv[1:]))
