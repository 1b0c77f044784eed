"""What a negated or limited phrase forbids. Most forbid nothing that a tool call could show."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field, replace

from ..effects.names import Kind
from .bans import Ban
from .grammar.phrases import Phrase
from .names import looks_like_path
from .orders import head_nouns, is_content
from .words.acts import Acts, BanRule, fits
from .words.lexicon import NOTHING, Term

_WHERE = frozenset({"default-branch", "production", "staging"})
_FILES = frozenset({"file", "folder"})
_WORK = _FILES | {"changes", "code", "repo"}


@dataclass(slots=True)
class _Object:
    """The words of an object, sorted."""

    names: list[str] = field(default_factory=list)
    places: frozenset[str] = NOTHING  # kinds of file: tests, migrations
    unknown: bool = False  # it also speaks of something that is no file or name: "the public API"

    def __bool__(self) -> bool:
        return bool(self.names or self.places)


def bans_of(acts: Acts, phrase: Phrase) -> Iterator[Ban]:
    if phrase.verb.ban:
        yield _ban(acts.bans[phrase.verb.ban], phrase)
    elif "alter" in phrase.verb.verbs and (scope := _scope_by_exception(acts, phrase)):
        yield scope
    elif not phrase.has("else"):
        verbs, marks = phrase.verb.verbs | {"any"}, phrase.marks()
        nouns = NOTHING.union(*(term.nouns for term in phrase.object()))
        for rule in acts.bans_with(verbs):
            if rule.marks <= marks and fits(rule.said, verbs, nouns):
                ban = _fitted(acts, rule, phrase) if not phrase.rest or phrase.command else None
                if ban or rule.kinds <= acts.groups["git-writes"]:
                    yield ban or replace(_ban(rule, phrase), unsure=True)
                    return


def scope_of(acts: Acts, phrase: Phrase) -> Ban | None:
    """A limit on where changes may go: "only touch docs/", "stay in src/api"."""
    verbs, about_changes = phrase.verb.verbs, "changes" in head_nouns(phrase.direct)
    confines = "confine" in verbs and (about_changes or "keep" not in verbs)
    limits = phrase.has("only") and ("edit" in verbs or ("create" in verbs and about_changes))
    if not (confines or limits) or phrase.conditional or phrase.hedged or phrase.rest:
        return None
    scope = _scope(acts, phrase, phrase.object())
    if scope is None or (not scope.spared and "touch" not in verbs):
        return None
    scope.for_request = not (confines or "alter" in verbs or phrase.lasting)
    return scope


def exception_of(acts: Acts, phrase: Phrase) -> list[Ban]:
    """A ban on the files that an order leaves out: "edit anything but tests/", "fix the code, not the tests"."""
    found = _sort(acts, phrase.spared, _FILES)
    whole = all(term.nouns & _WORK for term in phrase.object() if is_content(term))
    if not (whole and found) or found.unknown or not all(map(looks_like_path, found.names)):
        return []
    bounded = not any("unbounded" in term.hints for term in phrase.direct) and bool(phrase.direct)
    return [Ban(acts.bans["edits"], phrase.text, names=tuple(found.names), places=found.places, for_request=bounded)]


def _scope_by_exception(acts: Acts, phrase: Phrase) -> Ban | None:
    """A ban on everything but one place is a scope: "don't touch anything outside docs/"."""
    particular = any(is_content(term) and not term.nouns & _WORK for term in (*phrase.direct, *phrase.place))
    return None if particular else _scope(acts, phrase, phrase.spared)


def _scope(acts: Acts, phrase: Phrase, terms: list[Term]) -> Ban | None:
    found = _sort(acts, terms, _WORK)
    paths = "folder" in head_nouns(terms) or all(map(looks_like_path, found.names))
    if not found or found.unknown or not paths:
        return None
    rule = acts.bans["edits"]
    return Ban(
        rule, phrase.text, spared=found.names, places_spared=set(found.places), scope=True, lasting=phrase.lasting
    )


def _fitted(acts: Acts, rule: BanRule, phrase: Phrase) -> Ban | None:
    direct, around = _unstressed(phrase.direct), _unstressed([*phrase.place, *phrase.toward])
    if rule.id == "commands":
        return _command_ban(rule, phrase)
    if rule.id == "runs" and not (len(phrase.object()) == 1 and "unbounded" in phrase.object()[0].hints):
        return None
    on_files = rule.names and not rule.kinds.isdisjoint((Kind.FILE_WRITE, Kind.FILE_DELETE, Kind.FILE_READ))
    known = rule.nouns | _FILES if on_files else rule.nouns
    near = _sort(acts, direct, known, rule.marks, on_files, bare_word="touch" in phrase.verb.verbs)
    far = _sort(acts, around, known | {"repo"}, rule.marks, on_files, bare_word=bool(on_files) or rule.id == "push")
    spared = _sort(acts, phrase.spared, known, on_files=on_files)
    if spared.unknown or ((near.unknown or far.unknown) and (not near.names or "part" in head_nouns(direct))):
        return None
    found = near if near.names or (near.places and not far.names) else far
    where = _WHERE.intersection(mark for term in (*direct, *around) for mark in term.marks)
    if found and not rule.names:
        return None
    if not found and not where and not _is_general(rule, phrase, direct):
        return None
    ban = _ban(rule, phrase, tuple(found.names))
    ban.places, ban.where, ban.spared = found.places, where, spared.names
    ban.places_spared = set(spared.places).union(() if found else rule.places_spared)
    if rule.id == "deletes" and not found:
        types = {acts.types.get(term.key, "") for term in direct if is_content(term) and term.nouns}
        ban.types = frozenset(types) if types.isdisjoint({"", *acts.file_types}) else NOTHING
    if rule.id == "secrets" and head_nouns(direct).isdisjoint(("secret", "value")):
        ban.places = frozenset({"env"})
    return ban


def _command_ban(rule: BanRule, phrase: Phrase) -> Ban | None:
    """A ban on a command without flags, which effects don't keep: "never run `make deploy`"."""
    spans = [term.text for term in phrase.direct if "quoted" in term.roles or looks_like_path(term.text)]
    words = {word for span in spans for word in span.split()}
    others = [term for term in phrase.object() if is_content(term) and not words.issuperset(term.text.split())]
    spans = [span for span in spans if not any(word[0] == "-" or word == "." for word in span.split())]
    spans = [span for span in spans if " " in span or "execute" in phrase.verb.verbs]
    return _ban(rule, phrase, tuple(spans)) if spans and not others else None


