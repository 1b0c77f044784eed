"""remit's answer to a call."""

from dataclasses import dataclass
from typing import Any, Literal

from ..effects.catalogue import TierName

Answer = Literal["allow", "defer", "ask", "deny"]
Severity = Literal["low", "medium", "high"]
Stage = Literal["skip", "rule", "keyword", "journal", "judge", "understanding", "error"]

STRICTNESS: dict[Answer, int] = {"allow": 0, "defer": 1, "ask": 2, "deny": 3}


@dataclass(frozen=True, slots=True)
class EffectSummary:
    """One thing that the call would do."""

    kind: str
    tier: TierName
    targets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    """`defer` means no opinion: the harness's own permissions apply."""

    verdict: Answer
    match: bool
    severity: Severity
    reason: str
    rule: str
    stage: Stage
    effects: tuple[EffectSummary, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """What `remit check --json` prints."""
        return {
            "verdict": self.verdict,
            "match": self.match,
            "severity": self.severity,
            "reason": self.reason,
            "rule": self.rule,
            "stage": self.stage,
            "effects": [{"kind": one.kind, "tier": one.tier, "targets": list(one.targets)} for one in self.effects],
        }


def refusal(tool: str, verdict: Verdict) -> str:
    """An ask, for a harness that cannot ask. Agents parse this text, so it never changes."""
    return (
        f"CASTLEGATE_INTENT_MISMATCH: tool '{tool}' did not match the current session intent.\n"
        f"Reason: {verdict.reason}\n"
        f"Severity: {verdict.severity}\n"
        "Action required: surface this to the user via the question tool and wait for explicit approval "
        "before retrying the tool call."
    )
