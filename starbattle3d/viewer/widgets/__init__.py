"""Widgets that play and the editor share."""
