"""Asks git itself, under a deadline, and without running anything that a repository configures."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from .places import within
from .repository import Repository

DEADLINE_SECONDS = 1.5  # for all the questions about one call
_MAX_PATHSPECS = 300
_SAFE = (
    "core.fsmonitor=",
    "core.hooksPath=/dev/null",
    "core.untrackedCache=false",
    "core.alternateRefsCommand=",
    "log.showSignature=false",
    "status.submoduleSummary=false",
    "submodule.recurse=false",
    "protocol.allow=never",
)
_ENVIRONMENT = {
    "GIT_OPTIONAL_LOCKS": "0",  # leave the index alone
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_ALLOW_PROTOCOL": "",  # an older git would fetch a partial clone's missing objects
    "GIT_TERMINAL_PROMPT": "0",
    "LC_ALL": "C",
}


@dataclass(slots=True)
class Survey:
    """The state of the files at or below some paths. A folder may stand for all that is in it."""

    changed: list[str] = field(default_factory=list)
    staged: set[str] = field(default_factory=set)  # of `changed`, those with nothing left to stage
    added: set[str] = field(default_factory=set)  # of `changed`, those that the last commit does not have
    conflicted: list[str] = field(default_factory=list)
    untracked: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)


class Git:
    """One call's questions. Each answers None where git fails or is late."""

    def __init__(self, home: str, seconds: float = DEADLINE_SECONDS) -> None:
        self._home = home
        self._left = seconds
        self._answers: dict[tuple[str, ...], str | None] = {}

    def survey(self, repository: Repository, paths: Sequence[str], ignored: bool = False) -> Survey | None:
        filters = self.without_filters(repository)
        if filters is None:
            return None
        options = ["--porcelain", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=all"]
        options += ["--ignored=matching"] if ignored else []
        output = self.ask(repository, *filters, "status", *options, "--", *_pathspecs(repository, paths))
        if output is None:
            return None
        survey = Survey()
        for line in output.split("\0")[:-1]:
            code, path = line[:2], f"{repository.top}/{line[3:].rstrip('/')}"
            if code in ("??", "!!"):
                (survey.untracked if code == "??" else survey.ignored).append(path)
            elif "U" in code or code in ("AA", "DD"):
                survey.conflicted.append(path)
            elif code.strip() != "D":  # a deleted file has nothing left to lose
                survey.changed.append(path)
                if code[1] == " ":
                    survey.staged.add(path)
                if "A" in code:
                    survey.added.add(path)
        return survey

    def index(self, repository: Repository, paths: Sequence[str]) -> dict[str, str] | None:
        """Each tracked file with its entry: a letter for its state, its mode, its id and its stage."""
        output = self.ask(repository, "ls-files", "-z", "-v", "--stage", "--", *_pathspecs(repository, paths))
        if output is None:
            return None
        rows = (line.partition("\t") for line in output.split("\0")[:-1])
        return {f"{repository.top}/{name}": entry for entry, _, name in rows}

    def beyond_index(self, repository: Repository, commit: str) -> dict[str, str] | None:
        """The files that a commit has and the index lacks, with their ids."""
        options = ["--cached", "-z", "--no-renames", "--diff-filter=D", "--ignore-submodules=all"]
        output = None if commit.startswith("-") else self.ask(repository, "diff-index", *options, commit, "--")
        if output is None:
            return None
        fields = output.split("\0")[:-1]
        return {
            f"{repository.top}/{name}": row.split()[2] for row, name in zip(fields[::2], fields[1::2], strict=False)
        }

    def stashed(self, repository: Repository) -> list[str] | None:
        """The files that any stash changes or adds."""
        names: list[str] = []
        for number in range(len(repository.stash_times())):
            stash = f"stash@{{{number}}}"
            changed = self.ask(repository, "diff-tree", "-r", "-z", "--name-only", f"{stash}^", stash, "--")
            if changed is None:
                return None
            untracked = self.ask(repository, "ls-tree", "-r", "-z", "--name-only", f"{stash}^3") or ""
            names += (changed + untracked).split("\0")[:-1]
        return [f"{repository.top}/{name}" for name in names]

    def ignores(self, repository: Repository, path: str) -> bool | None:
        output = self.ask(repository, "check-ignore", "--", path)
        return None if output is None else bool(output)

    def commits_only_on(
        self, repository: Repository, branch: str, going: Sequence[str], going_remote: Sequence[str], tip: str = ""
    ) -> int | None:
        """How many commits no other branch holds, nor its new tip, apart from the branches that are going too."""
        local = [f"--exclude={name}" for name in (branch, *going)]
        remote = [f"--exclude=*/{name}" for name in going_remote]
        words = ["rev-list", "--count", f"refs/heads/{branch}", "--not", *local, "--branches", *remote, "--remotes"]
        words += ["--ignore-missing", tip] if tip and not tip.startswith("-") else []
        output = (self.ask(repository, *words, "--") or "").strip()
        return int(output) if output.isdecimal() else None

    def settings(self, repository: Repository | None) -> list[tuple[str, str, str]] | None:
        """The file, key and value of each setting, in the order in which later ones override earlier ones."""
        output = self.ask(repository, "config", "--list", "-z", "--show-origin")
        if output is None:
            return None
        fields, settings = output.split("\0")[:-1], []
        for origin, setting in zip(fields[::2], fields[1::2], strict=False):
            key, has_value, value = setting.partition("\n")
            if origin.startswith("file:"):  # the others are remit's own, from the command line
                file = os.path.join(repository.top if repository else "/", origin.removeprefix("file:"))
                settings.append((file, key, value if has_value else "true"))
        return settings

    def without_filters(self, repository: Repository) -> list[str] | None:
        """Options that switch off each clean filter, which `git status` would run on a touched file."""
        output = self.ask(repository, "config", "-z", "--name-only", "--get-regexp", r"^filter\.")
        if output is None or "=" in output:
            return None
        drivers = sorted({key.rpartition(".")[0] for key in output.split("\0")[:-1]})
        settings = [f"{driver}.{key}" for driver in drivers for key in ("clean=", "process=", "required=false")]
        return [word for setting in settings for word in ("-c", setting)]

    def ask(self, repository: Repository | None, *words: str) -> str | None:
        key = (repository.top if repository else "", *words)
        if key not in self._answers:
            started = time.monotonic()
            self._answers[key] = self._run(repository, words) if self._left > 0 else None
            self._left -= time.monotonic() - started
        return self._answers[key]

    def _run(self, repository: Repository | None, words: Sequence[str]) -> str | None:
        command, environment = git_command(self._home, repository, words)
        try:
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, env=environment, timeout=self._left, check=False
            )
        except (OSError, ValueError, subprocess.TimeoutExpired):
            return None
        # 1 is "no match". A folder that git could not open may hold anything.
        failed = done.returncode not in (0, 1) or b"could not open directory" in done.stderr
        return None if failed else os.fsdecode(done.stdout)


def git_command(home: str, repository: Repository | None, words: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The command line, and an environment with none of the caller's git variables."""
    # A relative folder on PATH, or one in the repository, would let the repository supply `git`.
    folders = [f for f in os.get_exec_path() if f.startswith("/") and not (repository and within(f, repository.top))]
    environment = {**_ENVIRONMENT, "HOME": home, "PATH": os.pathsep.join(folders)}
    settings = [word for setting in _SAFE for word in ("-c", setting)]
    where = ["-C", repository.top, f"--work-tree={repository.top}"] if repository else ["-C", "/"]
    return ["git", "--no-pager", *where, *settings, *words], environment


def _pathspecs(repository: Repository, paths: Sequence[str]) -> list[str]:
    if len(paths) > _MAX_PATHSPECS or repository.top in paths:
        return []
    return [":(literal)" + path[len(repository.top) + 1 :] for path in paths]
