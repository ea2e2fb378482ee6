"""The page of the window on which a puzzle is played."""
