"""A house's clock, and what falls due by it."""
