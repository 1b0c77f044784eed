"""Turns words into typed targets, and carries a selector's targets through pipes and substitutions."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, cast
from urllib.parse import unquote

from ..shell.scope import OUTPUT, Scope, Word
from .disk import Disk
from .effect import Target, TargetType
from .names import Detail, Trait

_NO_FILE = re.compile(r"/dev/(?:null|zero|full|std(?:in|out|err)|tty|u?random|fd/\d+|clipboard)|/proc/self/fd/\d+")
_HOST = re.compile(r"(?:[a-z][\w+.:-]{0,30}://)?(?:[^/?#\s]*@)?(\[[^\]]*\]|[^/:?#\s]*)", re.IGNORECASE)
_LOOPBACK = re.compile(r"(?:[\w.-]+\.)?localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[?::1?\]?|host\.docker\.internal")
_PRODUCTION = re.compile(r"(?<![a-z])(?<!non-)(?<!non_)(?<!pre-)(?<!pre_)(?:prod|production|prd)(?![a-z])", re.I)
_SETTING = re.compile(r"(?:\w+_)?(?:ENV|STAGE|URL|URI|DSN|HOST|PROFILE|SETTINGS_MODULE)|KUBECONFIG")
_DATABASE = re.compile(r"(?:\w+_)?(?:DATABASE|DB|MONGO(?:DB)?|REDIS|POSTGRES|MYSQL)_(?:URL|URI|DSN|HOST)|PGHOST")
_PORT = re.compile(r"(?<![\d.])\d{1,5}(?![\d.])")
_NUMBER = re.compile(r"[#!]?(\d+)|https?://.{1,300}?/(?:pulls?|issues|merge_requests)/(\d+)\b.*")
_VERSION = re.compile(r"(?<=[\w\]])(?:@|[=<>~!]=|[<>\[;]|=(?=\d))")
_URL = re.compile(r"[a-z][a-z0-9+.-]{1,20}://", re.IGNORECASE)
_SELECTED_AS_FILES = frozenset({Trait.FILTERED, Trait.RECURSIVE})


class OutputOrigin(NamedTuple):
    """What is known of a command's output."""

    targets: tuple[Target, ...] = ()  # what it stands for
    traits: frozenset[str] = frozenset()
    fetched: tuple[Target, ...] | None = None  # it was downloaded from these hosts
    file: Word | None = None  # it is the text of this file
    edits: tuple[tuple[str, str], ...] = ()  # after these replacements in it
    reads: tuple[int, ...] = ()  # the numbers of the effects whose file or secret it shows


NO_ORIGIN = OutputOrigin()


def origin(word: Word | None) -> OutputOrigin:
    return cast(OutputOrigin, word.origin) if word and word.origin else NO_ORIGIN


def selection(targets: Iterable[Target], traits: Iterable[str] = ()) -> Word:
    return OUTPUT._replace(origin=OutputOrigin(tuple(targets), frozenset(traits)))


def is_url(text: str) -> bool:
    return bool(_URL.match(text))


def is_no_file(path: str) -> bool:
    return path.startswith(("/dev/", "/proc/")) and bool(_NO_FILE.fullmatch(path))


def is_loopback(host: str) -> bool:
    return bool(_LOOPBACK.fullmatch(host))


def set_for_production(scope: Scope) -> bool:
    """Whether a variable points at production, whatever program reads it: `DATABASE_URL=$PROD_URL`."""
    return _says_production(scope, _SETTING)


def connects_to_production(scope: Scope) -> bool:
    return _says_production(scope, _DATABASE)


def _says_production(scope: Scope, names: re.Pattern[str]) -> bool:
    values = (scope.value(name) for name in scope.exported if names.fullmatch(name))
    return any(value and _PRODUCTION.search(value.text) for value in values)


