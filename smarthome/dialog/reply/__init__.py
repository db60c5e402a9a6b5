"""Puts acts, states and beliefs into words."""
