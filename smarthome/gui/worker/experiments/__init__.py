"""Simulated noise, side by side and the bench."""
