"""Reads when a request is for: a time, a length of time, a condition or a cue."""
