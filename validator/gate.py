"""The one place that joins the stages: an event goes in, and a reply comes out."""

from dataclasses import replace
from functools import partial

from .check import Check, chosen_judge
from .config.builtin import builtin_documents
from .config.documents import Document
from .config.folders import Folders
from .config.setup import Setups
from .conversation import outcomes, words
from .conversation.catch_up import catch_up
from .conversation.clearing import question_about
from .conversation.export import delete_digest, digest_text, export_digest, view_digest
from .conversation.registry import Registry
from .conversation.scene import Scene
from .doubt import Judges, NeedsHost
from .effects.effect import Call, Effect
from .effects.read import read_call
from .events import (
    AboutToCall,
    AgentSaid,
    Began,
    Called,
    Deleted,
    DigestWanted,
    Event,
    HostAsks,
    Origin,
    Reply,
    UserSaid,
)
from .facts.workspace import Facts, Workspace
from .intent.clauses import Clause
from .intent.entries import Entry
from .policy.host import Host
from .policy.rulings import strictest
from .policy.verdict import Verdict, refusal
from .store.database import Database
from .store.decisions import Delivery, Finding, save_decision
from .store.event_log import EventLog
from .store.pause import paused_until
from .store.redaction import one_line, redact
from .understanding import layer as understanding
from .understanding.breadcrumbs import transport_error

_FINDINGS_KEPT = 50


class Gatekeeper:
    """Safe across threads. Unless it is `live`, it writes no file and obeys no pause, shadow or unattended setting."""

    def __init__(
        self,
        folders: Folders,
        database: Database,
        *,
        live: bool,
        with_judge: bool = True,
        overrides: tuple[Document, ...] = (),
    ) -> None:
        self.folders = folders
        self.database = database
        self.setups = Setups(folders, overrides)
        self.facts = Facts(builtin_documents(), str(folders.home), folders.own_paths())
        self.event_log = EventLog(folders.state if live else None)
        self._live = live
        self._judges = Judges(folders.state) if with_judge else None
        self._registry = Registry(database, self.facts, self.setups, str(folders.home))

    def handle(self, origin: Origin, event: Event) -> Reply:
        seat = self._registry.seat(origin)
        setup, delegated = self.setups.of(seat.root), seat.delegated or origin.subagent
        scene = Scene(origin, seat.conversation, seat.root, delegated, setup, self.folders, self._live, self.event_log)
        with seat.conversation.lock:
            seat.conversation.refresh()
            new, seat.new = seat.new and not seat.delegated, False
            if new:
                scene.log("session.initialized")
                seat.conversation.add_deeds(self._workspace(scene).opening_deeds())
            if new or isinstance(event, Began | UserSaid):
                words.read_instruction_files(scene)
            # A subagent's calls come under the user's prompts, so it catches up on them as its parent would.
            listener = replace(scene, delegated=seat.delegated) if origin.subagent else scene
            missed = partial(understanding.prompt_missed, listener)
            caught_up = catch_up(listener, event, new, partial(self._effects, scene), missed)
            if seat.conversation.unproven:
                outcomes.prove_approvals(scene, last_chance=isinstance(event, UserSaid))
            try:
                reply = self._dispatch(scene, event, caught_up)
            except NeedsHost as need:
                reply = Reply(consultation=need.consultation)
            return replace(reply, logged=tuple(scene.logged))

    def close(self) -> None:
        if self._judges:
            self._judges.close()
        self.database.close()

    def _dispatch(self, scene: Scene, event: Event, caught_up: bool) -> Reply:
        match event:
            case AboutToCall():
                return self._about_to_call(scene, event, caught_up)
            case Called():
                return self._called(scene, event)
            case UserSaid():
                return self._user_said(scene, event)
            case AgentSaid():
                if event.problem:
                    transport_error(scene, event.problem)
                words.hear_agent(scene, event)
                export_digest(scene)
                return understanding.agent_said(scene, event)
            case Began():
                return self._began(scene, event)
            case Deleted():
                delete_digest(scene)
                self._registry.delete(scene.origin)
                return Reply()
            case HostAsks():
                return Reply(outcomes.standing_allow(scene, event.call))
            case DigestWanted():
                return Reply(digest=view_digest(scene))

    def _began(self, scene: Scene, event: Began) -> Reply:
        export_digest(scene)
        digest, problem = scene.conversation.digest, scene.setup.problem
        context = ""
        if event.compacted and digest.has_words and not scene.settings["shadow"]:
            context = f"What the user has asked for and forbidden so far:\n\n{digest_text(digest, scene.settings)}"
        return Reply(context=context, notice=problem and one_line(f"remit will ask about every call: {problem}"))

    def _user_said(self, scene: Scene, event: UserSaid) -> Reply:
        request, typed = scene.conversation.digest.request, words.typed_by_person(scene, event)
        recorded = words.hear_user(scene, event)
        export_digest(scene, shifted=scene.conversation.digest.request != request)
        if scene.live and (judge := chosen_judge(scene, self._judges)):
            judge.warm()
        return _with_notice(scene, understanding.user_said(scene, event.text) if typed else Reply(), recorded)

    def _called(self, scene: Scene, event: Called) -> Reply:
        outcomes.settle(scene, event)
        if not event.answers and not event.plan:
            return Reply()
        recorded = words.hear_dialog(scene, event)
        export_digest(scene, shifted=False)
        replies = [understanding.user_answered(scene, *answer) for answer in event.answers]
        return _with_notice(scene, next((reply for reply in replies if reply != Reply()), Reply()), recorded)

    def _about_to_call(self, scene: Scene, event: AboutToCall, caught_up: bool) -> Reply:
        words.note_schedules(scene, event.schedules)
        scene.conversation.replace(Entry("report", understanding.approved_report(scene)))
        check = Check(scene, event.call, self._workspace(scene), self._judges)
        found = check.run()
        host = self._host(scene, caught_up)
        if (
            found.verdict != "deny"
            and not host.paused
            and (held := understanding.hold(scene, event.call, check.effects))
        ):
            found = replace(held, effects=found.effects)
        verdict = host.fit(found)
        delivery = _delivery(scene, verdict)
        findings = _findings(check)
        deeds = check.workspace.deeds(check.effects) if check.rulings else []
        with self.database.transaction():
            decision = save_decision(self.database, scene.conversation.id, event.call, verdict, delivery, findings)
            asked = verdict.verdict == "ask" and delivery == "answered"
            outcomes.expect(scene, event, check.rulings, deeds, asked, check.allowance)
            if any(scene.setup.packs.catalogue.kind(effect.kind).starts_agent for effect in check.effects):
                words.note_launch(self.database, event.call)
        _log(scene, check, found, decision)
        if delivery == "shadow":
            verdict = replace(verdict, verdict="defer")
        elif delivery == "refused":
            verdict = _refuse(event.call, verdict, findings, decision)
        return Reply(verdict)

    def _host(self, scene: Scene, caught_up: bool) -> Host:
        return Host(
            approves=scene.settings["approve"] and scene.origin.mode != "auto",
            planning=scene.origin.mode == "plan",
            behind=not caught_up,
            stops_mismatch=scene.settings["validate.requireApprovalOnMismatch"],
            paused=scene.live and paused_until(self.folders) is not None,
        )

    def _workspace(self, scene: Scene) -> Workspace:
        return self.facts.workspace(scene.root, scene.conversation.history)

    def _effects(self, scene: Scene, call: Call) -> list[Effect]:
        workspace = self._workspace(scene)
        return workspace.observe(read_call(call, scene.setup.packs, workspace))


