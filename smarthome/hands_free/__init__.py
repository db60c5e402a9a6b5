"""Decides what of an open microphone's speech is for the house, and when it is complete."""
