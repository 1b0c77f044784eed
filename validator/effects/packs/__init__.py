"""Rule packs: their syntax, and which rule fits a command."""
