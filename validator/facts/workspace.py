"""The way in to the facts: what the disk, git and the history know about the effects of one call."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..effects.disk import TaskText
from ..effects.effect import NOT_HERE, Effect
from ..effects.names import Detail, Kind, Trait
from ..shell.scope import OUTPUT
from . import archives, files
from .astray import meets_something, without_harmless_strays
from .file_facts import follows_links, observe_files
from .file_records import file_records, note_in_call, running_records
from .git_config import GitConfigs, remote_addresses
from .git_facts import observe_git
from .git_records import git_records
from .history import History
from .losses import expect_questions
from .manifests import declared
from .outgoing import secrets_sent
from .places import whole_folder, within
from .processes import observe_process, process_records
from .pushes import opening_records
from .records import Ownable, Record
from .repository import find_repository
from .resources import observe_database, observe_package, observe_resource, resource_records
from .rules import FactRules
from .tasks import read_task
from .urls import without_passwords
from .view import ProjectView

_COMMIT = re.compile(r"HEAD|@|[A-Z]+_HEAD|[0-9a-f]{7,64}")


class Facts:
    """Long-lived, and shared by threads. Of the disk it keeps only git's settings, checked at each use."""

    def __init__(self, documents: Mapping[str, Any], home: str, gate_paths: Sequence[str]) -> None:
        self._rules = FactRules(documents, home, gate_paths)
        self._git_configs = GitConfigs(self._rules.home)

    def project_root(self, cwd: str) -> str:
        """The checkout that holds `cwd`, else `cwd`. Where that is home, / or /tmp, no path counts as the project."""
        cwd = posixpath.normpath(cwd)
        repository = find_repository(cwd) or find_repository(files.real(cwd))
        return repository.top if repository and self._rules.can_be_project(files.real(repository.top)) else cwd

    def workspace(self, root: str, history: History, variables: Mapping[str, str] | None = None) -> "Workspace":
        return Workspace(ProjectView(self._rules, self._git_configs, root, history), root, variables or {})


