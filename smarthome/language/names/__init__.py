"""Resolves words to this house's rooms and devices."""
