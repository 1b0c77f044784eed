"""Reads instruction files such as AGENTS.md into prohibitions and standing grants. It does no I/O."""
