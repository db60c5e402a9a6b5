"""Draws devices, light, captions, ink and marks."""
