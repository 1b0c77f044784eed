"""The path of one call: effects, facts, policy, judge, verdict."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .config.settings import MODES
from .config.setup import catalogue
from .conversation.scene import Scene
from .doubt import JUDGE_SECONDS, HostJudge, Judges, NeedsHost
from .effects.catalogue import Tier
from .effects.effect import Call, Effect
from .effects.read import read_call
from .errors import LimitError
from .facts.workspace import Workspace
from .intent.digest import MAX_PROMPT
from .judge.opinion import Judge, JudgeError
from .policy.host import error_verdict
from .policy.rulings import Policy, Ruling, judged, strictest
from .policy.verdict import EffectSummary, Severity, Verdict
from .store.allowances import allowances
from .store.decisions import fingerprint
from .store.event_log import describe
from .store.redaction import one_line

_SEVERITY: dict[Tier, Severity] = {Tier.LOOK: "low", Tier.WORK: "low", Tier.REACH: "medium"}


@dataclass
class Check:
    """A call on its way to a verdict."""

    scene: Scene
    call: Call
    workspace: Workspace
    judges: Judges | None
    effects: list[Effect] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    allowance: int | None = None  # the one-off allowance that cleared it
    cached: bool = False  # the judge's score was a kept one

    def run(self) -> Verdict:
        try:
            verdict = self._decide()
        except LimitError as error:
            verdict = Verdict(
                "ask", False, "medium", f"remit did not read this call: {describe(error)}", "limit", "rule"
            )
        except NeedsHost:
            raise
        except Exception as error:
            verdict = self._failed(error)
        tier = self.scene.setup.rules.tier
        summaries = (EffectSummary(str(one.kind), str(tier(one)), tuple(one.names())) for one in self.effects)
        verdict = replace(verdict, effects=tuple(dict.fromkeys(summaries)))
        if (
            verdict.verdict != "deny"
            and not self.scene.setup.problem
            and not self.scene.settings.checks(self.call.tool)
        ):
            return Verdict("defer", True, "low", "the settings skip this tool", "skip", "skip", verdict.effects)
        return verdict

    def sentence(self, effect: Effect) -> str:
        return catalogue().sentence(effect, self.scene.root, str(self.scene.folders.home))

    def _decide(self) -> Verdict:
        scene = self.scene
        self.effects = read_call(self.call, scene.setup.packs, self.workspace)
        self.effects = self.workspace.observe(self.effects)
        judge = chosen_judge(scene, self.judges)
        strict, judge_all = scene.settings["profile"] == "strict", bool(judge) and mode_of(scene) == "llm"
        policy = Policy(scene.conversation.digest, scene.setup.rules, (), strict, judge_all, scene.origin.unseen_input)
        self.rulings = [policy.rule_on(effect) for effect in self.effects]
        answer = strictest(self.rulings).answer
        if answer != "deny" and scene.setup.problem:
            reason = one_line(f"remit's configuration is broken: {scene.setup.problem}")
            return Verdict("ask", False, "medium", reason, "broken-config", "error")
        if answer != "deny" and scene.conversation.digest.unread:
            reason = f"remit did not read the last prompt: it is longer than the limit of {MAX_PROMPT:,} characters"
            return Verdict("ask", False, "medium", reason, "limit", "rule")
        if answer in ("defer", "ask") and scene.settings.checks(self.call.tool):
            self._apply_allowances(policy)
            if judge:
                self._settle_doubts(judge)
        return self._verdict(self.rulings)

    def _apply_allowances(self, policy: Policy) -> None:
        found = allowances(self.scene.conversation.database, self.scene.conversation.id, self.scene.root)
        once = [one.id for one in found if one.scope == "once" and one.fingerprint == fingerprint(self.call)]
        if once:
            self.allowance = once[0]
            self.rulings = [
                Ruling(one.effect, one.tier, "allow", "journal", "the user cleared this call") for one in self.rulings
            ]
        elif allowed := [effect for one in found if one.scope != "once" for effect in one.effects]:
            self.rulings = [replace(policy, allowed=allowed).rule_on(effect) for effect in self.effects]

    def _settle_doubts(self, judge: Judge) -> None:
        asks = [index for index, ruling in enumerate(self.rulings) if ruling.answer == "ask"]
        if not self.judges or not all(self.rulings[index].passages for index in asks):
            return  # the call asks whatever the judge says
        conversation, deadline = self.scene.conversation, time.monotonic() + JUDGE_SECONDS
        key = conversation.id, conversation.digest.version, fingerprint(self.call)
        for index in sorted(asks, key=lambda index: -self.rulings[index].tier):
            doubt, keep_ms = self.rulings[index], self.scene.settings["validate.cacheTtlMs"]
            opinion, self.cached = self.judges.weigh(judge, doubt, self.sentence(doubt.effect), key, keep_ms, deadline)
            self.rulings[index] = judged(doubt, opinion.covered, opinion.probability, opinion.words)
            if not opinion.covered:
                return

    def _verdict(self, rulings: Sequence[Ruling]) -> Verdict:
        ruling = strictest(rulings)
        reason = one_line(ruling.reason(self.sentence(ruling.effect)))
        stopped = ruling.answer in ("ask", "deny")
        severity = _SEVERITY.get(ruling.tier, "high")
        if stopped and ruling.tier == Tier.WORK:
            severity = "medium"
        return Verdict(ruling.answer, not stopped, severity, reason, ruling.policy or ruling.effect.rule, ruling.stage)

    def _failed(self, error: Exception) -> Verdict:
        self.scene.log("validate.error", tool=self.call.tool, error=describe(error))
        who = "the judge" if isinstance(error, JudgeError) else "remit"
        gravest = max(self.effects, key=self.scene.setup.rules.tier, default=None)
        subject = f"{self.sentence(gravest)}: " if gravest else ""
        return error_verdict(
            one_line(f"{subject}{who} failed: {describe(error)}"),
            fail_open=self.scene.settings["validate.failOpenOnError"],
            shell="command" in self.call.input,
            loss=gravest is not None and self.scene.setup.rules.tier(gravest) >= Tier.LOSS,
        )


def mode_of(scene: Scene) -> str:
    mode = scene.origin.environment.get("REMIT_MODE", "").strip().lower()
    return mode if mode in MODES else scene.settings["validate.mode"]


def chosen_judge(scene: Scene, judges: Judges | None) -> Judge | None:
    if not judges or mode_of(scene) == "heuristic":
        return None
    choice, consulted = scene.settings["judge"], scene.origin.consulted
    if choice != "local" and consulted is not None:
        return HostJudge({} if choice == "host" else choice, consulted)
    return judges.of(scene.settings.model)
