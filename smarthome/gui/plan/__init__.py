"""The floor plan: the house as a picture, and the pen that draws on it."""
