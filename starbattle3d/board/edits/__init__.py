"""Changes a board's cells and lines."""
