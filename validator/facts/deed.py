"""One thing that the agent did, as the store keeps it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Deed:
    kind: str  # listed in history.py. Stored, so a kind's name and meaning never change
    name: str
    detail: str = ""
