"""What remit remembers of each conversation, and how events change it."""
