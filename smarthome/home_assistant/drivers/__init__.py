"""For each kind of entity: what it can do, how its state reads, and which services change it."""
