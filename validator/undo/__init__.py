"""Saves what a call could destroy, and brings it back."""
