"""Judges how a new puzzle solves, and steers it to a level."""
