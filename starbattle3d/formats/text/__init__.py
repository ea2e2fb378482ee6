"""Other programs' text formats, with one module for each."""
