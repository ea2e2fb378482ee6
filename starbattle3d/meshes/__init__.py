"""From a mesh file to a board that is good to play on."""
