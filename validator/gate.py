"""The one place that joins the stages: an event goes in, and a reply comes out."""

import time
from dataclasses import replace
from functools import partial

from .check import decide
from .config.builtin import builtin_documents
from .config.documents import Document
from .config.folders import Folders
from .config.setup import Setups
from .conversation import outcomes, remembered, words
from .conversation.catch_up import catch_up
from .conversation.context import Context
from .conversation.export import delete_digest, digest_text, export_digest, view_digest
from .conversation.registry import Registry, Session
from .delivery import deliver, record, save_what_is_at_risk
from .effects.effect import Call, Effect
from .effects.read import read_call
from .events import (
    AboutToCall,
    AgentSaid,
    Began,
    Called,
    Consultation,
    Declined,
    Deleted,
    DigestWanted,
    Event,
    HostAsks,
    News,
    Origin,
    Reply,
    UserSaid,
)
from .examine import DECISION_SECONDS, examine
from .facts.workspace import Facts, Workspace
from .intent.clauses import Clause
from .intent.entries import Entry
from .judging import Judges
from .store.database import Database
from .store.event_log import EventLog
from .store.redaction import one_line
from .understanding import layer as understanding
from .understanding.breadcrumbs import transport_error
from .undo.keeper import UndoKeeper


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
        self._undo = UndoKeeper(folders, self.facts, lambda: self.setups.of("/").settings) if live else None
        self._registry = Registry(database, self.facts, self.setups, str(folders.home))

    def handle(self, origin: Origin, event: Event) -> Reply:
        deadline, session = time.monotonic() + DECISION_SECONDS, self._registry.session(origin)
        setup, delegated = self.setups.of(session.root), session.delegated or origin.subagent
        context = Context(
            origin, session.conversation, session.root, delegated, setup, self.folders, self._live, self.event_log
        )
        with session.conversation.lock:
            caught_up = self._bring_up_to_date(context, session, event)
            reply = Reply() if isinstance(event, AboutToCall) else self._take_in(context, event)
        if isinstance(event, AboutToCall):
            reply = self._about_to_call(context, event, caught_up, deadline)
        if context.shadow:  # only a broken configuration is still worth a word
            reply = replace(reply, context="", retry="", notice=reply.notice if isinstance(event, Began) else "")
        return replace(reply, logged=tuple(context.logged))

    def close(self) -> None:
        if self._judges:
            self._judges.close()
        if self._undo:
            self._undo.close()
        self.database.close()

    def _bring_up_to_date(self, context: Context, session: Session, event: Event) -> bool:
        """False where a prompt may have been missed."""
        session.conversation.refresh()
        new, session.new = session.new and not session.delegated, False
        if new:
            context.log("session.initialized")
            session.conversation.add_records(self._workspace(context).opening_records())
        if new or isinstance(event, Began | UserSaid):
            words.read_instruction_files(context)
        remembered.recall(context)
        # A subagent's calls come under the user's prompts, so it catches up on them as its parent would.
        listener = replace(context, delegated=session.delegated) if context.origin.subagent else context
        missed = partial(understanding.prompt_missed, listener)
        caught_up = catch_up(listener, event, partial(self._effects, context), missed)
        if session.conversation.unproven:
            outcomes.prove_approvals(context, last_chance=isinstance(event, UserSaid))
        if isinstance(event, UserSaid | AgentSaid | Began):
            outcomes.look_for_refusals(context, last_chance=isinstance(event, UserSaid))
        return caught_up

    def _take_in(self, context: Context, event: News) -> Reply:
        reply = self._dispatch(context, event)
        if isinstance(event, UserSaid) and not context.delegated:
            reply = _followed_by(reply, _untold_changes(context))
        notice = self._undo.observe(context, event) if self._undo else ""
        return replace(reply, notice=f"{notice} {reply.notice}".strip()) if notice else reply

    def _dispatch(self, context: Context, event: News) -> Reply:
        match event:
            case Called():
                return self._called(context, event)
            case Declined():
                outcomes.decline(context, event)
                return Reply()
            case UserSaid():
                return self._user_said(context, event)
            case AgentSaid():
                if event.problem:
                    transport_error(context, event.problem)
                words.hear_agent(context, event)
                export_digest(context)
                return understanding.agent_said(context, event)
            case Began():
                return self._began(context, event)
            case Deleted():
                delete_digest(context)
                self._registry.delete(context.origin)
                return Reply()
            case HostAsks():
                return Reply(outcomes.allow_just_given(context, event.call))
            case DigestWanted():
                return Reply(digest=view_digest(context))

    def _began(self, context: Context, event: Began) -> Reply:
        export_digest(context)
        digest, problem = context.conversation.digest, context.setup.problem
        reminder = ""
        if event.compacted and digest.has_words:
            reminder = f"What the user has asked for and forbidden so far:\n\n{digest_text(digest, context.settings)}"
        return Reply(context=reminder, notice=problem and one_line(f"remit will ask about every call: {problem}"))

    def _user_said(self, context: Context, event: UserSaid) -> Reply:
        request, typed = context.conversation.digest.request, words.typed_by_person(context, event)
        recorded = words.hear_user(context, event)
        export_digest(context, shifted=context.conversation.digest.request != request)
        self._read_ahead(context)
        if not typed:
            return _with_notice(Reply(), recorded)
        reply = _with_notice(understanding.user_said(context, event.text), recorded)
        return _followed_by(reply, remembered.how_to_keep(context, event.text))

    def _called(self, context: Context, event: Called) -> Reply:
        outcomes.settle(context, event)
        if not event.answers and not event.plan:
            return Reply()
        recorded = words.hear_dialog(context, event)
        export_digest(context, shifted=False)
        self._read_ahead(context)
        replies = [understanding.user_answered(context, *answer) for answer in event.answers]
        return _with_notice(next((reply for reply in replies if reply != Reply()), Reply()), recorded)

    def _about_to_call(self, context: Context, event: AboutToCall, caught_up: bool, deadline: float) -> Reply:
        setup = context.setup
        examined = examine(event.call, setup.packs, self._workspace(context), deadline)
        if setup.managed_packs:  # a user's pack can't hide an act from a managed policy by reading it otherwise
            again = examine(event.call, setup.managed_packs, self._workspace(context), deadline)
            hidden = (one for one in again.effects if one not in examined.effects and setup.managed_stop([one]))
            examined = replace(examined, effects=(*examined.effects, *hidden), error=examined.error or again.error)
        with context.conversation.lock:
            context.conversation.refresh()
            words.note_schedules(context, event.schedules)
            context.conversation.replace(Entry("report", understanding.approved_report(context)))
            decision = decide(context, event, examined, self._judges, deadline)
            if isinstance(decision, Consultation):
                return Reply(consultation=decision)
            recorded = record(context, event, examined.records, decision, caught_up)
        ending = save_what_is_at_risk(context, event, examined, recorded, self._undo, deadline) if self._undo else ""
        return Reply(deliver(context, event, recorded, ending))

    def _read_ahead(self, context: Context) -> None:
        if context.live and self._judges and context.mode != "heuristic":
            self._judges.read_ahead(context)

    def _workspace(self, context: Context) -> Workspace:
        return self.facts.workspace(context.root, context.conversation.history, context.origin.environment)

    def _effects(self, context: Context, call: Call) -> list[Effect]:
        workspace = self._workspace(context)
        return workspace.observe(read_call(call, context.setup.packs, workspace))


def _untold_changes(context: Context) -> str:
    """Each once in a conversation."""
    changes = (*context.setup.changes, *context.conversation.unread_files)
    untold = [change for change in changes if not context.conversation.has("told", change)]
    context.conversation.mark("told", untold)
    return ". ".join(untold)


def _followed_by(reply: Reply, notice: str) -> Reply:
    return replace(reply, notice=one_line(f"{reply.notice or 'remit:'} {notice}")) if notice else reply


def _with_notice(reply: Reply, recorded: list[Clause]) -> Reply:
    if not recorded:
        return reply
    meanings = "; ".join(dict.fromkeys(clause.meaning for clause in recorded))
    return replace(reply, notice=one_line(f"remit noted: {meanings}. If misread, see `remit intent`. {reply.notice}"))