def _delivery(scene: Scene, verdict: Verdict) -> Delivery:
    if scene.live and scene.settings["shadow"]:
        return "shadow"
    unattended = scene.live and scene.settings["unattended"]
    return "refused" if verdict.verdict == "ask" and (unattended or not scene.origin.can_ask) else "answered"


def _findings(check: Check) -> list[Finding]:
    rulings = sorted(check.rulings, key=lambda ruling: ruling.answer == "allow")[:_FINDINGS_KEPT]
    return [
        Finding(
            one.effect, str(one.tier), one.answer, one_line(check.sentence(one.effect)), redact(one.words), one.score
        )
        for one in rulings
    ]


def _refuse(call: Call, verdict: Verdict, findings: list[Finding], decision: int) -> Verdict:
    sentences = list(dict.fromkeys(finding.sentence for finding in findings if finding.answer != "allow"))
    if sentences:
        verdict = replace(verdict, reason=f"{verdict.reason}. Ask exactly this: {question_about(sentences, decision)}")
    return replace(verdict, verdict="deny", reason=refusal(call.tool, verdict))


def _with_notice(scene: Scene, reply: Reply, recorded: list[Clause]) -> Reply:
    if not recorded or scene.settings["shadow"]:
        return reply
    meanings = "; ".join(dict.fromkeys(clause.meaning for clause in recorded))
    return replace(reply, notice=one_line(f"remit noted: {meanings}. If misread, see `remit intent`. {reply.notice}"))


def _log(scene: Scene, check: Check, verdict: Verdict, decision: int) -> None:
    """A verdict's own reason names the call's targets, so the log gets one that doesn't."""
    fields = {"tool": check.call.tool, "decision": decision, "verdict": verdict.verdict, "stage": verdict.stage}
    if verdict.stage == "skip" or verdict.rule == "error":
        return
    if not scene.conversation.digest.has_words:
        scene.log("validate.skip_no_digest", **fields)
    if not verdict.match:
        ruling = strictest(check.rulings) if check.rulings and verdict.stage != "error" else None
        reason = f"{ruling.effect.kind} ({ruling.tier}): {verdict.rule}" if ruling else verdict.rule
        keys = [one_line(key)[:60] for key in check.call.input]
        scene.log("validate.mismatch", **fields, reason=reason, severity=verdict.severity, argKeys=keys)
    elif scene.conversation.digest.has_words:
        scene.log("validate.match", **fields, cached=check.cached, severity=verdict.severity)
