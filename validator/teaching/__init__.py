"""Rules that the user teaches remit in one step, without writing a pack."""
