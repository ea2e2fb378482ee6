"""Decides and saves what happens in play and in the editor, for every game. It has no Qt."""
