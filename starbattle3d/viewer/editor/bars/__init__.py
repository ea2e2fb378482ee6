"""The bars and the palette that stand round the editor's board."""
