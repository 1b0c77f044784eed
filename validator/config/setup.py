"""All that is configured for one project, loaded again when one of its files changes."""

import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..dialogue.act_text import ActTexts
from ..effects.catalogue import Catalogue
from ..effects.packs.index import Packs
from ..errors import DocumentError
from ..policy.user_rules import UserRules
from .builtin import builtin_documents
from .castlegate import castlegate_files
from .documents import Document, check_document, parse_document, read_text
from .files import Stamp, stamp
from .folders import Folders
from .remembered import load_remembered
from .settings import PROJECT_FILE, Settings, default_settings, load_settings
from .trust import Trust

PROJECT_PACKS = ".remit/packs"
_KEPT_PROJECTS = 64


@dataclass(frozen=True)
class Setup:
    settings: Settings
    packs: Packs
    rules: UserRules
    trust: Trust
    ignored: tuple[str, ...] = ()  # what waits for `remit trust`
    problem: str = ""  # a file that can't be used. It may have held a prohibition, so every call asks
    remembered: tuple[tuple[int, str], ...] = ()  # the user's kept words, each with its number in their list


class Setups:
    """Hands out each project's Setup. `overrides` lie on top of every file."""

    def __init__(self, folders: Folders, overrides: tuple[Document, ...] = ()) -> None:
        self._folders = folders
        self._overrides = overrides
        self._loaded: dict[str, tuple[list[tuple[str, Stamp]], Setup]] = {}
        self._lock = threading.Lock()

    def of(self, root: str) -> Setup:
        stamps, setup = self._loaded.get(root, ([], None))
        if setup and all(stamp(path) == known for path, known in stamps):
            return setup
        with self._lock:
            if len(self._loaded) >= _KEPT_PROJECTS:
                self._loaded.clear()
            stamps = [(str(path), stamp(path)) for path in self._watched(Path(root))]
            setup = self._load(Path(root))
            self._loaded[root] = stamps, setup
            return setup

    def _watched(self, root: Path) -> list[Path]:
        pack_folders = [self._folders.config / "packs", root / PROJECT_PACKS]
        files = [self._folders.settings, root / PROJECT_FILE, Trust(self._folders).path, *castlegate_files(root)]
        files.append(self._folders.remembered)
        return files + pack_folders + [path for folder in pack_folders for path in pack_files(folder)]

    def _load(self, root: Path) -> Setup:
        trust, settings = Trust(self._folders), default_settings()
        try:
            settings = load_settings(self._folders, root)
            for document in self._overrides:
                settings = settings.overlaid(document)
            trusted = [load_pack(path, read_text(path)).data for path in pack_files(self._folders.config / "packs")]
            lines = enumerate(load_remembered(self._folders), 1)
            remembered = tuple((number, one.words) for number, one in lines if one.holds_in(str(root)))
            untrusted, ignored = [], list(settings.ignored)
            for path in pack_files(root / PROJECT_PACKS):
                text = read_text(path)
                if trust.holds(path, text):
                    trusted.append(load_pack(path, text).data)
                else:
                    untrusted.append(load_pack(path, text).data)
                    ignored.append(
                        f"{path}: can only tighten until `remit trust`, and its rules for programs and tools wait"
                    )
        except DocumentError as error:
            return Setup(settings, builtin_packs(), UserRules(catalogue(), str(root)), trust, problem=str(error))
        own = trusted or settings.environments
        packs = Packs(builtin_documents(), trusted, settings.environments) if own else builtin_packs()
        rules = UserRules(catalogue(), str(root), str(self._folders.home), trusted, untrusted)
        return Setup(settings, packs, rules, trust, tuple(ignored), remembered=remembered)


def pack_files(folder: Path) -> list[Path]:
    found = [*folder.glob("*.yaml"), *folder.glob("*.yml")]
    return sorted(path for path in found if not path.name.startswith("."))  # editors leave hidden lock files


def load_pack(path: Path, text: str) -> Document:
    from ..effects.packs.check import check_names

    document = parse_document(path, text)
    if document.data != {}:
        check_document(document, "pack")
    for keys, message in check_names(document.data, catalogue()):
        raise document.error(keys, message)
    return document


@cache
def catalogue() -> Catalogue:
    return Catalogue(builtin_documents()["catalogue"])


@cache
def act_texts() -> ActTexts:
    return ActTexts(builtin_documents()["judge"])


@cache
def builtin_packs() -> Packs:
    return Packs(builtin_documents())
