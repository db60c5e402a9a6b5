"""The cards and bars that lie over the plan."""
