"""The course and practice: short lessons that are played on the board."""
