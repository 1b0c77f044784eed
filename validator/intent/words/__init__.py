"""The word data in rules/, indexed."""
