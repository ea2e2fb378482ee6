"""Proofs by counting, for any game whose rules are limits on sets of spots."""
