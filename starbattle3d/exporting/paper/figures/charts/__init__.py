"""Lays a whole board on one page, to be solved there with a pencil."""
