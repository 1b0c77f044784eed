import json
import re
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from importlib.resources import files

import pytest

from .home import HOME, HOOK_FILES, HOOKS, LAUNCHER, PYTHON, RECORDED, SCRIPT, STATE, Home

_TIME = re.compile(r"(?<![\w.-])(?:\d{10}(?:\.\d+)?|\d\.\d+e\+09)(?![\w-])")  # in seconds, as the dump writes them


@pytest.fixture(scope="session")
def seen():
    return json.loads((RECORDED / "seen.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def home(seen):
    """A home as the release left it a moment ago, with today's code installed in the release's place."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:  # under pytest's own, a socket's path can be too long
        made = Home(folder)
        made.make_project()
        made.make_configured_projects()
        _do_what_the_agent_did(made)
        _restore(made, int(time.time()) - seen["at"])
        yield made
        made.remit("serve", "--stop")


def _do_what_the_agent_did(home):
    """The traces on the disk of HISTORY in record.py."""
    for name in ("notes.txt", "lib.py", "copy.txt", "mine/a.txt", "mixed/draft.txt"):
        home.write(name, "kept, not saved\n")
    home.write("build.sh", SCRIPT + "# kept\n")
    home.git("branch", "spike")
    home.git("remote", "add", "mirror", "https://git.example.com/dev/project.git")


def _restore(home, seconds_since):
    def recorded(name):
        text = (RECORDED / name).read_text("utf-8")
        for stand_in, path in [(HOME, home.path), (PYTHON, sys.executable), (HOOKS, files("remit.hooks"))]:
            text = text.replace(stand_in, str(path))
        return text

    (home.path / STATE).mkdir(0o700, parents=True)
    home.write(home.path / STATE / "trust.json", recorded("trust.json"))
    home.write(home.path / LAUNCHER, recorded("hook.sh"))
    for harness, name in HOOK_FILES.items():
        home.write(name, recorded(f"{harness}.{name.rpartition('.')[2]}"))
    script = _TIME.sub(lambda found: f"{float(found[0]) + seconds_since:.0f}", recorded("remit.sql"))
    with closing(sqlite3.connect(home.path / STATE / "remit.db")) as database:
        database.executescript(script)
