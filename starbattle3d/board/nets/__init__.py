"""Lays a solid flat."""
