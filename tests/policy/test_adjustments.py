import pytest

from remit.policy.adjustments import Circumstances, adjust
from remit.policy.verdict import EffectSummary, Verdict

EDIT, LOOK = (EffectSummary("file.write", "work", ("a.py",)),), (EffectSummary("file.read", "look", ("a.py",)),)
HELD = Verdict("deny", False, "medium", "on hold", "understanding.no-report", "understanding")


def verdict(answer, stage="rule", effects=EDIT):
    return Verdict(answer, answer == "allow", "low", "because", "some.rule", stage, effects)


@pytest.mark.parametrize(
    ("given", "now", "answer", "stage", "delivery"),
    [
        (verdict("allow"), {}, "allow", "rule", "answered"),
        (verdict("ask"), {"skipped": True}, "defer", "skip", "answered"),
        (verdict("allow"), {"understanding_refusal": HELD, "approves": False}, "deny", "understanding", "answered"),
        (verdict("allow"), {"behind": True}, "defer", "rule", "answered"),
        (verdict("allow"), {"without_database": True}, "defer", "rule", "answered"),
        (verdict("ask"), {"without_database": True}, "ask", "rule", "answered"),
        (verdict("allow"), {"planning": True}, "defer", "rule", "answered"),
        (verdict("allow", effects=LOOK), {"planning": True}, "allow", "rule", "answered"),
        (verdict("ask"), {"paused": True, "can_ask": False}, "defer", "rule", "answered"),
        (verdict("ask"), {"stops_mismatch": False}, "defer", "rule", "answered"),
        (verdict("ask", "error"), {"stops_mismatch": False}, "ask", "error", "answered"),
        (verdict("defer"), {"has_permissions": False}, "ask", "rule", "answered"),
        (verdict("allow"), {"has_permissions": False, "behind": True}, "ask", "rule", "answered"),
        (verdict("allow"), {"has_permissions": False, "approves": False}, "defer", "rule", "answered"),
        (verdict("defer"), {"has_permissions": False, "paused": True}, "defer", "rule", "answered"),
        (verdict("ask"), {"has_permissions": False, "skipped": True}, "defer", "skip", "answered"),
        (verdict("defer", "error"), {"has_permissions": False}, "defer", "error", "answered"),
        (verdict("ask"), {"can_ask": False}, "ask", "rule", "refused"),
        (verdict("ask"), {"can_ask": False, "shadow": True}, "ask", "rule", "shadow"),
    ],
)
def test_each_adjustment_in_its_order(given, now, answer, stage, delivery):
    outcome = adjust(given, Circumstances(**now))
    assert (outcome.verdict.verdict, outcome.verdict.stage, outcome.delivery) == (answer, stage, delivery)
    assert outcome.verdict.effects == given.effects


def test_nothing_changes_a_deny():
    now = Circumstances(skipped=True, understanding_refusal=HELD, paused=True, stops_mismatch=False, can_ask=False)
    assert adjust(verdict("deny"), now).delivered("Bash", "") == verdict("deny")


def test_what_the_harness_gets():
    assert adjust(verdict("deny"), Circumstances(shadow=True)).delivered("Bash", "").verdict == "defer"
    refused = adjust(verdict("ask"), Circumstances(can_ask=False)).delivered("Bash", "May I?")
    assert refused.verdict == "deny"
    assert "Reason: because. Ask exactly this: May I?\n" in refused.reason
