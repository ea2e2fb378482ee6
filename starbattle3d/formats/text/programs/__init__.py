"""Other programs' links and files."""
