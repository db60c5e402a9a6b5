"""The files that the editor reads and writes: houses, unsaved work and pictures."""
