"""The course and practice in the window."""
