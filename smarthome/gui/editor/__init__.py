"""The house editor. It is imported only when it is first opened."""
