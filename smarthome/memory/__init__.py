"""What is kept: the state, the history, the agenda and all that was taught."""
