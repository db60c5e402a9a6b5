"""Generated speech and noise, which the speech benchmarks share."""
