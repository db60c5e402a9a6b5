"""What is drawn on a device's disc, whose radius is the painter's unit."""
