"""Finds the boards in a picture, and checks that each is whole."""
