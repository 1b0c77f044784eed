"""The user's words to a digest, and what the digest says of an effect. Does no I/O."""
