"""Fits a verdict to the settings and to the mode that the host is in."""

from dataclasses import dataclass, replace

from .verdict import Answer, Verdict


@dataclass(frozen=True, slots=True)
class Host:
    approves: bool = True  # False: the setting, or the host's auto mode, whose own check an allow would remove
    planning: bool = False
    behind: bool = False  # a prompt may have been missed
    stops_mismatch: bool = True
    paused: bool = False

    def fit(self, verdict: Verdict) -> Verdict:
        if verdict.verdict == "allow":
            changes = any(effect.tier != "look" for effect in verdict.effects)
            if self.behind:
                return _defer(verdict, "remit may have missed a prompt")
            if self.planning and changes:
                return _defer(verdict, "plan mode")
            if not self.approves or self.paused:
                return _defer(verdict, "left to the host")
        elif verdict.verdict == "ask" and self.paused:
            return _defer(verdict, "remit is paused")
        elif verdict.verdict == "ask" and not self.stops_mismatch and verdict.stage != "error":
            return _defer(verdict, "requireApprovalOnMismatch is off")
        return verdict


def error_verdict(problem: str, *, fail_open: bool, shell: bool, loss: bool = False) -> Verdict:
    """An error never allows, and a known loss asks whatever the setting."""
    answer: Answer = "defer" if fail_open and not loss else "ask"
    return Verdict(answer, False, "high" if shell or loss else "medium", problem, "error", "error")


def _defer(verdict: Verdict, why: str) -> Verdict:
    return replace(verdict, verdict="defer", reason=f"{verdict.reason} [{why}]")
