"""Making new Star Battle puzzles."""
