"""Chooses whether to act, and what to ask."""
