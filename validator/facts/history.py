"""What the agent did in one conversation, folded from its records."""

from ..effects.effect import Effect
from .places import lineage
from .records import (
    Changed,
    Left,
    Made,
    Mark,
    MovedIn,
    OpeningRemotes,
    Ownable,
    Owned,
    Ran,
    Record,
    RemoteChanged,
    ScriptWritten,
    SecretCopied,
    Seen,
    Shared,
    SharedStash,
    Switched,
)


class History:
    """Calls are examined while other threads add to it, so a reader that walks a set or dict takes a copy."""

    def __init__(self) -> None:
        self.made: set[str] = set()
        self.written: dict[str, float] = {}  # made or changed, and when last
        self.shared: set[str] = set()
        self.secrets: set[str] = set()
        self.seen: dict[str, Mark] = {}  # with the mark of what it held
        self.left: dict[str, Mark] = {}  # the same, for what the agent wrote
        self.runs: list[Ran] = []
        self.texts: dict[str, str] = {}
        self.moved_in: set[str] = set()
        self.above_moved_in: set[str] = set()
        self.owned: dict[tuple[Ownable, str], list[float]] = {}
        self.launches: set[float] = set()  # when a call left a process running
        self.shared_stashes: list[float] = []
        self.switches: dict[str, Switched] = {}  # the last one in each checkout
        self.remote_changes: dict[tuple[str, str], RemoteChanged] = {}  # by checkout and remote
        self.opening_remotes: dict[str, tuple[str, ...]] = {}

    def add(self, record: Record) -> None:
        match record:
            case Seen(path, mark):
                self.seen[path] = mark
            case Left(path, mark):
                self.left[path] = mark
            case Ran():
                self.runs.append(record)
            case Made(path, when):
                self.made.add(path)
                self.written[path] = when
                self.left.pop(path, None)
            case Changed(path, when):
                self.written[path] = when
                self.left.pop(path, None)
            case Shared(path):
                self.shared.add(path)
            case MovedIn(path):
                self.moved_in.add(path)
                self.above_moved_in.update(lineage(path))
            case SecretCopied(path):
                self.secrets.add(path)
            case ScriptWritten(path, text):
                self.texts[path] = text
            case Owned(what, name, when):
                self.owned.setdefault((what, name), []).append(when)
                if what is Ownable.PROCESS:
                    self.launches.add(when)
            case SharedStash(when):
                self.shared_stashes.append(when)
            case Switched(checkout):
                self.switches[checkout] = record
            case RemoteChanged(checkout, remote):
                self.remote_changes[checkout, remote] = record
            case OpeningRemotes(git_folder, address_hashes):
                self.opening_remotes.setdefault(git_folder, address_hashes)


class HistorySoFar:
    """The conversation's history together with the earlier effects of the call that is being checked."""

    def __init__(self, history: History) -> None:
        self.before = history
        self.this_call = History()
        self.links: dict[str, str] = {}  # made earlier in the call; afterwards the disk shows them
        self.copies: dict[str, list[Effect]] = {}  # by the file that they copy or move, earlier in the call
        self.read_unresolved: set[str] = set()  # names, such as `$f`, whose file an earlier step of the call reads
        self.moving: int | None = None  # the step that last moved a file
        self._both = (self.this_call, self.before)
        self._added = False

    def add(self, record: Record) -> None:
        """Takes in what an earlier effect of this call will have done."""
        self.this_call.add(record)
        self._added = True

    def begin_call(self) -> None:
        """Forgets what effects of a call have added."""
        self.links.clear()
        self.copies.clear()
        self.read_unresolved.clear()
        self.moving = None
        if self._added:
            self.this_call, self._added = History(), False
            self._both = (self.this_call, self.before)

    def made(self, path: str) -> bool:
        """Whether the agent made the path or a folder above it."""
        return any(not history.made.isdisjoint(lineage(path)) for history in self._both if history.made)

    def written(self, path: str) -> float | None:
        return self.this_call.written.get(path, self.before.written.get(path))

    def shared(self, path: str) -> bool:
        return any(path in history.shared for history in self._both)

    def holds_moved(self, path: str) -> bool:
        """Whether something of the user's was moved to it, above it or below it."""
        return any(
            path in history.above_moved_in or not history.moved_in.isdisjoint(lineage(path))
            for history in self._both
            if history.moved_in
        )

    def moves_into(self, path: str) -> list[str]:
        """The paths at, above or below it to which this call moves the user's work. The disk does not show them."""
        if path not in self.this_call.above_moved_in:
            return [path] if not self.this_call.moved_in.isdisjoint(lineage(path)) else []
        return sorted(name for name in self.this_call.moved_in if path in lineage(name))

    def secret(self, path: str) -> bool:
        return any(path in history.secrets for history in self._both)

    def text(self, path: str) -> str | None:
        return self.this_call.texts.get(path, self.before.texts.get(path)) or None

    def remote_change(self, checkout: str, remote: str) -> RemoteChanged | None:
        key = checkout, remote
        return self.this_call.remote_changes.get(key) or self.before.remote_changes.get(key)

    def owned(self, what: Ownable, name: str) -> list[float]:
        """When the agent made or started it. Empty where it did not."""
        return [when for history in self._both for when in history.owned.get((what, name), ())]
