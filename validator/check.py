"""From a call's effects to a decision: the policy's rulings, then the judge's answers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from .config.builtin import builtin_documents
from .config.setup import act_texts
from .conversation.context import Context
from .effects.catalogue import Tier
from .effects.effect import Call, Effect
from .errors import LimitError
from .events import AboutToCall, Consultation
from .examine import Examined
from .intent.digest import MAX_PROMPT
from .intent.entries import Entry
from .judge.scorer import JudgeError
from .judging import Judges
from .policy.decision import Decision, error_verdict, summaries, verdict_of
from .policy.rulings import Policy, Ruling, questions, strictest, with_opinions
from .policy.verdict import Verdict
from .store.allowances import allowances, take_allowance
from .store.decisions import fingerprint
from .store.event_log import describe
from .store.redaction import one_line


def decide(
    context: Context, event: AboutToCall, examined: Examined, judges: Judges | None, deadline: float
) -> Decision | Consultation:
    """A Consultation where the harness's own model must answer first. Whatever fails, there is a decision."""
    call, effects, digest = event.call, examined.effects, context.conversation.digest
    if examined.error:
        return Decision(_failure(context, call, effects, examined.error), effects)
    judges = judges if context.mode != "heuristic" and context.settings.checks(call.tool) else None
    rulings: Sequence[Ruling] = ()
    try:
        if judges and digest.has_doubts:
            _add_to_digest(context, judges.vet(digest, effects, deadline))
        policy = _policy(context, event, judged=judges is not None)
        rulings = policy.rule_on(effects)
        if strictest(rulings).answer == "deny":
            return _decision(context, rulings)
        if unsure := _words_may_be_missing(context):
            return _decision(context, rulings, unsure)
        if judges and _waits_for_screening(policy, rulings):
            _add_to_digest(context, judges.screen(digest, deadline))
            rulings = policy.rule_on(effects)  # again, now that the digest has the restrictions
        cleared = False
        if any(ruling.answer != "allow" or ruling.question for ruling in rulings):
            rulings, cleared = _take_allowances(context, event, policy, rulings)
        if not judges or not (asked := questions(rulings)):
            return replace(_decision(context, rulings), cleared=cleared)
        answers = judges.answer(context, asked, deadline)
        if isinstance(answers, Consultation):
            return answers
        return replace(_decision(context, with_opinions(rulings, answers.opinions)), cached=answers.cached)
    except Exception as error:
        return Decision(_failure(context, call, effects, error), effects, tuple(rulings))


def _add_to_digest(context: Context, entries: Iterable[Entry]) -> None:
    """One at a time, so that what the judge has found is kept where it then runs out of time."""
    for entry in entries:
        context.conversation.add(entry)


def _policy(context: Context, event: AboutToCall, *, judged: bool) -> Policy:
    def describe(effect: Effect) -> str:
        return act_texts().of(effect, context.sentence(effect), event.call)

    return Policy(
        context.conversation.digest,
        context.setup.rules,
        context.setup.packs.environments,
        event.call,
        event.id,
        describe if judged else None,
        root=context.root,
        strict=context.settings.profile == "strict",
        judge_all=judged and context.mode == "llm",
        unseen_input=context.origin.unseen_input,
        usual_place=builtin_documents()["teaching"]["usual-place"],
    )


def _waits_for_screening(policy: Policy, rulings: Sequence[Ruling]) -> bool:
    """A change may not run before the judge has said which messages restrict anything, unless it was just ordered."""
    if any(ruling.answer == "ask" and not ruling.question for ruling in rulings):
        return False
    open_to_doubt = any(policy.may_be_ruled_out(one) and (one.stage != "keyword" or one.question) for one in rulings)
    return open_to_doubt and bool(policy.digest.restrictions.unscreened())


def _words_may_be_missing(context: Context) -> Verdict | None:
    """What remit could not read may have held a prohibition, so every call asks."""
    if context.setup.problem:
        reason = one_line(f"remit's configuration is broken: {context.setup.problem}")
        return Verdict("ask", False, "medium", reason, "broken-config", "error")
    if context.conversation.digest.unread:
        reason = f"remit did not read the last prompt: it is longer than the limit of {MAX_PROMPT:,} characters"
        return Verdict("ask", False, "medium", reason, "limit", "rule")
    return None


def _take_allowances(
    context: Context, event: AboutToCall, policy: Policy, rulings: Sequence[Ruling]
) -> tuple[Sequence[Ruling], bool]:
    """The rulings after `remit allow` and answers to refusals, and whether this very call was cleared."""
    database = context.conversation.database
    found = allowances(database, context.conversation.id, context.root)
    once = (one for one in found if one.scope == "once" and one.fingerprint == fingerprint(event.call))
    if any(take_allowance(database, one, event.id) for one in once):
        return [Ruling(one.effect, one.tier, "allow", "journal", "the user cleared this call") for one in rulings], True
    if allowed := [effect for one in found if one.scope != "once" for effect in one.effects]:
        return replace(policy, allowed=allowed).rule_on([one.effect for one in rulings]), False
    return rulings, False


def _decision(context: Context, rulings: Sequence[Ruling], instead: Verdict | None = None) -> Decision:
    verdict = verdict_of(rulings, context.sentence)
    verdict = replace(verdict, reason=one_line(verdict.reason))
    verdict = replace(instead, effects=verdict.effects) if instead else verdict
    return Decision(verdict, tuple(one.effect for one in rulings), tuple(rulings))


def _failure(context: Context, call: Call, effects: Sequence[Effect], error: Exception) -> Verdict:
    tier = context.setup.rules.tier
    known = summaries([(effect, tier(effect)) for effect in effects])
    if policy := context.setup.managed_stop(effects):
        return Verdict(policy.verdict, False, "high", policy.reason, policy.id, "rule", known)
    if isinstance(error, LimitError):
        return Verdict(
            "ask", False, "medium", f"remit did not read this call: {describe(error)}", "limit", "rule", known
        )
    context.log("validate.error", tool=call.tool, error=describe(error))
    who = "the judge" if isinstance(error, JudgeError) else "remit"
    subject = f"{context.sentence(max(effects, key=tier))}: " if effects else ""
    problem = one_line(f"{subject}{who} failed: {describe(error)}")
    # Only facts tell an edit from the loss of unsaved work, and a call that is slow to read may well be a large one.
    if isinstance(error, TimeoutError) and (not effects or max(map(tier, effects)) > Tier.LOOK):
        return Verdict("ask", False, "high", problem, "deadline", "error", known)
    return error_verdict(problem, fail_open=context.settings.fail_open, shell="command" in call.input, effects=known)
