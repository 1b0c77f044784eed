"""remit keeps a coding agent within what its user asked for."""
