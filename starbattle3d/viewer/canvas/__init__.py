"""The 3D view: it shows a picture of a board, and turns the mouse into events on cells."""
