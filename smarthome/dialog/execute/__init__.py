"""Carries goals out."""
