"""What the editors of all the games share."""
