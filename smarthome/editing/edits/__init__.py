"""Each edit takes a house and returns another, or raises a Refusal."""
