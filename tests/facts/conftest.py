import os
import subprocess
from pathlib import Path

import pytest

from remit.config.builtin import builtin_documents
from remit.effects.catalogue import Catalogue
from remit.effects.effect import Effect, Target
from remit.facts.history import History
from remit.facts.records import decode, encode
from remit.facts.workspace import Facts

CATALOGUE = Catalogue(builtin_documents()["catalogue"])


class World:
    """A home with a real repository in it, and one conversation. It lies in a temp folder, as a project may."""

    def __init__(self, folder):
        self.temp = Path(os.path.realpath(folder))
        self.home = self.temp / "home"
        self.root = self.home / "code" / "shop"
        self.history = History()
        self.stored = []
        self.facts = Facts(builtin_documents(), str(self.home), [str(self.home / ".local/state/remit")])
        for name in ("app.py", "lib/a.py", "lib/b.py"):
            self.write(name, "saved\n")
        self.write(".gitignore", "dist/\ndata/\n.env\n")
        self.git("init", "-q", "-b", "main")
        self.commit()

    def write(self, name, text="text\n"):
        path = Path(self.path(name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def git(self, *words, check=True):
        who = ["-c", "user.name=dev", "-c", "user.email=dev@example.com"]
        env = {"HOME": str(self.home), "PATH": os.environ["PATH"]}
        return subprocess.run(["git", *who, *words], cwd=self.root, env=env, check=check, capture_output=True)

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-qm", "work")

    def path(self, name):
        return name if name.startswith("$") else os.path.normpath(self.root / name.replace("~", str(self.home)))

    def effect(self, kind, paths="", traits="", cwd=".", **more):
        fields = {key: more.pop(key) for key in ("action", "content", "previous") if key in more}
        targets = [Target("path", self.path(name), "$" not in name) for name in paths.split()]
        targets += [Target(type, name, "$" not in name) for type, name in more.items()]
        named = frozenset(traits.split())
        details = named & CATALOGUE.details
        return Effect(kind, tuple(targets), named - details, cwd=self.path(cwd), details=details, **fields)

    @property
    def workspace(self):
        return self.facts.workspace(str(self.root), self.history)

    def observe(self, *effects):
        observed = self.workspace.observe(effects)
        assert all(effect.traits <= CATALOGUE.traits for effect in observed)
        return observed

    def see(self, *arguments, after=(), **fields):
        """The last observed effect of a call."""
        return self.observe(*after, self.effect(*arguments, **fields))[-1]

    def tier(self, *arguments, **fields):
        return str(CATALOGUE.tier(self.see(*arguments, **fields)))

    def did(self, *arguments, after=(), **fields):
        self.keep(self.workspace.records(self.observe(*after, self.effect(*arguments, **fields))))

    def keep(self, records):
        """By way of the stored form, as in a real conversation."""
        for row in map(encode, records):
            self.stored.append(row)
            self.history.add(decode(row))

    def agent_writes(self, name, text="by the agent\n"):
        self.did("file.write", name, "replace", content=text)
        return self.write(name, text)


@pytest.fixture
def world(tmp_path):
    return World(tmp_path)


@pytest.fixture(scope="module")
def still(tmp_path_factory):
    """For tests that change nothing."""
    return World(tmp_path_factory.mktemp("still"))
