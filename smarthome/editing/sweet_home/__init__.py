"""Imports the plans of Sweet Home 3D."""
