"""Plays recorded conversations through the gate. No recorded call is run, and no state is touched."""
