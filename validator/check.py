"""From a call to a decision: effects, facts, the policy's rulings, the judge's answers."""

from collections.abc import Sequence
from dataclasses import replace

from .conversation.context import Context
from .doubt import Judges
from .effects.effect import Call, Effect
from .effects.read import read_call
from .errors import LimitError
from .events import Consultation
from .facts.workspace import Workspace
from .intent.digest import MAX_PROMPT
from .judge.opinion import JudgeError
from .policy.decision import Decision, error_verdict, summaries, verdict_of
from .policy.rulings import Policy, Ruling, doubts, strictest, with_opinions
from .policy.verdict import Verdict
from .store.allowances import allowances
from .store.decisions import fingerprint
from .store.event_log import describe
from .store.redaction import one_line


def decide(context: Context, call: Call, workspace: Workspace, judges: Judges | None) -> Decision | Consultation:
    """A Consultation where the harness's own model must answer first. Whatever fails, there is a decision."""
    effects: Sequence[Effect] = ()
    rulings: Sequence[Ruling] = ()
    try:
        effects = read_call(call, context.setup.packs, workspace)
        effects = workspace.observe(effects)
        judge = judges.chosen(context) if judges else None
        policy = _policy(context, judged=judge is not None)
        rulings = [policy.rule_on(effect) for effect in effects]
        if strictest(rulings).answer == "deny":
            return _decision(context, rulings)
        if unsure := _words_may_be_missing(context):
            return _decision(context, rulings, unsure)
        if strictest(rulings).answer == "allow" or not context.settings.checks(call.tool):
            return _decision(context, rulings)
        rulings, cleared = _with_allowances(context, call, policy, rulings)
        if not (judges and judge):
            return replace(_decision(context, rulings), cleared=cleared)
        answers = judges.answer(context, judge, call, doubts(rulings))
        if isinstance(answers, Consultation):
            return answers
        decision = _decision(context, with_opinions(rulings, answers.opinions))
        return replace(decision, cleared=cleared, cached=answers.cached)
    except Exception as error:
        return Decision(_failure(context, call, effects, error), tuple(effects), tuple(rulings))


def _policy(context: Context, *, judged: bool) -> Policy:
    return Policy(
        context.conversation.digest,
        context.setup.rules,
        strict=context.settings.profile == "strict",
        judge_all=judged and context.mode == "llm",
        unseen_input=context.origin.unseen_input,
    )


def _words_may_be_missing(context: Context) -> Verdict | None:
    """What remit could not read may have held a prohibition, so every call asks."""
    if context.setup.problem:
        reason = one_line(f"remit's configuration is broken: {context.setup.problem}")
        return Verdict("ask", False, "medium", reason, "broken-config", "error")
    if context.conversation.digest.unread:
        reason = f"remit did not read the last prompt: it is longer than the limit of {MAX_PROMPT:,} characters"
        return Verdict("ask", False, "medium", reason, "limit", "rule")
    return None


def _with_allowances(
    context: Context, call: Call, policy: Policy, rulings: Sequence[Ruling]
) -> tuple[Sequence[Ruling], bool]:
    """The rulings after `remit allow` and answers to refusals, and whether this very call was cleared."""
    found = allowances(context.conversation.database, context.conversation.id, context.root)
    if any(one.scope == "once" and one.fingerprint == fingerprint(call) for one in found):
        return [Ruling(one.effect, one.tier, "allow", "journal", "the user cleared this call") for one in rulings], True
    if allowed := [effect for one in found if one.scope != "once" for effect in one.effects]:
        return [replace(policy, allowed=allowed).rule_on(one.effect) for one in rulings], False
    return rulings, False


def _decision(context: Context, rulings: Sequence[Ruling], instead: Verdict | None = None) -> Decision:
    verdict = verdict_of(rulings, lambda ruling: one_line(ruling.reason(context.sentence(ruling.effect))))
    verdict = replace(instead, effects=verdict.effects) if instead else verdict
    return Decision(verdict, tuple(one.effect for one in rulings), tuple(rulings))


def _failure(context: Context, call: Call, effects: Sequence[Effect], error: Exception) -> Verdict:
    tier = context.setup.rules.tier
    known = summaries([(effect, tier(effect)) for effect in effects])
    if isinstance(error, LimitError):
        return Verdict(
            "ask", False, "medium", f"remit did not read this call: {describe(error)}", "limit", "rule", known
        )
    context.log("validate.error", tool=call.tool, error=describe(error))
    who = "the judge" if isinstance(error, JudgeError) else "remit"
    subject = f"{context.sentence(max(effects, key=tier))}: " if effects else ""
    problem = one_line(f"{subject}{who} failed: {describe(error)}")
    return error_verdict(problem, fail_open=context.settings.fail_open, shell="command" in call.input, effects=known)
