"""The small things that stand in cells: pieces, clues and labels."""
