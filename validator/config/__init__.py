"""Settings and rule files: finding, reading and checking them."""
