"""Facts about a board that the techniques and the generator share."""
