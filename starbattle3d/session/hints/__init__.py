"""Hints, checks and replays, as pages of words and highlights."""
