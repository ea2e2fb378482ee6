"""From where, and in what pose, a board is seen."""
