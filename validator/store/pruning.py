"""Deletes what is older than storage.keepDays, or undo.keepDays."""

import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from ..config.folders import Folders
from ..config.settings import load_settings
from ..errors import RemitError
from .conversations import delete_conversation, idle_conversations
from .copies import Copies
from .database import Database
from .digest_file import digest_path

_LOG_BYTES = 10_000_000
_DAY = 24 * 3600


def prune(database: Database, folders: Folders, digest_folders: Mapping[str, str]) -> None:
    """It runs in the background, and a failure only puts it off. `digest_folders` has each harness's usual one."""
    with suppress(OSError, sqlite3.Error, RemitError):
        settings = load_settings(folders)
        _rotate_log(folders.state)
        if days := settings.keep_days:
            _delete_before(database, folders, digest_folders, time.time() - days * _DAY)
        if folders.undo.exists():
            with closing(Copies(folders)) as copies:
                copies.expire(settings.undo_keep_days)


def _rotate_log(state: Path) -> None:
    """Whole files are what can be deleted by age, so start a new one each week, or sooner when it is large."""
    log, started = state / "log.jsonl", state / "log.started"
    if not started.exists():
        started.touch()
    if log.exists() and (log.stat().st_size > _LOG_BYTES or started.stat().st_mtime < time.time() - 7 * _DAY):
        log.rename(state / time.strftime("log-%Y%m%dT%H%M%S.jsonl", time.gmtime()))
        started.touch()


def _delete_before(database: Database, folders: Folders, digest_folders: Mapping[str, str], cutoff: float) -> None:
    for log in folders.state.glob("log-*.jsonl"):
        if log.stat().st_mtime < cutoff:
            log.unlink()
    database.query("DELETE FROM allowances WHERE expires < ?", time.time())
    database.query("DELETE FROM events WHERE at < ?", cutoff)
    database.query(  # a named task belongs to no conversation
        "DELETE FROM tasks WHERE conversation IS NULL AND (SELECT max(at) FROM reports WHERE task = tasks.id) < ?",
        cutoff,
    )
    for idle in idle_conversations(database, cutoff):
        delete_conversation(database, idle.harness, idle.session)
        with suppress(OSError, RemitError):
            root = Path(idle.root)
            usual = digest_folders.get(idle.harness, "")
            digest_path(folders, load_settings(folders, root), root, idle.session, usual).unlink()