def _is_general(rule: BanRule, phrase: Phrase, direct: list[Term]) -> bool:
    """Whether a ban with no name holds for all of its kind: "don't push" does, but not "don't stop"."""
    if rule.names == "only":
        return False
    return rule.bare or bool(rule.marks) or phrase.has("anything") or any(term.nouns for term in direct)


def _ban(rule: BanRule, phrase: Phrase, names: tuple[str, ...] = ()) -> Ban:
    verb = phrase.verb.key if rule.by_action and phrase.verb.key.isascii() else ""
    return Ban(
        rule,
        phrase.text,
        names=names,
        places_spared=set(rule.places_spared),
        verb=rule.id if verb and "run" in phrase.verb.verbs else verb,
        lasting=phrase.lasting,
        consult=phrase.consult,
        for_now=phrase.has("for-now"),
    )


def _unstressed(terms: list[Term]) -> list[Term]:
    """Without an afterthought that only stresses it: "any files, even stale ones"."""
    return terms[: next((at for at, term in enumerate(terms) if "including" in term.roles), len(terms))]


def _sort(
    acts: Acts,
    terms: list[Term],
    known: Set[str],
    marks: frozenset[str] = NOTHING,
    on_files: object = True,
    bare_word: bool = False,
) -> _Object:
    """`known` nouns and `marks` say nothing new. With `bare_word`, a lone word is a name: "don't touch billing"."""
    found = _Object()
    content = [term for term in terms if is_content(term) and not term.marks & (_WHERE | marks | {"everything"})]
    for term, after in zip(content, [*content[1:], None], strict=False):
        places = term.nouns.intersection(acts.places) - {"worktree", "plan"} if on_files else NOTHING
        if term.name and "code" not in term.roles and not term.command:
            found.names.append(term.text)
        elif term.nouns & known:
            continue
        elif on_files and after and "folder" in after.nouns:
            found.names.append(term.text)
        elif places and "file-name" in term.hints:
            found.names.append(term.key + "*")
        elif places and "part" not in term.nouns:
            found.places |= places
        elif bare_word and len(content) == 1 and not (term.roles or term.command or term.nouns & {"part", "feature"}):
            found.names.append(term.text)
        else:
            found.unknown = True
    return found
