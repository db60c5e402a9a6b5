"""The window's language and texts."""
