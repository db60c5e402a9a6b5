"""Draws devices, light, labels and marks, and assembles the picture."""
