"""The tools that change the board itself, which every game shares."""
