"""Labelled sentences from the templates in the ontology."""
