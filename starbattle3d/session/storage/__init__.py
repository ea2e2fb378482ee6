"""The files in the user's data folder."""
