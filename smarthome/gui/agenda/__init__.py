"""The agenda pane, with the house's clock."""
