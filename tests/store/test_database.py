import os
import sqlite3
import time

import pytest

from remit.store.database import Database, StoreError, open_database
from remit.store.pruning import prune
from remit.store.schema import MIGRATIONS


def test_a_later_format_is_one_more_step_and_keeps_the_data(machine, chat):
    chat.user("never push")
    later = Database(machine.folders.database, [*MIGRATIONS, "ALTER TABLE records ADD COLUMN extra TEXT;\n"])
    assert later.query("PRAGMA user_version")[0][0] == len(MIGRATIONS) + 1
    assert any("never push" in row["data"] for row in later.query("SELECT data, extra FROM records"))
    later.close()


def test_a_step_that_fails_changes_nothing(tmp_path):
    Database(tmp_path / "db").close()
    with pytest.raises(sqlite3.OperationalError):
        Database(tmp_path / "db", [*MIGRATIONS, "DROP TABLE records;\nNONSENSE;\n"])
    database = Database(tmp_path / "db")
    assert database.query("SELECT count(*) FROM records")[0][0] == 0
    database.close()


def test_a_newer_file_is_refused_untouched(machine):
    database = open_database(machine.folders)
    database.query("PRAGMA user_version = 999")
    database.close()
    before = machine.folders.database.read_bytes()
    with pytest.raises(StoreError, match="has format 999"):
        open_database(machine.folders)
    assert machine.folders.database.read_bytes() == before


def test_pruning_deletes_only_what_is_old(machine, send, chat):
    chat.user("never push")
    chat.fields["session_id"] = "recent"
    chat.user("never commit")
    database, long_ago = open_database(machine.folders), time.time() - 91 * 24 * 3600
    database.query("UPDATE conversations SET active = ? WHERE session != 'recent'", long_ago)
    os.utime(machine.write(machine.folders.state / "log-old.jsonl", ""), (long_ago, long_ago))

    machine.configure("storage: {keepDays: 0}")
    prune(database, machine.folders, {})
    assert len(database.query("SELECT 1 FROM conversations")) == 2

    machine.configure("")
    prune(database, machine.folders, {})
    assert [row["session"] for row in database.query("SELECT session FROM conversations")] == ["recent"]
    assert [path.name for path in (machine.folders.state / "intent").iterdir()] == ["recent.md"]
    assert [path.name for path in machine.folders.state.glob("log*.jsonl")] == ["log.jsonl"]
    database.close()


def test_a_named_task_goes_once_its_last_report_is_old(machine):
    database = open_database(machine.folders)
    for name, at in (("old", 0), ("recent", time.time())):
        task = database.insert("tasks", root=str(machine.project), name=name)
        database.insert("reports", task=task, at=at, path="", text="{}")
    prune(database, machine.folders, {})
    assert [row["name"] for row in database.query("SELECT name FROM tasks")] == ["recent"]
    database.close()
