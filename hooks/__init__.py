"""What a harness runs."""
