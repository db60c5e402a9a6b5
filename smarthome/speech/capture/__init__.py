"""Sound from the microphone."""
