"""The editor's tools and actions, as data and plain functions. It has a package for each game."""
