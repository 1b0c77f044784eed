"""Effects and a digest to a verdict. Does no I/O."""
