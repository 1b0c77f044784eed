"""Undo's part in each event. Whatever fails here, the call is answered as it would have been."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ..config.folders import Folders
from ..config.settings import Settings
from ..conversation.context import Context
from ..effects.catalogue import Tier
from ..effects.effect import Effect
from ..effects.names import Detail, Kind, Trait
from ..events import AboutToCall, AgentSaid, Called, Event, UserSaid
from ..facts.files import is_folder, real
from ..facts.history import History
from ..facts.records import Record
from ..facts.view import ProjectView
from ..facts.workspace import Facts
from ..policy.decision import Decision
from ..store.copies import Copies, SpaceLimit
from ..store.database import is_damage
from ..store.decisions import fingerprint, summarise
from ..store.event_log import describe
from ..store.redaction import one_line
from ..store.snapshots import begin_snapshot, link_snapshot, snapshot_of_call
from .at_risk import AtRisk, reason_of
from .deadline import TimeLimit
from .file_risks import plain_folder
from .risks import gather, may_destroy
from .saving import save
from .settling import settle
from .snapshot import Gap, SavedContents, UndoError
from .turn import OpenCall, WatchedTurn, keep_as_loss
from .turn_start import save_unsaved_work
from .wording import ending, loss_notice

_SAVE_SECONDS = 3.0
_WAIT_SECONDS = 2.0  # for the prompt's snapshot
_PROMPT_SECONDS = 30.0
_TURNS_KEPT = 32
_OPEN_CALLS_KEPT = 200


@dataclass(slots=True)
class Saved:
    """What was done for one call."""

    changes: bool = False  # it is more than a look
    snapshot: int | None = None
    contents: SavedContents = field(default_factory=SavedContents)
    covered: Sequence[Effect] = ()

    def ending(self, context: Context, decision: Decision) -> str:
        """Empty where the call holds no loss."""
        losses = _losses(context, decision)
        home = str(context.folders.home)
        return one_line(ending(losses, self.covered, self.contents, real(context.root), home)) if losses else ""


class UndoKeeper:
    """Safe across threads, where each holds its conversation's lock. Only `save` runs without it."""

    def __init__(self, folders: Folders, facts: Facts, own_settings: Callable[[], Settings]) -> None:
        self._folders = folders
        self._facts = facts
        self._own_settings = own_settings  # the store is shared, so no project sets its limits
        self._home = str(folders.home)
        self._turns_lock = threading.Lock()
        self._store_lock = threading.Lock()
        self._copies: Copies | None = None
        self._turns: dict[int, WatchedTurn] = {}

    def observe(self, context: Context, event: Event) -> str:
        """Takes in any event but a call that is about to run. Returns what the user is to be told."""
        if not context.settings.undo:
            return ""
        turn = self._turns.get(context.conversation.id)
        with self._surviving(context):
            if isinstance(event, Called):
                self._called(context, event, turn)
            elif context.delegated:
                pass  # a subagent's task is no prompt, and its end is not the turn's
            elif isinstance(event, UserSaid) and (event.by_person or turn is None):
                self._begin_turn(context, turn)
            elif isinstance(event, AgentSaid) and turn:
                self._look_for_losses(turn, turn.last_running())
                losses, turn.losses = turn.losses, []
                if turn.ready.is_set():
                    turn.thread = _started(self._tidy, context)
                return one_line(loss_notice(losses, real(context.root), self._home))
        return ""

    def save(
        self,
        context: Context,
        event: AboutToCall,
        view: ProjectView,
        decision: Decision,
        records: Sequence[Record],
        seconds: float,
    ) -> Saved:
        if not context.settings.undo:
            return Saved(contents=SavedContents(gaps=(Gap("", "undo.enabled is off"),)))
        tiers = [effect.tier for effect in decision.verdict.effects]
        if tiers and all(tier == "look" for tier in tiers):
            return Saved()
        saved, limit = Saved(changes=True), TimeLimit(min(seconds, _SAVE_SECONDS))
        with self._surviving(context, saved):
            with context.conversation.lock:  # with no turn, this process started after the prompt
                turn = self._turns.get(context.conversation.id) or self._begin_turn(context, None)
            if any(map(may_destroy, decision.effects)):
                self._save_call(context, event, AtRisk(view, str(self._folders.state), limit), decision, records, saved)
            turn.wait(min(limit.left, _WAIT_SECONDS))
        return saved

    def expect(
        self, context: Context, event: AboutToCall, decision: Decision, saved: Saved, number: int, asked: bool
    ) -> None:
        """Ties what was saved to the verdict, and to the call's end."""
        key = _key(context, event)
        background = any(Trait.BACKGROUND in effect.traits for effect in decision.effects)
        with self._surviving(context):
            if saved.snapshot:
                # A background command is reported as over when it starts. A stand-in database numbers verdicts anew.
                known = None if context.conversation.database.stands_in else number
                link_snapshot(self._store(), saved.snapshot, known, None if background else key)
            if turn := self._turns.get(context.conversation.id):
                foreseen = _foreseen(context, decision.effects, saved.contents)
                summary = summarise(event.call, context.setup.packs.secret_arguments)
                turn.calls[key] = OpenCall(number, summary, saved.snapshot, foreseen, background, asked)
                if len(turn.calls) > _OPEN_CALLS_KEPT:
                    del turn.calls[next(iter(turn.calls))]

    def close(self) -> None:
        for turn in list(self._turns.values()):
            turn.limit.cut()
            if turn.thread:
                turn.thread.join(_WAIT_SECONDS)
        if self._copies:
            self._copies.close()

    def _save_call(
        self,
        context: Context,
        event: AboutToCall,
        risk: AtRisk,
        decision: Decision,
        records: Sequence[Record],
        saved: Saved,
    ) -> None:
        losses = [ruling.effect for ruling in decision.rulings if ruling.tier >= Tier.LOSS]
        occasion, saved.covered = gather(risk, decision.effects, losses, records)
        if not risk:
            saved.contents = SavedContents(gaps=tuple(risk.gaps))
            return
        copies = self._store()
        draft = begin_snapshot(
            copies, risk.view.root, occasion, summarise(event.call, context.setup.packs.secret_arguments)
        )
        turn = self._turns.get(context.conversation.id)
        room = self._room()._replace(spared=(turn.snapshot.id,) if turn and turn.snapshot else ())
        saved.contents, saved.snapshot = save(copies, draft, risk, room), draft

    def _called(self, context: Context, event: Called, turn: WatchedTurn | None) -> None:
        key = _key(context, event)
        call = turn.calls.pop(key, None) if turn else None
        if turn and call:
            call.waits_for_yes, call.background = False, call.background or event.running
            self._look_for_losses(turn, call)
            if call.background:
                turn.calls[key] = call
                if turn.snapshot:
                    link_snapshot(self._store(), turn.snapshot.id, call.decision, None)
        if event.running or (call and not call.snapshot) or not (self._copies or self._folders.undo.exists()):
            return
        if snapshot := snapshot_of_call(self._store(), key):  # another process may have saved it
            settle(self._store(), snapshot, self._home, TimeLimit(_SAVE_SECONDS))

    def _look_for_losses(self, turn: WatchedTurn, call: OpenCall | None) -> None:
        limit = TimeLimit(_SAVE_SECONDS)
        if call and turn.snapshot and (lost := turn.newly_lost(call, limit)):
            keep_as_loss(self._store(), turn.snapshot, lost, call, self._home, self._room(), limit)
            turn.losses.append((call.decision, [item.name for item in lost]))

    def _begin_turn(self, context: Context, last: WatchedTurn | None) -> WatchedTurn:
        turn = WatchedTurn(TimeLimit(_PROMPT_SECONDS), losses=last.losses if last else [])
        turn.thread = _started(self._save_turn, context, turn, last, time.time())
        with self._turns_lock:
            self._turns.pop(context.conversation.id, None)
            self._turns[context.conversation.id] = turn
            if len(self._turns) > _TURNS_KEPT:
                del self._turns[next(iter(self._turns))]
        return turn

    def _save_turn(self, context: Context, turn: WatchedTurn, last: WatchedTurn | None, at: float) -> None:
        time.sleep(0.002)  # lets the prompt's answer go first
        if last and last.thread:
            last.limit.cut()
            last.thread.join()
            with self._surviving(context):
                self._look_for_losses(last, last.last_running())
        with self._surviving(context):
            view = self._facts.workspace(context.root, History()).view
            turn.snapshot = save_unsaved_work(self._store(), view, at, self._room(), turn.limit)
        turn.ready.set()

    def _tidy(self, context: Context) -> None:
        with self._surviving(context):
            if self._copies:
                self._copies.tidy()

    def _store(self) -> Copies:
        with self._store_lock:
            if self._copies is None or not self._copies.is_in_place():
                self._copies = Copies(self._folders)
                self._copies.expire(self._own_settings().undo_keep_days)
            return self._copies

    def _room(self) -> SpaceLimit:
        return SpaceLimit.of(self._own_settings())

    @contextmanager
    def _surviving(self, context: Context, saved: Saved | None = None) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if saved:
                why = "the copy failed: " * isinstance(error, sqlite3.Error) + reason_of(error)
                saved.contents, saved.snapshot = SavedContents(gaps=(Gap("", why),)), None
            if is_damage(error) and self._copies and self._copies.is_in_place():
                self._copies.discard_damaged()
            if not isinstance(error, UndoError):  # a limit is no fault
                context.log("undo.error", error=describe(error))


def _started(work: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _key(context: Context, event: AboutToCall | Called) -> str:
    return f"{context.origin.session} {event.id or fingerprint(event.call)}"


def _losses(context: Context, decision: Decision) -> list[Effect]:
    return [effect for effect in decision.effects if context.setup.rules.tier(effect) >= Tier.LOSS]


def _foreseen(context: Context, effects: Sequence[Effect], contents: SavedContents) -> frozenset[str]:
    """What is saved for the call itself, is edited by name, or only goes to another place."""
    paths = {item.name for item in contents.items if item.place == "file" and not item.before.startswith("folder")}
    for effect in effects:
        if Detail.STASHES in effect.details or effect.kind == Kind.UNDO_RESTORE:
            paths.add(real(context.root))
        elif Trait.MOVED in effect.traits:
            paths.update(real(plain_folder(name)) for name in effect.names("path"))
        elif effect.kind == Kind.FILE_WRITE:
            paths.update(real(name) for name in effect.names("path") if not is_folder(name))
    return frozenset(paths)
