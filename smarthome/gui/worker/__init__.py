"""The process that runs the assistant, and the link to it."""
