"""Speaks the replies."""
