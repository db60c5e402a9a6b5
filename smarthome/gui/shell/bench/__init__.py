"""The belief pane's two live pages: sliders that replay the conversation, and the trial."""
