"""One thing that the user said, as `remit intent` and the digest file show it."""

from dataclasses import dataclass, field
from typing import Literal

ClauseKind = Literal["request", "grant", "prohibition", "scope", "question", "unread"]


@dataclass(frozen=True, slots=True)
class Clause:
    kind: ClauseKind
    text: str  # the user's own words
    source: str = "prompt"  # also "answer", "plan", "report", a slash command, or an instruction file's name
    meaning: str = ""  # what remit takes it to allow or forbid
    line: int = field(default=0, compare=False)  # in an instruction file
    unsure: bool = field(default=False, compare=False)  # it holds only if the judge agrees

    @property
    def label(self) -> str:
        """Tells it from the other clauses of its sentence."""
        return self.meaning if self.kind in ("prohibition", "scope") else self.kind
