"""All that is configured for one project, loaded again when one of its files changes."""

import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from ..dialogue.act_text import ActTexts
from ..effects.catalogue import Catalogue
from ..effects.effect import Effect
from ..effects.packs.index import Packs
from ..errors import DocumentError
from ..policy.user_rules import Pack, UserPolicy, UserRules
from .builtin import builtin_documents
from .castlegate import castlegate_files
from .checkouts import main_checkout
from .documents import Document, check_document, parse_document, read_text
from .files import Stamp, is_unchanged, stamp
from .folders import PROJECT_PACKS, Folders
from .managed import is_managed, read_managed
from .project_packs import ProjectPacks
from .remembered import load_remembered
from .settings import PROJECT_FILE, Settings, default_settings, load_settings, under_management
from .trust import Trust

_ONLY_RULE_ON = {"description", "tiers", "policies"}  # the keys of a pack that leave the reading of a call alone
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
    changes: tuple[str, ...] = ()  # what became of packs that the user had trusted
    managed: UserRules | None = None  # the administrator's ask and deny policies
    managed_packs: Packs | None = None  # to read a call by, where the user's own packs might read it otherwise
    managed_broken: bool = False  # the problem is in a managed file

    def managed_stop(self, effects: Sequence[Effect]) -> UserPolicy | None:
        """The strictest managed policy that stops one of these."""
        found = filter(None, map(self.managed.policy, effects)) if self.managed else ()
        return max(found, key=lambda policy: policy.verdict == "deny", default=None)


class Setups:
    """Hands out each project's Setup. `overrides` lie on top of every file."""

    def __init__(self, folders: Folders, overrides: tuple[Document, ...] = ()) -> None:
        self._folders = folders
        self._overrides = overrides
        self._loaded: dict[str, tuple[list[tuple[str, Stamp]], Setup]] = {}
        self._lock = threading.Lock()

    def of(self, root: str) -> Setup:
        stamps, setup = self._loaded.get(root, ([], None))
        if setup and all(is_unchanged(path, known) for path, known in stamps):
            return setup
        with self._lock:
            if len(self._loaded) >= _KEPT_PROJECTS:
                self._loaded.clear()
            stamps = [(str(path), stamp(path)) for path in self._watched(Path(root))]
            setup = self._load(Path(root))
            self._loaded[root] = stamps, setup
            return setup

    def _watched(self, root: Path) -> list[Path]:
        folders = self._folders
        pack_folders = [folders.config / "packs", root / PROJECT_PACKS]
        files = [folders.settings, folders.remembered, folders.managed, root / PROJECT_FILE, Trust(folders).path]
        if os.path.lexists(folders.managed):
            files.append(folders.managed_settings)
            pack_folders += [folders.managed / "packs"] if os.access(folders.managed, os.X_OK) else []
        packs = [path for folder in pack_folders for path in pack_files(folder)]
        return [*files, *castlegate_files(root), *pack_folders, *packs]

    def _load(self, root: Path) -> Setup:
        """Where a later layer can't be used, the managed one still holds."""
        folders, trust = self._folders, Trust(self._folders, root)
        try:
            settings, managed = under_management(default_settings(), folders), _managed_packs(folders)
        except DocumentError as error:
            return replace(self._setup(root, default_settings(), trust, []), problem=str(error), managed_broken=True)
        floor = self._setup(root, settings, trust, managed)
        stops = UserRules(catalogue(), str(root), str(folders.home), untrusted=managed)
        floor = replace(floor, managed=stops if any(pack.get("policies") for pack in managed) else None)
        try:
            settings = load_settings(folders, root)
            for document in self._overrides:
                settings = under_management(settings.overlaid(document), folders)
            own = [load_pack(path, read_text(path)).data for path in pack_files(folders.config / "packs")]
            lines = list(enumerate(load_remembered(folders), 1))
            project = _project_packs(root / PROJECT_PACKS, trust)
        except DocumentError as error:
            return replace(floor, settings=settings, problem=str(error))
        own += project.trusted
        checkouts = ("", str(root), main_checkout(str(root)))
        rereads = (
            any(pack.keys() - _ONLY_RULE_ON for pack in own) or settings.environments != floor.settings.environments
        )
        return replace(
            self._setup(root, settings, trust, [*managed, *own], project.untrusted),
            ignored=(*settings.ignored, *project.waiting, *project.changes),
            remembered=tuple((number, one.words) for number, one in lines if one.project in checkouts),
            changes=tuple(project.changes),
            managed=floor.managed,
            managed_packs=floor.packs if floor.managed and rereads else None,
        )

    def _setup(
        self, root: Path, settings: Settings, trust: Trust, trusted: Sequence[Pack], untrusted: Sequence[Pack] = ()
    ) -> Setup:
        own = trusted or settings.environments
        packs = Packs(builtin_documents(), trusted, settings.environments) if own else builtin_packs()
        rules = UserRules(catalogue(), str(root), str(self._folders.home), trusted, untrusted, main_checkout(str(root)))
        return Setup(settings, packs, rules, trust)


def _managed_packs(folders: Folders) -> list[Pack]:
    """The reason of each policy says whose it is, since the user can't change it."""
    paths = pack_files(folders.managed / "packs") if is_managed(folders) else []
    packs = [load_pack(path, read_managed(path)).data for path in paths]
    for policy in (policy for pack in packs for policy in pack.get("policies", ())):
        reason = policy.get("reason") or f"the rule {policy['id']} says {policy['verdict']}"
        policy["reason"] = f"{reason} (managed policy)"
    return packs


def _project_packs(folder: Path, trust: Trust) -> ProjectPacks:
    found = ProjectPacks()
    for path in sorted({*pack_files(folder), *trust.packs_in(folder)}):
        text = read_text(path) if os.path.lexists(path) else None
        pack = None if text is None else load_pack(path, text).data
        if text is not None and trust.holds(path, text):
            found.add(path, pack, pack)
        else:
            last = trust.last_text(path)
            found.add(path, pack, None if last is None else load_pack(path, last).data)
    return found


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
