"""From strokes to gestures, and what they point at."""
