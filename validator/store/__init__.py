"""The SQLite database, and the files that are exported from it."""
