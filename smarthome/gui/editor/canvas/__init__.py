"""The plan that is drawn on."""
