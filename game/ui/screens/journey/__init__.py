"""The journey: its map, and the screen that ends a region."""
