"""Trains the pen's shape classifier."""
