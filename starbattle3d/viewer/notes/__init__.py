"""The tools for notes, which play and the editor share."""
