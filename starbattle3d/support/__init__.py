"""Small helpers that every layer uses. Nothing here knows of boards or puzzles."""
