"""One request to one answer. Whatever goes wrong, there is an answer, and it is never an allow."""

import json
import re
import sqlite3
import threading
import time
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

from ..config.folders import Folders
from ..conversation.catch_up import MISSED_MARKER
from ..errors import LimitError
from ..events import Event, Origin, Reply
from ..gate import Gatekeeper
from ..harnesses.harness import Harness, Hook, Payload, PayloadError
from ..harnesses.registry import HARNESSES, completed, sender
from ..policy.decision import error_verdict
from ..store.database import Database, StoreError, is_damage, open_database, set_aside
from ..store.event_log import EventLog, describe
from . import unknown_host
from .protocol import MAX_PAYLOAD_BYTES, PROBE_VARIABLE, Request
from .repeats import Repeats

_RETRY_SECONDS = 30


class Answerer:
    def __init__(self, folders: Folders, *, with_judge: bool) -> None:
        self._folders = folders
        self._with_judge = with_judge
        self._lock = threading.Lock()
        self._repeats = Repeats()
        self._retry_at: float | None = None  # set while the database is only a stand-in in memory
        self.keeper = self._open()

    def answer(self, request: Request) -> bytes:
        harness = HARNESSES.get(request.harness)
        if harness is None:
            return b""
        payload: Payload = {}
        known = True
        try:
            payload = _parse(request.payload)
            host = sender(harness, payload, request.environment)
            harness, known = host or harness, host is not None
            handle = partial(self._reply, harness, request, payload, known=known)
            # Without a time or a prompt's id in it, an equal payload can be a new event.
            repeatable = harness.sent and any(map(payload.get, ("timestamp", "prompt_id", "generation_id")))
            reply = self._repeats.once(request, handle) if repeatable else handle()
            output = harness.answer(payload, _without_unwanted_allow(reply, harness, request))
        except Exception as error:
            output = self._failed(harness, request, payload, error)
        if not known:
            output = unknown_host.with_notice(output, payload, self._folders.state)
        return b"" if output is None else json.dumps(output).encode()

    def close(self) -> None:
        self.keeper.close()

    def _reply(self, harness: Harness, request: Request, payload: Payload, *, known: bool) -> Reply:
        cwd = request.environment.get("PWD", "/")
        hook = Hook(cwd, request.parent, request.environment, self._folders.home, request.options)
        if (heard := harness.read(payload, hook)) is None:
            return Reply()
        origin, event = heard
        return self._handle(completed(origin if known else unknown_host.distrusted(origin)), event)

    def _handle(self, origin: Origin, event: Event) -> Reply:
        if PROBE_VARIABLE in origin.environment and (reply := self._refuse_probe(origin, event)):
            return reply
        keeper = self.keeper
        if self._retry_at and time.monotonic() > self._retry_at:
            keeper = self._replace(keeper, None)
        try:
            reply = keeper.handle(origin, event)
        except sqlite3.Error as error:
            reply = self._replace(keeper, error).handle(origin, event)
        return reply

    def _refuse_probe(self, origin: Origin, event: Event) -> Reply | None:
        """Only a refusal may go unrecorded, so setting the variable gains an agent nothing."""
        with closing(Gatekeeper(self._folders, Database(), live=False, with_judge=False)) as keeper:
            reply = keeper.handle(origin, event)
        return reply if reply.verdict and reply.verdict.verdict == "deny" else None

    def _open(self) -> Gatekeeper:
        try:
            database, self._retry_at = open_database(self._folders), None
        except StoreError as error:
            return self._stand_in(error)
        return Gatekeeper(self._folders, database, live=True, with_judge=self._with_judge)

    def _stand_in(self, error: Exception) -> Gatekeeper:
        """With a full disk or a newer database, go on in memory. The words come from the transcript."""
        EventLog(self._folders.state).write("validate.digest_load_error", tool=None, error=describe(error))
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        return Gatekeeper(self._folders, Database(stands_in=True), live=True, with_judge=self._with_judge)

    def _replace(self, old: Gatekeeper, error: sqlite3.Error | None) -> Gatekeeper:
        with self._lock:
            if self.keeper is old:
                with suppress(sqlite3.Error):
                    old.close()
                if error and is_damage(error):
                    set_aside(self._folders.database)
                if error is None or is_damage(error) or isinstance(error, sqlite3.IntegrityError):
                    self.keeper = self._open()  # an integrity error: the conversation was pruned while in memory
                else:
                    self.keeper = self._stand_in(error)
                self._mark_missed()
            return self.keeper

    def _failed(self, harness: Harness, request: Request, payload: Payload, error: Exception) -> Payload | None:
        environment = request.environment
        project = harness.project(environment, environment.get("PWD", "/"))
        settings = self.keeper.setups.of(self.keeper.facts.project_root(project)).settings
        if settings.logging:
            self.keeper.event_log.write("validate.error", tool=None, error=describe(error))
        name = _event_name(harness, request.payload)
        if name not in harness.call_events:
            self._mark_missed()
        if (name and name not in harness.call_events) or settings.shadow:
            return None
        fail_open = settings.fail_open and not isinstance(error, LimitError)
        shell = b'"command"' in request.payload
        verdict = error_verdict(f"remit could not check this call: {describe(error)}", fail_open=fail_open, shell=shell)
        return harness.answer(payload if name else {}, Reply(verdict))

    def _mark_missed(self) -> None:
        with suppress(OSError):
            (self._folders.state / MISSED_MARKER).write_text(str(time.time()))


def _without_unwanted_allow(reply: Reply, harness: Harness, request: Request) -> Reply:
    """The option belongs to a hook, and two hooks can share one decision. So this is no adjustment of the verdict."""
    unwanted = harness.allow_option and harness.allow_option not in request.options
    return replace(reply, verdict=None) if unwanted and reply.verdict and reply.verdict.verdict == "allow" else reply


def _event_name(harness: Harness, raw: bytes) -> str:
    """Found in the bytes, since the payload may be cut off or too large to parse."""
    found = re.search(rb'"%s"\s{0,9}:\s{0,9}"([\w.:-]{1,40})"' % harness.event_field.encode(), raw)
    return found[1].decode() if found else ""


def _parse(raw: bytes) -> Payload:
    if len(raw) > MAX_PAYLOAD_BYTES:
        raise LimitError(f"the event is larger than the limit of {MAX_PAYLOAD_BYTES:,} bytes")
    try:
        payload = json.loads(raw.decode("utf-8-sig"))
    except RecursionError:
        raise LimitError("the event is nested too deeply") from None
    except ValueError:
        raise PayloadError("the event is empty, cut off, or not JSON in UTF-8") from None
    if not isinstance(payload, dict):
        raise PayloadError("the event is not a JSON object")
    return payload
