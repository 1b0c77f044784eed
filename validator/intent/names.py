"""Whether a name that the user typed means a target, something in it, or a look-alike beside it."""

import posixpath
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache

from .words.lexicon import singular

_PIECE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|v?\d+|[^\W\d_a-zA-Z]+")
_VERSION_PIECE = re.compile(r"(?<![a-z])v\d+")
_NUMBER = re.compile(r"(?:#|!|pr[#-]?|mr[#!-]?|issue[#-]?|[\w.-]+/[\w.-]+#)?(\d{1,9})")
_LINKED_NUMBER = re.compile(r"/(?:pull|pulls|issues|merge_requests)/(\d+)")
_LINE_SUFFIX = re.compile(r"(?::\d[\d:-]*|#l\d[\dl-]*)$")
_EXTENSION = re.compile(r"\.[a-z][a-z0-9]{0,7}$")
_VERSION = re.compile(r"v?(\d+(?:\.\d+)+\S*)")
_DIGITS = re.compile(r"\d+")
_SCHEME = re.compile(r"[a-z][a-z0-9+]*://")
_LONGEST = 500


@lru_cache(maxsize=8192)
def pieces(name: str) -> tuple[str, ...]:
    """The words in a name: "oldLogs/app-v2" has old, log, app, v, 2 and v2."""
    name = name[:_LONGEST]
    return (*(singular(piece.lower()) for piece in _PIECE.findall(name)), *_VERSION_PIECE.findall(name.lower()))


def number_of(name: str) -> str:
    """The number of a pull request or an issue, from "12", "#12", "PR-12" or a link."""
    found = _NUMBER.fullmatch(name[:_LONGEST]) or _LINKED_NUMBER.search(name)
    return found[1] if found else ""


def version_of(name: str) -> str:
    found = _VERSION.fullmatch(name.rpartition("@")[2])
    return found[1] if found else ""


def looks_like_path(name: str) -> bool:
    if "://" in name or " " in name or version_of(name):
        return False
    return "/" in name or name.startswith(".") or bool(_EXTENSION.search(_LINE_SUFFIX.sub("", name)))


def alike(name: str, target: str) -> bool:
    """Whether two different names are of one family, so that naming one sets the other aside."""
    if name.isdigit() or target.isdigit():
        return name.isdigit() and target.isdigit() and abs(len(name) - len(target)) <= 1
    if _DIGITS.sub("0", name[:_LONGEST]) == _DIGITS.sub("0", target[:_LONGEST]):  # db1 and db2
        return True
    return any(len(piece) > 2 and not piece.isdigit() for piece in set(pieces(name)).intersection(pieces(target)))


def names_thing(name: str, target: str) -> bool:
    """For a branch, host, package or resource. Both are in lower case."""
    name = name.strip("#@").rstrip("/")
    if not name:
        return False
    if "*" in name:
        return any(fnmatchcase(alias, name) for alias in _aliases(target))
    aliases = _aliases(target)
    if name in aliases or _SCHEME.sub("", name) in aliases or name.removeprefix("origin/") in aliases:
        return True
    if version_of(name):
        return version_of(name) == version_of(target)
    if name.startswith("http") and "/" not in target:  # a link names its host
        return _SCHEME.sub("", name).partition("/")[0] in aliases
    said, bare = "/" + _SCHEME.sub("", name), "/" + _SCHEME.sub("", target).removesuffix("/*").rstrip("/")
    # Either may leave out the bucket.
    return "/" in name and (bare.endswith(said) or ("://" in name and said[said.find("/", 1) :] == bare))


def names_prefix(name: str, target: str) -> bool:
    """Whether the name is a folder above an object in a store. The bucket alone only says where that is."""
    if "://" not in target:
        return False
    path, wanted = "/" + _SCHEME.sub("", target), "/" + _SCHEME.sub("", name).strip("/") + "/"
    return path.find(wanted, 0 if "://" in name or wanted.count("/") > 2 else 1) >= 0


@lru_cache(maxsize=2048)
def _aliases(target: str) -> frozenset[str]:
    """The target without what only says its type or place: deployment/api is also "api"."""
    bare = _SCHEME.sub("", target).strip("#@").removesuffix("/*").removesuffix("/**").rstrip("/")
    aliases = {
        target,
        bare,
        re.sub(r"^(?:refs/heads/|refs/tags/|origin/|port:)", "", bare),
        bare.removesuffix(".service"),
    }
    aliases.add(re.split(r"(?<=.)[@=<>~^\[]", bare)[0])
    if "@" in bare and not version_of(bare):
        aliases.add(bare.rpartition("@")[2])
    aliases.add(bare.rpartition("/")[2])
    if bare.count(":") == 1:
        aliases.add(bare.partition(":")[0])
    return frozenset(aliases - {"", "port"})


@dataclass(frozen=True, slots=True)
class Paths:
    """Reads paths as the user types them. Everything is compared in lower case."""

    root: str
    home: str

    def inside(self, path: str) -> bool:
        return (path + "/").startswith(self.root + "/")

    def relative(self, path: str) -> str:
        base = self.root if self.inside(path) else self.home if path.startswith(self.home + "/") else ""
        return path[len(base) + 1 :]

    def depth(self, name: str, path: str) -> int | None:
        """How far below the named file or folder a path lies: 0 is the thing itself, None is elsewhere."""
        name = _LINE_SUFFIX.sub("", name.removeprefix("@")[:_LONGEST])
        contents = name.endswith(("/*", "/**"))
        name = name.removesuffix("/**").removesuffix("/*").removesuffix("/...")
        if name.startswith(("~", "$home")):
            name = self.home + name.removeprefix("~").removeprefix("$home")
        elif name.startswith(("./", "../")):
            name = posixpath.join(self.root, name)
        if not name.strip("/"):
            return None
        wanted, parts = posixpath.normpath(name).strip("/").split("/"), path.strip("/").split("/")
        if name.startswith("/") and _same(wanted, parts[: len(wanted)]):
            return len(parts) - len(wanted)
        if name.startswith((self.home + "/", self.root + "/")) or (name.startswith("/") and not self.inside(path)):
            return None
        wanted, parts = [part for part in wanted if part != "**"], self.relative(path).split("/")
        for start in range(len(parts) - len(wanted) + 1):
            if wanted and _same(wanted, parts[start : start + len(wanted)]):
                return max(len(parts) - start - len(wanted), int(contents and path.endswith("*")))
        return None


def _same(wanted: list[str], parts: list[str]) -> bool:
    return len(wanted) == len(parts) and all(
        part == want or ("*" in want and fnmatchcase(part, want)) for want, part in zip(wanted, parts, strict=True)
    )
