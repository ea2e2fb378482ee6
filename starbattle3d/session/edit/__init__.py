"""Editing one draft."""
