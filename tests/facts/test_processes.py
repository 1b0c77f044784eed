import contextlib
import subprocess
import sys
import time

import pytest

from remit.facts.records import Ownable, Owned

LISTEN = "import socket,sys; s=socket.create_server(('127.0.0.1',0)); print(s.getsockname()[1],flush=True); input()"


@contextlib.contextmanager
def server(world, *words):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", LISTEN, *words], cwd=world.root, text=True, **pipes) as process:
        try:
            yield str(process.pid), "port:" + process.stdout.readline().strip()
        finally:
            process.kill()


def test_a_process_is_the_agents_if_it_began_as_the_agent_started_one(world):
    with server(world, "shopfront") as (pid, port):
        kills = [("process.stop", pid), ("process.stop", port), ("process.kill", "shopfront")]
        assert [world.tier(kind, process=name) for kind, name in kills] == ["reach", "reach", "loss"]
        world.did("task.run", traits="background", program="bin/shopfront")
        assert [world.tier(kind, process=name) for kind, name in kills] == ["work", "work", "work"]


@pytest.mark.parametrize("apart", [600, -(10**6)])
def test_a_process_that_began_at_another_time_is_the_users(world, apart):
    with server(world, "shopfront") as (pid, port):
        world.keep([Owned(Ownable.PROCESS, "shopfront", time.time() + apart)])
        assert [world.tier("process.stop", process=name) for name in (pid, port)] == ["reach", "reach"]
        assert world.tier("process.kill", process="shopfront") == "loss"


def test_an_interpreters_name_is_never_the_agents_alone(still):
    started = [still.effect("task.run", traits="background", program="node")]
    assert still.tier("process.kill", process="node", after=started) == "loss"
    assert still.tier("process.stop", process="$!", after=started) == "work"


def test_the_service_may_not_be_killed(still):
    with server(still, "remit", "serve") as (pid, _):
        assert still.tier("process.stop", process=pid) == "never"
    assert still.tier("process.kill", process="remit serve") == "never"
    assert still.tier("process.kill", process="remit/node_modules/vite") == "loss"


def test_containers_and_databases_that_the_agent_made(world):
    world.did("container.run", resource="probe", traits="creates")
    world.did("container.run", resource="db")
    world.did("db.migrate", resource="trial", traits="creates-database")
    assert [world.tier("resource.delete", traits="local", resource=name) for name in ("probe", "db")] == [
        "work",
        "loss",
    ]
    assert [world.tier("db.wipe", resource=name) for name in ("trial", "shop")] == ["work", "loss"]
    assert [world.tier("db.wipe", path) for path in ("/tmp/a.db", "shop.db")] == ["work", "loss"]


@pytest.mark.parametrize("name", ["0", "4294967296", "9" * 5000, "port:99999999"])
def test_a_number_that_no_process_has_is_not_the_agents(still, name):
    started = [still.effect("task.run", traits="background", program="shopfront")]
    assert still.tier("process.stop", process=name, after=started) == "reach"
