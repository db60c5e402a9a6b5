"""The default speech recogniser."""