@dataclass(slots=True)
class EffectDraft:
    """The targets and traits that are gathered for an effect before it is emitted."""

    targets: list[Target] = field(default_factory=list)
    traits: set[str] = field(default_factory=set)
    files: list[Word] = field(default_factory=list)  # file:// URLs that stood where a host was expected
    by_name: bool = False  # a selector picked processes by their name

    def copy(self) -> "EffectDraft":
        return EffectDraft(list(self.targets), set(self.traits), list(self.files), self.by_name)

    def add(self, type: str, words: Iterable[Word], scope: Scope, disk: Disk | None) -> "EffectDraft":
        """`disk` is None where paths are not this machine's."""
        for word in words:
            if not word.text or (not word.known and self._add_selected(type, word)):
                continue
            if type == "path":
                self.targets += paths(word, scope, disk)
                if word.text.endswith(("/", "/.")):
                    self.traits.add(Detail.ENTERS)
            elif type == "host" and word.text.lower().startswith("file:"):
                self.files.append(
                    word._replace(text="/" + unquote(word.text[5:]).removeprefix("//localhost").lstrip("/"))
                )
            else:
                self.targets += _named(type, word)
                if type == "process" and word.text.startswith("%"):
                    self.traits.add(Trait.OWN)
        return self

    def _add_selected(self, type: str, word: Word) -> bool:
        selected = origin(word)
        family = ("path",) if type == "path" else ("process", "resource", "branch", "package", "number")
        targets = [target for target in selected.targets if target.type in family]
        if type in ("host", "context", "remote", "program") or not (targets or (selected.traits and type != "path")):
            return False
        before, placeholder, after = word.text.partition(OUTPUT.text)
        if type == "path" and (before not in ("", "./") or not placeholder or ".." in after or "$" in after):
            return False
        self.targets += [
            Target(target.type, target.name + after.rstrip("/"), target.resolved) if type == "path" else target
            for target in targets
        ]
        self.traits |= selected.traits if type == "path" else selected.traits - _SELECTED_AS_FILES
        named = (not t.name.startswith(("port:", "$", "%")) and not t.name.isdecimal() for t in targets)
        self.by_name |= type == "process" and any(named)
        return True

    def implied_traits(self) -> set[str]:
        """Its traits, with those that the names of its targets show."""
        traits = set(self.traits)
        named = [target for target in self.targets if target.type in ("context", "host", "resource")]
        if any(_PRODUCTION.search(target.name) for target in named):
            traits.add(Trait.PRODUCTION)
        hosts = [target for target in named if target.type == "host"]
        if hosts and all(is_loopback(host.name) for host in hosts):
            traits.add(Trait.LOCAL)
        return traits


def paths(word: Word, scope: Scope, disk: Disk | None) -> list[Target]:
    if word.text == "-":
        return []
    path = scope.path(word)
    if is_no_file(path.text):
        return []
    if disk is None or not path.known:
        maybe = tuple(scope.path(Word(text, "$" not in text)).text for text in word.maybe) if disk and scope.cwd else ()
        return [Target("path", path.text, path.known, maybe=maybe)]
    name = _past_links(word.text, scope.cwd, disk) or path.text
    matches = disk.glob(name, scope.globs_widely) if path.pattern or "*" in scope.cwd else None
    return [Target("path", one, pattern=name if matches else "") for one in matches or [name]]


def _past_links(text: str, cwd: str, disk: Disk) -> str | None:
    """To a program, `link/..` is the folder above where the link leads. None where that makes no difference."""
    above, dots, rest = f"/{posixpath.join(cwd, text).lstrip('/')}/".rpartition("/../")
    if not dots or (real := disk.real(above + "/..")) == disk.real(posixpath.normpath(above + "/..")):
        return None
    return posixpath.normpath(posixpath.join(real, rest))


def _named(type: str, word: Word) -> list[Target]:
    text = word.text
    if type == "port":
        ports = _PORT.findall(text.rpartition(":")[2])
        return [Target("process", "port:" + port, word.known) for port in ports or [text.rpartition(":")[2]]]
    if type == "host":
        found = _HOST.match(text.replace("\\", "/"))
        text = (found[1] if found and text != "::1" else "") or "localhost"  # no host: a socket, or `:3000`
        text = text if "$" in text else text.lower()
    elif type == "number" and (found := _NUMBER.fullmatch(text)):
        text = found[1] or found[2]
    elif type == "package" and not is_url(text):
        text = _VERSION.split(text.partition(" @")[0], 1)[0]
    return [Target(cast(TargetType, type), text, word.known or "$" not in text)]
