"""Samples the planned policy."""
