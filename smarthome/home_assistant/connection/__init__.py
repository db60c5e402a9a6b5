"""Reaching Home Assistant, logging in, and reading its answers."""
