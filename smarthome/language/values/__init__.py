"""Reads numbers, colours, channels and times."""
