"""The lasting rules that a past call can become."""

from contextlib import suppress

from ..store.decisions import PastDecision
from .widths import PolicyEntry, Width, WidthError, allowing, distinct, stopping

WIDTHS: tuple[Width, ...] = ("target", "local", "program")


def allow_rules(decision: PastDecision, width: Width, root: str) -> list[PolicyEntry]:
    """One for each effect that was stopped. Raises WidthError."""
    return distinct(allowing(finding.effect, width, root) for finding in decision.stopped)


def offers(decision: PastDecision, root: str) -> dict[Width, list[PolicyEntry]]:
    found = {}
    for width in WIDTHS if decision.verdict == "ask" and decision.stopped and not is_forbidden(decision) else ():
        with suppress(WidthError):
            found[width] = allow_rules(decision, width, root)
    return found


def deny_rules(decision: PastDecision, width: Width, root: str) -> list[PolicyEntry]:
    """For the gravest that the call does, so that the `ls` before a push is not denied with it."""
    findings = decision.stopped or decision.findings
    if not findings:
        raise WidthError("remit did not read this call")
    gravest = max(one.tier for one in findings)
    return distinct(stopping(one.effect, width, root) for one in findings if one.tier == gravest)


def is_forbidden(decision: PastDecision) -> bool:
    """A prohibition or a policy stopped it, and an allow would not change that."""
    return any(finding.ruled_out for finding in decision.stopped)
