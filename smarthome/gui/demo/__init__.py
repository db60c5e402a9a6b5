"""The tour, replays, and the baseline side by side."""
