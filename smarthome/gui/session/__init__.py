"""The live conversation, as the window holds it."""
