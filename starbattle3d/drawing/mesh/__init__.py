"""Turns a Picture into triangles in space."""
