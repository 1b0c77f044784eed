"""The resident process that answers the hook client."""
