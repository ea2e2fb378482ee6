"""What the editors share for the games whose clues each fill one cell."""
