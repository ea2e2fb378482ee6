"""The dialog that shows the player's record."""
