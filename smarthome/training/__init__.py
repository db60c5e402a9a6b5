"""Generates the corpus and trains the models. Only the command line imports this."""
