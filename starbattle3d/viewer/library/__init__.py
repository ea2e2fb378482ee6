"""Choosing a puzzle: the shelves of the library, and the New Puzzle dialog."""
