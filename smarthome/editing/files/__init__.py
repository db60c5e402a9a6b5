"""The files that the editor reads and writes: houses and pictures."""
