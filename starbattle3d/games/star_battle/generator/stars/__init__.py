"""Ways to choose the stars of a new puzzle."""
