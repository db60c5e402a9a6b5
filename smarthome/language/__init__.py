"""From words to frames: the concept spotter, and the house's names and numbers."""
