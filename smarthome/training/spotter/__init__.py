"""Trains the concept spotters."""
