"""Draws rooms, walls and furniture."""
