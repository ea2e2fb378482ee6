"""Home: the first screen, from which puzzles are chosen."""
