"""Unfolds solids into pieces that can be cut out, folded and glued."""
