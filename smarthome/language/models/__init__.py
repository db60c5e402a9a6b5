"""The trained networks that read a sentence."""
