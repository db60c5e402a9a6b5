"""The greedy integrator: joins what was said with what was drawn and what is in focus."""
