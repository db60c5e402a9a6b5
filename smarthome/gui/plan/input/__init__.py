"""Mouse, pen and keyboard on the plan."""
