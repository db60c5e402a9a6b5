"""The bench: what other numbers would have decided, and two managers on many noisy dialogs."""
