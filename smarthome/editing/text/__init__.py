"""Rewrites a YAML file only where its content has changed."""
