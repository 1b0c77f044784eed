"""Who said what, and the text that the judge reads of it. Does no I/O."""
