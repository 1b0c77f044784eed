"""What the gate calls. Each function runs with the conversation's lock held."""

from collections.abc import Sequence

from ..conversation.scene import Scene
from ..effects.catalogue import Tier
from ..effects.effect import Call, Effect
from ..events import AgentSaid, Reply
from ..policy.verdict import Verdict
from ..store.pause import paused_until
from . import audit, messages, prompts
from .intake import find_report, save_report
from .parser import Failure, missing_sections
from .report import Report, digest_lines, same_content
from .standing import Standing, standing_of


def user_said(scene: Scene, text: str) -> Reply:
    """A person's prompt, after the digest has taken it in."""
    standing = standing_of(scene)
    if standing is None or scene.delegated:
        return Reply()
    offer, paused = standing.offer, _is_paused(standing)
    if offer or (standing.task and standing.task.reminded):
        standing.update(offer="", reminded=False)
    if (report := standing.report) and prompts.is_yes(text):
        waiting = standing.closed or (offer == "asked" and standing.state != "approved")
        reply = _approve(standing, report) if waiting and prompts.approves(text, offer) else Reply()
    else:
        reply = Reply() if paused else Reply(context=_instruct(standing, text))
    return Reply() if paused or scene.settings["shadow"] else reply


def prompt_missed(scene: Scene, text: str) -> None:
    """It is too late for the instruction, but the refusal of the first change will carry it."""
    if prompts.asks_for_grilling(text):
        user_said(scene, text)


def user_answered(scene: Scene, question: str, answer: str) -> Reply:
    standing = standing_of(scene)
    if standing is None or scene.delegated or not standing.closed:
        return Reply()
    if prompts.offer_in(question) != "asked" or not prompts.is_yes(answer.removesuffix("(Recommended)")):
        return Reply()
    # A dialog comes in mid-turn, so the report that it is about may not be saved yet.
    found = find_report(standing, question)
    if isinstance(found, dict):
        save_report(standing, found)
        standing = standing_of(scene) or standing
    if (report := standing.report) and standing.state != "drafted" and not isinstance(found, Failure):
        reply = _approve(standing, report)
    else:
        reply = Reply(context=messages.instruction(standing.mode, messages.NOTHING_TO_APPROVE))
    return Reply() if scene.settings["shadow"] else reply


def agent_said(scene: Scene, said: AgentSaid) -> Reply:
    standing = standing_of(scene)
    if standing is None or scene.delegated:
        return Reply()
    found = find_report(standing, said.text)
    if not isinstance(found, dict):
        if standing.closed and standing.state != "drafted":
            standing.set_offer("" if found else prompts.offer_in(said.text))
        elif standing.offer:
            standing.set_offer("")
        failure, notice = found, messages.not_saved(found) if found else ""
    elif standing.state == "approved" and same_content(found, standing.report or {}):
        return Reply()
    else:
        notice = messages.saved(standing, save_report(standing, found))
        standing.set_offer("asked")
        failure = missing_sections(found) if standing.mode == "grill_me" else None
    if not notice or not standing.engaged or scene.settings["shadow"] or _is_paused(standing):
        return Reply()
    if failure and not said.retried and not standing.stored().reminded:
        standing.update(reminded=True)
        return Reply(retry=messages.send_back(failure))
    return Reply(notice=notice)


def approved_report(scene: Scene) -> str:
    """The text of the digest's `report` entry: empty where no approval is in force."""
    standing = standing_of(scene)
    if scene.delegated and not (standing and standing.task):
        # The digest is shared, and a subagent's own variables must not empty it.
        entry = scene.conversation.standing.get(("report", ""))
        return entry.text if entry else ""
    if standing and standing.task and standing.task.latest and standing.state == "approved":
        return digest_lines(standing.task.latest.text)
    return ""


def hold(scene: Scene, call: Call, effects: Sequence[Effect]) -> Verdict | None:
    """A refusal, where the call changes something and the report is not approved."""
    standing = standing_of(scene)
    if standing is None or not standing.engaged or not scene.settings.checks(call.tool) or _only_looks(scene, effects):
        return None
    switches = standing.switches
    if switches.forced and switches.force_reason:
        kind, rule, reason = "force_bypass", "", switches.force_reason
    elif switches.forced:
        kind, rule, reason = "block", "force-without-reason", messages.FORCE_WITHOUT_REASON
    elif standing.closed:
        rule = "no-report" if standing.state == "drafted" else "not-approved"
        kind, reason = "block", messages.refusal(standing)
    else:
        return None
    if switches.pause() and not (kind == "force_bypass" and scene.origin.harness == "opencode"):
        kind, reason = "paused_allow", f"the pause file is in force, in place of a {kind}"
    if not scene.settings["shadow"]:
        database, origin = scene.conversation.database, scene.origin
        who = {"sessionId": origin.session, "taskId": standing.name, "adapter": origin.harness}
        audit.record(database, standing.stored(), kind, tool=call.tool, reason=reason, **who)
        audit.export_audit(database, standing.exports)
    if kind != "block":
        return None
    return Verdict("deny", False, "medium", reason, f"understanding.{rule}", "understanding")


def _instruct(standing: Standing, text: str) -> str:
    """What the agent is to do about this prompt, where that is a report."""
    if prompts.asks_for_grilling(text):
        standing.update(state="drafted", mode="grill_me", required=True)
        return messages.instruction(standing.switches.mode or "grill_me")
    on_risk = standing.scene.settings["understanding"] == "risky"
    if not (standing.always or standing.closed or on_risk):
        return ""
    kind, state = prompts.classify(text), standing.state
    mode = standing.switches.mode or ("grill_me" if on_risk and kind == "risky" else "")
    if standing.closed and state == "awaiting_confirmation" and kind != "question":
        standing.update(state="drafted", mode=mode or standing.mode)
        return messages.instruction(mode or standing.mode, messages.AFTER_CORRECTION)
    if kind not in ("task", "risky") or not (mode or standing.always or standing.closed):
        return ""
    mode = mode or (standing.mode if standing.closed else "fast_confirm")
    standing.update(mode=mode, required=not standing.always or standing.stored().required)
    return messages.instruction(mode, messages.AFTER_APPROVAL if state == "approved" else "")


def _approve(standing: Standing, report: Report) -> Reply:
    problem = standing.approvals().approve(report, "chat", standing.scene.origin.session)
    return Reply(context=messages.wrapped(standing.mode, messages.APPROVED), notice=messages.approved(problem))


def _only_looks(scene: Scene, effects: Sequence[Effect]) -> bool:
    """A call with no effects is one that could not be read."""
    tier = scene.setup.rules.tier
    return bool(effects) and all(tier(one) == Tier.LOOK and "guess" not in one.traits for one in effects)


def _is_paused(standing: Standing) -> bool:
    pause = standing.switches.pause()
    if pause == "endless":
        standing.scene.log("understanding.pause_without_end")
    return bool(pause) or paused_until(standing.scene.folders) is not None
