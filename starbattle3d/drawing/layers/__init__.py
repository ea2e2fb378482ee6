"""The layers from which a Picture is composed."""
