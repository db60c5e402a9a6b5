"""Opens a house: a file, a recent one, or a Home Assistant."""
