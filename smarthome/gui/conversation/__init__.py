"""The pane of what was said, and the ways to say more."""