class Workspace:
    """Answers for one call: what its effects meet, and what to remember of them. It is an `effects.disk.Disk`."""

    def __init__(self, view: ProjectView, root: str, variables: Mapping[str, str]) -> None:
        self._variables = variables
        self._view = view
        self.root = root
        self.home = view.rules.home

    @property
    def view(self) -> ProjectView:
        return self._view

    def observe(self, effects: Sequence[Effect]) -> list[Effect]:
        """The effects with the traits that facts add. One on files is split where its paths differ."""
        view = self._view
        view.history.begin_call()
        observed: list[Effect] = []
        expect_questions(view, (path for effect in effects for path in self._at_stake(effect)))
        for index, effect in enumerate(effects):
            met = meets_something(view, effect)
            parts = self._observe(met, observed, effects) if met else []
            if index + 1 < len(effects):
                for part in parts:
                    for record in self._records(part, observed, ask_git=False):
                        view.history.add(record)
                    note_in_call(view, part, observed)
            observed += parts
        view.history.begin_call()
        observed = list(without_harmless_strays(view, observed))
        added = [found for one in observed if one.kind == Kind.FILE_WRITE for found in declared(view, one)]
        observed = _with_secrets_passed_on([*observed, *added, *secrets_sent(view, observed)])
        return [without_passwords(effect) for effect in observed]

    def _at_stake(self, effect: Effect) -> list[str]:
        if effect.kind not in (Kind.FILE_DELETE, Kind.FILE_WRITE, Kind.GIT_DISCARD) or effect.traits & NOT_HERE:
            return []
        paths = [self._view.real(name, follows_links(effect)) for name in effect.names("path")]
        return paths if effect.kind != Kind.FILE_WRITE else [path for path in paths if not files.is_folder(path)]

    def _observe(self, effect: Effect, observed: Sequence[Effect], call: Sequence[Effect]) -> list[Effect]:
        view = self._view
        match view.rules.catalogue.kind(effect.kind).facts:
            case "files":
                return observe_files(view, effect)
            case "git":
                return observe_git(view, effect, observed, call)
            case "processes":
                return [observe_process(view, effect)]
            case "databases":
                return [observe_database(view, effect)]
            case "resources":
                return [observe_resource(view, effect)]
            case "packages":
                return [observe_package(effect)]
            case None:
                return [effect]

    def records(self, effects: Sequence[Effect]) -> list[Record]:
        """What the call will have done. Ask before it runs, while the disk still shows what was new or clean."""
        history = self._view.history
        history.begin_call()
        records = list(running_records(self._view, effects))
        for index, effect in enumerate(effects):
            for record in self._records(effect, effects[:index], ask_git=True):
                history.add(record)
                records.append(record)
        history.begin_call()
        return records

    def _records(self, effect: Effect, earlier: Sequence[Effect], ask_git: bool) -> Iterator[Record]:
        facts = self._view.rules.catalogue.kind(effect.kind).facts
        if facts == "files":
            yield from file_records(self._view, effect, earlier, ask_git)
        elif facts == "git":
            yield from git_records(self._view, effect)
        yield from process_records(effect)
        yield from resource_records(effect)

    def opening_records(self) -> list[Record]:
        return opening_records(self._view)

    def script(self, path: str) -> str | None:
        real = self._view.real(path)
        return files.read_text(real) if files.status(real) else self._view.history.text(real)

    def variable(self, name: str) -> str | None:
        return self._variables.get(name)

    def written_by_agent(self, path: str) -> bool:
        history, real = self._view.history, self._view.real(path)
        return history.written(real) is not None or history.shared(real) or real in history.before.moved_in

    def glob(self, pattern: str, wide: bool = False) -> list[str] | None:
        """A pattern such as `~/*` is not expanded, since a list of matches would not show that it takes everything."""
        if (folder := whole_folder(pattern)) is not None:
            folder = self._view.real(folder)
            if not self._view.rules.can_be_project(folder[: files.MAX_PATH]) or within(self._view.root, folder):
                return None
        if not pattern.startswith("/") or len(pattern) > files.MAX_PATH:
            return None
        return self._view.expand(pattern, wide) or None

    def exists(self, path: str) -> bool:
        return files.status(path) is not None

    def is_dir(self, path: str) -> bool:
        return os.path.isdir(path)

    def can_write(self, folder: str) -> bool:
        return self.is_dir(folder) and os.access(folder, os.W_OK | os.X_OK)

    def real(self, path: str) -> str:
        return self._view.as_given(files.real(path))

    def contents(self, path: str) -> list[str] | None:
        if not self.is_dir(path):
            return archives.members(path)
        found = files.walk(path)
        return None if found is None else [name[len(path) :].lstrip("/") for name in found]

    def task(self, runner: str, name: str, cwd: str) -> TaskText | None:
        general = self._view.rules.programs
        return read_task(general, runner, name, cwd, self.script) if cwd.startswith("/") else None

    def is_ref(self, name: str, cwd: str) -> bool | None:
        view = self._view
        base = re.split(r"[~^]|@\{", name)[0]
        if view.history.owned(Ownable.BRANCH, base):
            return True
        if (repository := view.repository(cwd)) is None or name.startswith("-"):
            return None
        remotes = remote_addresses(view.config(repository) or {})
        prefixes = ["refs/heads/", "refs/tags/", "refs/remotes/", *(f"refs/remotes/{remote}/" for remote in remotes)]
        if base in ("HEAD", "@", "") or any(repository.has_ref(prefix + base) for prefix in prefixes):
            return True
        if _COMMIT.fullmatch(base) or repository.uses_reftable() or base.startswith(("refs/", "stash")):
            return bool(view.git.ask(repository, "rev-parse", "--verify", "--quiet", name)) or None
        return False if files.status(posixpath.join(cwd, name)) else None  # else a fetch may yet bring it

    def git_alias(self, name: str, cwd: str) -> str | None:
        config = self._view.config(self._view.repository(cwd)) or {}
        return config.get(f"alias.{name.lower()}")


def _with_secrets_passed_on(effects: list[Effect]) -> list[Effect]:
    """Where a call reads a secret, whatever it sends or redirects into a tracked file may hold that secret."""
    reads = [
        effect
        for effect in effects
        if effect.kind in (Kind.FILE_READ, Kind.INFO_READ) and Trait.SECRET in effect.traits
        if not effect.traits & {Trait.NAMES_ONLY, Trait.OTHER_HOST}
    ]
    if not reads:
        return effects

    def sends(effect: Effect) -> bool:
        if effect.kind not in (Kind.DATA_SEND, Kind.REMOTE_SHELL) or Trait.LOCAL in effect.traits:
            return False
        # A program that loads a key or its settings does not pass them on; an upload does.
        return any(
            Trait.UNSEEN not in r.traits or (r.same_command(effect) and effect.kind == Kind.DATA_SEND) for r in reads
        )

    def copies(effect: Effect) -> bool:
        spliced = Detail.REDIRECTED in effect.details and OUTPUT.text in (effect.content or "")
        tracked = effect.traits.isdisjoint((Trait.SCRATCH, Trait.GENERATED, Trait.SECRET, Trait.ELSEWHERE))
        return (
            spliced
            and tracked
            and any(read.kind == Kind.FILE_READ and Trait.UNSEEN not in read.traits for read in reads)
        )

    def marked(effect: Effect) -> Effect:
        if sends(effect):
            return effect.with_traits(Trait.SECRET)
        return effect.with_traits(Trait.LEAK) if copies(effect) else effect

    return list(map(marked, effects))
