"""The assistant without a window: in a terminal, or speaking JSON lines."""
