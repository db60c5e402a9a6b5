"""Talk to a house and point at its floor plan."""
