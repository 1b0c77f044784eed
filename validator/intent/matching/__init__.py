"""Whether an order covers an effect."""
