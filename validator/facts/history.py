"""What the agent did in one conversation, folded from its stored deeds.

| Kind | Name | Detail |
|---|---|---|
| made | a path that was not there | when, in seconds |
| changed | a file that held no unsaved work of the user's | when |
| shared | a file that the agent changed on top of the user's unsaved work | |
| moved-in | where the agent moved something of the user's | |
| secret | where the agent copied or moved a secret file | |
| seen | a file that the agent read | |
| text | a script that the agent wrote whole | its text |
| own | `branch:`, `stash:`, `merge:`, `process:`, `resource:` or `database:`, and a name | when |
| switched | a checkout | the stamp of its HEAD before the switch, and the branch |
| remote | a checkout, and the name of a remote | `changed` by the agent, or `pushed` to since |
| remotes | a repository's git folder | hashes of its remotes' addresses when the conversation began |
"""

from .deed import Deed
from .places import lineage


class History:
    def __init__(self) -> None:
        self.made: set[str] = set()
        self.written: dict[str, float] = {}  # made or changed, and when last
        self.shared: set[str] = set()
        self.secrets: set[str] = set()
        self.seen: set[str] = set()
        self.texts: dict[str, str] = {}
        self.own: dict[str, list[float]] = {}
        self.launches: set[float] = set()
        self.switched: dict[str, str] = {}
        self.remotes: dict[str, list[str]] = {}
        self.remote: dict[str, str] = {}
        self.moved_in: set[str] = set()
        self.above_moved_in: set[str] = set()

    def add(self, deed: Deed) -> None:
        """A kind from a later version is passed over, which can only make remit stricter."""
        match deed.kind:
            case "made" | "changed":
                self.written[deed.name] = _seconds(deed.detail)
                if deed.kind == "made":
                    self.made.add(deed.name)
            case "shared":
                self.shared.add(deed.name)
            case "moved-in":
                self.moved_in.add(deed.name)
                self.above_moved_in.update(lineage(deed.name))
            case "secret":
                self.secrets.add(deed.name)
            case "seen":
                self.seen.add(deed.name)
            case "text":
                self.texts[deed.name] = deed.detail
            case "own":
                self.own.setdefault(deed.name, []).append(_seconds(deed.detail))
                if deed.name.startswith("process:"):
                    self.launches.add(_seconds(deed.detail))
            case "switched":
                self.switched[deed.name] = deed.detail
            case "remote":
                self.remote[deed.name] = deed.detail
            case "remotes":
                self.remotes.setdefault(deed.name, deed.detail.split())


class Past:
    """The conversation's history together with the earlier effects of the call in hand."""

    def __init__(self, history: History) -> None:
        self.before = history
        self.begin_call()

    def begin_call(self) -> None:
        self.now = History()
        self.links: dict[str, str] = {}  # made earlier in the call; afterwards the disk shows them
        self._both = (self.now, self.before)

    def made(self, path: str) -> bool:
        """The path or a folder above it."""
        return any(not history.made.isdisjoint(lineage(path)) for history in self._both if history.made)

    def written(self, path: str) -> float | None:
        return self.now.written.get(path, self.before.written.get(path))

    def shared(self, path: str) -> bool:
        return any(path in history.shared for history in self._both)

    def holds_moved(self, path: str) -> bool:
        """Whether something of the user's was moved to it, above it or below it."""
        return any(
            path in history.above_moved_in or not history.moved_in.isdisjoint(lineage(path))
            for history in self._both
            if history.moved_in
        )

    def secret(self, path: str) -> bool:
        return any(path in history.secrets for history in self._both)

    def seen(self, path: str) -> bool:
        return any(path in h.seen or path in h.written or path in h.shared for h in self._both)

    def text(self, path: str) -> str | None:
        return self.now.texts.get(path, self.before.texts.get(path)) or None

    def remote(self, name: str) -> str | None:
        return self.now.remote.get(name, self.before.remote.get(name))

    def own(self, kind: str, name: str) -> list[float]:
        """When the agent made or started it. Empty where it did not."""
        return [when for history in self._both for when in history.own.get(f"{kind}:{name}", ())]


def _seconds(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return 0.0
