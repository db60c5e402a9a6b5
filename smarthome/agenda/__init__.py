"""What waits to happen: commands for later, triggers and timers."""
