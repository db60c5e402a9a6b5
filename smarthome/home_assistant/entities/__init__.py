"""How each entity becomes a device, and which commands need a confirmation."""
