"""Trains the topic identifier."""
