"""The account of what agents did, for `remit summary`."""
