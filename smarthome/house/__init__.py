"""Rooms, devices, what can be done to them, and the back end that does it."""
