"""Turns user acts into the goals that they speak for."""
