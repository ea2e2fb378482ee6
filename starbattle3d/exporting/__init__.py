"""Puzzles leave the program here: on paper, as a web page or as a 3D model."""
