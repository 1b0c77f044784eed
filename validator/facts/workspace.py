"""The way in to the facts: what the disk, git and the history know about the effects of one call."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..effects.disk import TaskText
from ..effects.effect import Effect
from ..effects.names import Kind
from ..shell.scope import OUTPUT
from . import files
from .deed import Deed
from .file_deeds import file_deeds, note_link
from .file_facts import observe_files
from .git_facts import git_deeds, observe_git
from .history import History
from .manifests import declared
from .places import whole_folder, within
from .processes import observe_process, observe_resource, process_deeds
from .pushes import opening_deeds
from .repository import find_repository
from .site import Knowledge, Site
from .tasks import read_task

_REMIT_PACKAGE = re.compile(r"remit(?:[\[=<>~@].*)?", re.IGNORECASE)
_COMMIT = re.compile(r"HEAD|@|[A-Z]+_HEAD|[0-9a-f]{7,64}")


class Facts:
    """Long-lived, and shared by threads. It keeps nothing that the disk could make stale."""

    def __init__(self, documents: Mapping[str, Any], home: str, gate_paths: Sequence[str]) -> None:
        self._knowledge = Knowledge(documents, home, gate_paths)

    def project_root(self, cwd: str) -> str:
        """The checkout that holds `cwd`, else `cwd`. Where that is home, / or /tmp, no path counts as the project."""
        cwd = posixpath.normpath(cwd)
        repository = find_repository(cwd) or find_repository(files.real(cwd))
        return repository.top if repository and self._knowledge.can_be_project(files.real(repository.top)) else cwd

    def workspace(self, root: str, history: History) -> "Workspace":
        return Workspace(Site(self._knowledge, root, history), root)


class Workspace:
    """One call's view of the machine. It is an `effects.disk.Disk`."""

    def __init__(self, site: Site, root: str) -> None:
        self._site = site
        self.root = root
        self.home = site.knowledge.home

    def observe(self, effects: Sequence[Effect]) -> list[Effect]:
        """The effects with the traits that facts add. One on files is split where its paths differ."""
        site = self._site
        site.past.begin_call()
        observed: list[Effect] = []
        for index, effect in enumerate(effects):
            parts = self._observe(effect, observed, effects)
            if index + 1 < len(effects):
                for part in parts:
                    for deed in self._deeds(part, observed, ask_git=False):
                        site.past.now.add(deed)
                    note_link(site, part, observed)
            observed += parts
        site.past.begin_call()
        added = [found for one in observed if one.kind == Kind.FILE_WRITE for found in declared(site, one)]
        return _with_secrets_passed_on(observed + added)

    def _observe(self, effect: Effect, observed: Sequence[Effect], call: Sequence[Effect]) -> list[Effect]:
        family = effect.kind.partition(".")[0]
        if family == "file":
            return observe_files(self._site, effect)
        if family == "git":
            return [observe_git(self._site, effect, observed, call)]
        if family == "process":
            return [observe_process(self._site, effect)]
        if family == "db" or effect.kind in (Kind.RESOURCE_DELETE, Kind.RESOURCE_UPDATE, Kind.SERVICE_CONTROL):
            return [observe_resource(self._site, effect)]
        removes = effect.kind == Kind.SOFTWARE_REMOVE or (
            effect.kind == Kind.PACKAGE_UPDATE and re.search("uninstall|remove", effect.action)
        )
        if removes and any(_REMIT_PACKAGE.fullmatch(name) for name in effect.names("package")):
            return [replace(effect, kind=Kind.GATE_DISABLE)]
        return [effect]

    def deeds(self, effects: Sequence[Effect]) -> list[Deed]:
        """What the call will have done. Ask before it runs, while the disk still shows what was new or clean."""
        past = self._site.past
        past.begin_call()
        deeds = []
        for index, effect in enumerate(effects):
            for deed in self._deeds(effect, effects[:index], ask_git=True):
                past.now.add(deed)
                deeds.append(deed)
        past.begin_call()
        return deeds

    def _deeds(self, effect: Effect, earlier: Sequence[Effect], ask_git: bool) -> Iterator[Deed]:
        if effect.kind.startswith("file."):
            yield from file_deeds(self._site, effect, earlier, ask_git)
        elif effect.kind.startswith("git."):
            yield from git_deeds(self._site, effect)
        yield from process_deeds(effect)

    def opening_deeds(self) -> list[Deed]:
        return opening_deeds(self._site)

    def script(self, path: str) -> str | None:
        real = self._site.real(path)
        return files.read_text(real) if files.status(real) else self._site.past.text(real)

    def written_by_agent(self, path: str) -> bool:
        past, real = self._site.past, self._site.real(path)
        return past.written(real) is not None or past.shared(real) or real in past.before.moved_in

    def glob(self, pattern: str) -> list[str] | None:
        """`~/*` and its kin stay patterns, since the list of their matches would not say that it is everything."""
        if (folder := whole_folder(pattern)) is not None:
            folder = self._site.real(folder)
            if not self._site.knowledge.can_be_project(folder[: files.MAX_PATH]) or within(self._site.root, folder):
                return None
        return self._site.expand(pattern) if pattern.startswith("/") and len(pattern) <= files.MAX_PATH else None

    def exists(self, path: str) -> bool:
        return files.status(path) is not None

    def is_dir(self, path: str) -> bool:
        return os.path.isdir(path)

    def task(self, runner: str, name: str, cwd: str) -> TaskText | None:
        general = self._site.knowledge.programs
        return read_task(general, runner, name, cwd, self.script) if cwd.startswith("/") else None

    def is_ref(self, name: str, cwd: str) -> bool | None:
        site = self._site
        base = re.split(r"[~^]|@\{", name)[0]
        if site.past.own("branch", base):
            return True
        if (repository := site.repository(cwd)) is None or name.startswith("-"):
            return None
        remotes = [key[7:-4] for key in site.config(repository) if key.startswith("remote.") and key.endswith(".url")]
        prefixes = ["refs/heads/", "refs/tags/", "refs/remotes/", *(f"refs/remotes/{remote}/" for remote in remotes)]
        if base in ("HEAD", "@", "") or any(repository.has_ref(prefix + base) for prefix in prefixes):
            return True
        if _COMMIT.fullmatch(base) or repository.uses_reftable() or base.startswith(("refs/", "stash")):
            return bool(site.git.ask(repository, "rev-parse", "--verify", "--quiet", name)) or None
        return False if files.status(posixpath.join(cwd, name)) else None  # else a fetch may yet bring it

    def git_alias(self, name: str, cwd: str) -> str | None:
        return self._site.config(self._site.repository(cwd)).get(f"alias.{name.lower()}")


