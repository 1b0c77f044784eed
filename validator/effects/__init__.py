"""Calls to effects. Does no I/O: what it needs from the disk comes through `Disk`."""
