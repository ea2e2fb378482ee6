"""Opening, saving and sharing puzzles from the window."""
