"""The Understanding gate: the agent states what it understood, and changes wait for the user's approval."""
