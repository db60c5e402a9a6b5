"""Trains the domain detector."""
