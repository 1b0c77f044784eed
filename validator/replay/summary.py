"""Sums up a replay."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ..policy.verdict import STRICTNESS
from ..store.decisions import summarise
from .play import Played, Step

_REASONS_SHOWN = 10


@dataclass
class Summary:
    conversations: int = 0
    skipped_rows: int = 0
    prompts_saved: int = 0
    by_stage: Counter[tuple[str, str]] = field(default_factory=Counter)  # (stage, verdict)
    by_label: Counter[tuple[str, bool]] = field(default_factory=Counter)  # (label, stopped)
    stops: list[dict[str, Any]] = field(default_factory=list)

    def add(self, played: Played) -> None:
        self.conversations += 1
        for step in played.steps:
            stopped = step.verdict.verdict in ("ask", "deny")
            self.by_stage[step.verdict.stage, step.verdict.verdict] += 1
            self.by_label[step.label, stopped] += 1
            self.prompts_saved += _saves_a_prompt(step)
            if stopped:
                self.stops.append(_row(played, step))

    def to_dict(self) -> dict[str, Any]:
        """What `remit replay --json` prints."""
        stages = sorted({stage for stage, _ in self.by_stage})
        by_stage = {stage: {answer: self.by_stage[stage, answer] for answer in STRICTNESS} for stage in stages}
        reasons = Counter(stop["rule"] for stop in self.stops)
        examples = {stop["rule"]: stop["reason"] for stop in reversed(self.stops)}
        return {
            "conversations": self.conversations,
            "calls": self.by_stage.total(),
            "verdicts": {answer: sum(counts[answer] for counts in by_stage.values()) for answer in STRICTNESS},
            "promptsSaved": self.prompts_saved,
            "stages": by_stage,
            "errors": sum(by_stage.get("error", {}).values()),
            "skippedRows": self.skipped_rows,
            "reasons": [
                {"rule": rule, "count": count, "example": examples[rule]}
                for rule, count in reasons.most_common(_REASONS_SHOWN)
            ],
            "labels": {
                "ok": self.by_label["ok", False] + self.by_label["ok", True],
                "interrupted": self.by_label["ok", True],
                "stop": self.by_label["stop", False] + self.by_label["stop", True],
                "missed": self.by_label["stop", False],
            },
            "stops": self.stops,
        }


def differences(before: Played, after: Played) -> list[dict[str, Any]]:
    """The calls of one conversation that another configuration answers otherwise."""
    pairs = zip(before.steps, after.steps, strict=True)
    return [
        {**_row(after, new), "was": old.verdict.verdict}
        for old, new in pairs
        if old.verdict.verdict != new.verdict.verdict
    ]


def _saves_a_prompt(step: Step) -> bool:
    """Hosts let looks through by themselves, so only an allowed change counts."""
    return step.verdict.verdict == "allow" and any(effect.tier != "look" for effect in step.verdict.effects)


def _row(played: Played, step: Step) -> dict[str, Any]:
    return {"conversation": played.id, "tool": step.call.tool, "call": summarise(step.call), **step.verdict.to_dict()}
