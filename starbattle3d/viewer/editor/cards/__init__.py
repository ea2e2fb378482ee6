"""The card at the right of the editor, and the panels that it shows."""
