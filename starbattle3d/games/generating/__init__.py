"""What the generators of all the games share."""
