"""Draws boards for paper, as SVG in millimetres. It sets no paragraph and lays out no page."""
