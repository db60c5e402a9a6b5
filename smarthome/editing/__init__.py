"""The house editor, without Qt: a draft of a house, the edits to it, and its file."""
