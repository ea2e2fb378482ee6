"""A game's rules as data, and all that is derived from them."""
