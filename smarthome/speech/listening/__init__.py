"""Decides when a turn begins and ends, and who may speak."""
