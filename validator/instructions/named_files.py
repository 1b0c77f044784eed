"""The files that an object names: "anything under `vendor/`", "existing migrations"."""

import re
from dataclasses import dataclass, replace

from .markdown import Page
from .wording import SPAN, Wording

_SPAN = re.compile(SPAN)
_PATH = re.compile(r"[\w.~/*@+\[\]$-]+|(?:\.{0,2}|~)/[\w.~/* -]+")
_PLACEHOLDER = re.compile(r"<[^<>]*>|\{[^{},]*\}")
_CHOICE = re.compile(r"\{([^{}]*,[^{}]*)\}")
_LIBRARY = re.compile(r"[A-Z][a-z]+\.js")


@dataclass(frozen=True, slots=True)
class NamedFiles:
    what: str
    patterns: tuple[str, ...]  # as `Paths.depth` reads them
    existing: bool = False
    by_hand: bool = False
    noun: str = ""
    only: tuple[str, ...] = ()  # the classes of verbs with which the words mean files

    @property
    def is_exact(self) -> bool:
        return not any("*" in pattern for pattern in self.patterns)


def files_named(
    wording: Wording, page: Page, thing: str, in_subfolder: bool, surely: bool = False
) -> NamedFiles | None:
    """`thing` has no determiners. `surely`: the verb takes nothing but files, so any span names one."""
    if in_subfolder and wording.of("files", "this-folder").match(thing):
        return NamedFiles("this folder", ("./",))
    if named := _by_name(wording, page, thing, surely):
        return named
    if (suffix := wording.of("files", "by-suffix").match(thing)) and _PATH.fullmatch(end := page.bare(suffix["end"])):
        return NamedFiles(name := "*" + end.lstrip("*"), (name.lower(),))
    if typed := wording.of("files", "by-type").match(thing):
        return NamedFiles(name := f"*.{typed['type'].lower()}", (name,))
    for row in wording.document["files"]["places"]:
        if wording.pattern(rf"(?:all )?(?:{row['said']})").fullmatch(page.bare(thing)):
            flags = row.get("existing", False), row.get("by-hand", False)
            return NamedFiles(row["what"], tuple(row["names"]), *flags, row.get("noun", ""), tuple(row.get("only", ())))
    return None


def folder_holding(wording: Wording, page: Page, thing: str) -> NamedFiles | None:
    """The folder that words describe by its contents: "the raw data in `data/raw/`"."""
    found = wording.of("files", "held-in").match(thing)
    if not found or not wording.of("files", "whole-files").search(found["what"]):
        return None
    if wording.of("files", "no-kinds").search(found["what"]) or wording.of("clauses", "narrowing").match(thing):
        return None
    folder = page.bare(found["folder"])
    if "." in folder.rstrip("*").rpartition("/")[2][1:] or wording.of("files", "all-the-code").fullmatch(folder):
        return None
    named = _by_name(wording, page, found["folder"], False)
    return named and replace(named, existing=bool(wording.of("files", "existing").search(found["what"])))


def _by_name(wording: Wording, page: Page, thing: str, surely: bool) -> NamedFiles | None:
    found = wording.of("files", "named").match(thing)
    if not found:
        return None
    described = found["noun"] and _SPAN.fullmatch(found["name"]) and not wording.of("files", "no-kinds").search(thing)
    if not (described or wording.of("files", "kinds").match(found["kind"])):
        return None
    name, noun, quoted = page.bare(found["name"]), (found["noun"] or "").lower(), _SPAN.fullmatch(found["name"])
    choice = _CHOICE.search(name)
    names = [name.replace(choice[0], one.strip()) for one in choice[1].split(",")] if choice else [name]
    names = [_PLACEHOLDER.sub("*", one).lower() for one in names]
    if not all(map(_PATH.fullmatch, names)) or not name.strip("*./") or (not quoted and _LIBRARY.fullmatch(name)):
        return None
    a_folder = wording.of("files", "a-folder").match(noun) and not wording.of("files", "no-name").fullmatch(name)
    if not (
        a_folder or (quoted and (found["inside"] or noun or surely)) or _is_a_path(wording, names[0], bool(quoted))
    ):
        return None
    endings = wording.words("files", "endings")
    if names[0][0] == "." and names[0][1:] in endings:
        names = ["*" + one for one in names]  # "`.md` files"
    elif wording.of("files", "several").fullmatch(noun) and names[0][0] == ".":
        names += [names[0] + ".*", "*" + names[0]]  # "`.env` files"
    elif wording.of("files", "top-level").search(thing) and not names[0].startswith(("/", "./", "~")):
        names = ["./" + one for one in names]
    return NamedFiles(name, tuple(names), existing=bool(wording.of("files", "existing").search(found["kind"])))


def _is_a_path(wording: Wording, name: str, quoted: bool) -> bool:
    """Not so `process.env`, `@scope/package` or "CI/CD"."""
    if name.startswith("@") or "://" in name:
        return False
    if (
        name.endswith(("/", "/*", "/**"))
        or name.startswith(("./", "../", "~/", "*."))
        or (quoted and ("/" in name or "*" in name))
    ):
        return True
    if name.startswith(".") or ("." in name and name.rpartition(".")[2] in wording.words("files", "endings")):
        return True
    return name in wording.words("files", "known") and (quoted or "_" in name or name.endswith("file"))
