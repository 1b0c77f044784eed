"""Reads calls against a disk that is described in memory."""

import fnmatch
from functools import cache

from remit.config.builtin import builtin_documents
from remit.effects.disk import TaskText
from remit.effects.effect import Call
from remit.effects.packs.check import EmptyDisk
from remit.effects.packs.index import Packs
from remit.effects.read import read_call

HOME, ROOT = EmptyDisk.home, EmptyDisk.root


class MemoryDisk(EmptyDisk):
    def __init__(self, files=None, by_agent=(), tasks=None, refs=(), aliases=None):
        self.files = {f"{ROOT}/{name}": text for name, text in (files or {}).items()}
        self.by_agent = {f"{ROOT}/{name}" for name in by_agent}
        self.tasks, self.refs, self.aliases = tasks or {}, refs, aliases or {}

    def script(self, path):
        return self.files.get(path)

    def written_by_agent(self, path):
        return path in self.by_agent

    def glob(self, pattern, wide=False):
        return fnmatch.filter(self.files, pattern) or None

    def exists(self, path):
        return path in self.files or self.is_dir(path)

    def is_dir(self, path):
        return any(name.startswith(path + "/") for name in self.files)

    def task(self, runner, name, cwd):
        return TaskText(self.tasks[name], ROOT) if name in self.tasks else None

    def is_ref(self, name, cwd):
        return name in self.refs or None

    def git_alias(self, name, cwd):
        return self.aliases.get(name)


@cache
def builtin_packs():
    return Packs(builtin_documents())


def read_tool(tool, arguments, disk=None, packs=None):
    return read_call(Call(tool, arguments, ROOT), packs or builtin_packs(), disk or MemoryDisk())


def read(command, disk=None, packs=None):
    return read_tool("Bash", {"command": command}, disk, packs)


def brief(effects):
    """Effects as text: `file.delete a,b +recursive; git.push origin`. An unresolved target starts with `?`."""
    rows = []
    for effect in effects:
        names = [
            ("" if t.resolved else "?") + t.name.replace(ROOT + "/", "").replace(ROOT, ".") for t in effect.targets
        ]
        words = [effect.kind, ",".join(names).replace(HOME, "~"), *(f"+{trait}" for trait in sorted(effect.traits))]
        if effect.kind not in ("info.read", "file.list"):
            rows.append(" ".join(filter(None, words)))
    return "; ".join(rows)
