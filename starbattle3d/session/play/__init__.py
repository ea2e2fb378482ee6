"""Playing one puzzle."""
