"""A SQLite database comes back as one consistent copy, even while a program has it open."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

DROP = "sqlite3 shop.db 'DROP TABLE orders'"


def make(path, mode="DELETE"):
    connection = sqlite3.connect(path, isolation_level=None)
    connection.executescript(
        f"PRAGMA journal_mode = {mode}; CREATE TABLE orders (id); INSERT INTO orders VALUES (1), (2)"
    )
    return connection


def query(path, sql):
    """In another process: closing a file in this one would drop the locks of the test's own connection."""
    script = (
        "import sqlite3, sys; print(sqlite3.connect(sys.argv[1], isolation_level=None).execute(sys.argv[2]).fetchall())"
    )
    return subprocess.run([sys.executable, "-c", script, path, sql], capture_output=True, text=True).stdout.strip()


@pytest.fixture
def shop(machine):
    return machine.project / "shop.db"


@pytest.fixture
def server(shop):
    """A program that keeps the database open, with its rows still in the log, and runs the statements it is sent."""
    script = (
        "import sqlite3, sys\nc = sqlite3.connect(sys.argv[1], isolation_level=None)\n"
        "for line in sys.stdin: print(c.execute(line).fetchall(), flush=True)"
    )
    with subprocess.Popen([sys.executable, "-c", script, shop], stdin=-1, stdout=-1, text=True) as process:

        def run(sql):
            print(sql, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        for sql in ("PRAGMA journal_mode = WAL", "CREATE TABLE orders (id)", "INSERT INTO orders VALUES (1), (2)"):
            run(sql)
        run.process = process
        yield run


@pytest.mark.parametrize(
    ("command", "sql"),
    [
        (DROP, "DROP TABLE orders"),
        ("sqlite3 shop.db 'DELETE FROM orders'", "DELETE FROM orders"),
        ("npx prisma migrate reset --force", "DROP TABLE orders"),
    ],
)
def test_a_closed_database_comes_back_byte_for_byte(agent, shop, command, sql):
    make(shop).close()
    before = shop.read_bytes()
    assert agent.bash(command) == "ask"
    assert ("Part of this can't be undone" if "prisma" in command else "This can be undone") in agent.reason
    query(shop, sql)
    agent.ran()
    agent.undo()
    assert shop.read_bytes() == before


def test_an_open_database_comes_back_under_the_program_that_has_it(agent, shop, server):
    agent.bash(DROP)
    query(shop, "DROP TABLE orders")
    agent.ran()
    agent.undo()
    assert server("SELECT * FROM orders") == "[(1,), (2,)]"
    assert server("PRAGMA integrity_check") == "[('ok',)]"


def test_a_checkpoint_is_no_later_work_but_a_new_row_is(agent, shop, server):
    agent.bash("sqlite3 shop.db 'DELETE FROM orders'")
    server("DELETE FROM orders")
    agent.ran()
    server.process.communicate()
    assert "changed since" not in agent.cli("undo", "--dry-run")
    query(shop, "INSERT INTO orders VALUES (3)")
    assert "Changed since: shop.db" in agent.undo(code=1)


def test_a_deleted_database_has_what_was_in_its_log_and_nothing_uncommitted(agent, shop, server):
    server("BEGIN")
    server("INSERT INTO orders VALUES (3)")
    agent.run("rm shop.db")
    server("COMMIT")
    server.process.kill()
    server.process.wait()
    agent.undo()
    with closing(sqlite3.connect(shop)) as connection:
        assert connection.execute("SELECT * FROM orders").fetchall() == [(1,), (2,)]
