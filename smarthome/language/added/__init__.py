"""Understands the types of device that were added as data, which no model has met."""
