"""Counts the recogniser's model of phrasing."""