def _with_secrets_passed_on(effects: list[Effect]) -> list[Effect]:
    """A secret that is read in the same call as something is sent, or filled into a file, may be what is."""
    reads = [
        effect
        for effect in effects
        if effect.kind in (Kind.FILE_READ, Kind.INFO_READ) and "secret" in effect.traits
        if not effect.traits & {"names-only", "other-host"}
    ]
    if not reads:
        return effects

    def sends(effect: Effect) -> bool:
        if effect.kind not in (Kind.DATA_SEND, Kind.REMOTE_SHELL) or "local" in effect.traits:
            return False
        # A program that loads a key or its settings does not pass them on; an upload does.
        return any(
            "unseen" not in r.traits or (r.action == effect.action and effect.kind == Kind.DATA_SEND) for r in reads
        )

    def copies(effect: Effect) -> bool:
        spliced = effect.rule == "shell.output" and OUTPUT.text in (effect.content or "")
        tracked = effect.traits.isdisjoint(("scratch", "generated", "secret", "elsewhere"))
        return (
            spliced and tracked and any(read.kind == Kind.FILE_READ and "unseen" not in read.traits for read in reads)
        )

    def marked(effect: Effect) -> Effect:
        if sends(effect):
            return effect.with_traits("secret")
        return effect.with_traits("leak") if copies(effect) else effect

    return list(map(marked, effects))
