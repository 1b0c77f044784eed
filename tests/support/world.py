"""A real repository, and the facts of one conversation about it."""

import os
import subprocess
import time
from pathlib import Path

from remit.config.builtin import builtin_documents
from remit.effects.catalogue import Catalogue
from remit.effects.effect import Call, Effect, Target
from remit.effects.read import read_call
from remit.facts.history import History
from remit.facts.marks import after_call
from remit.facts.records import decode, encode
from remit.facts.workspace import Facts
from support.reading import builtin_packs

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
        return self.run("git", "-c", "protocol.file.allow=always", *words, check=check)

    def run(self, *words, check=True):
        who = {f"GIT_{role}_{key}": "dev" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}
        env = {"HOME": str(self.home), "PATH": os.environ["PATH"], "GIT_CEILING_DIRECTORIES": str(self.temp), **who}
        return subprocess.run(words, cwd=self.root, env=env, check=check, capture_output=True, input=b"")

    def add_submodule(self, name):
        origin = self.temp / "origins" / name
        self.write(str(origin / "inner.py"), "saved\n")
        for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "start"]):
            self.git("-C", origin, *words)
        self.git("submodule", "add", "-q", origin, name)
        self.commit()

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

    def effects_of(self, command):
        workspace = self.workspace
        return workspace.observe(
            read_call(Call("Bash", {"command": command}, str(self.root)), builtin_packs(), workspace)
        )

    def tier_of(self, command):
        return str(max(map(CATALOGUE.tier, self.effects_of(command))))

    def agent_runs(self, command):
        records = self.workspace.records(self.effects_of(command))
        self.keep(records, self.run("bash", "-c", command, check=False).returncode == 0)
        time.sleep(0.02)  # the clock that stamps files is coarse

    def user_writes(self, name, text="by the user\n"):
        path = self.write(name, text)
        time.sleep(0.02)
        return path

    def keep(self, records, succeeded=True):
        """By way of the stored form, as in a real conversation."""
        for row in map(encode, after_call(records, succeeded)):
            self.stored.append(row)
            self.history.add(decode(row))

    def agent_writes(self, name, text="by the agent\n"):
        records = self.workspace.records(self.observe(self.effect("file.write", name, "replace", content=text)))
        path = self.write(name, text)
        self.keep(records)
        return path
