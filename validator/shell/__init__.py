"""Shell text to simple commands. Does no I/O."""
