"""How each entity becomes a device, and how warily it is treated."""
