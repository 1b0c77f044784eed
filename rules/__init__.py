"""The effect catalogue, packs and word lists, with their schemas."""
