"""The models that settle doubt."""
