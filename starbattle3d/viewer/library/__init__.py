"""Choosing a puzzle: the library, My puzzles and the New Puzzle dialog."""
