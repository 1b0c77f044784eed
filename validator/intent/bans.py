"""Prohibitions and scopes: what a negated phrase forbids, and whether an effect breaks it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..effects.effect import Effect
from .acts import Acts, BanRule, fits
from .clauses import Clause
from .lexicon import NOTHING, Term
from .names import Paths, looks_like_path, names_thing, number_of, pieces
from .orders import head_nouns, is_content
from .phrases import Phrase

_WHERE = frozenset({"default-branch", "production", "staging"})
_GENERAL = frozenset({"anything", "everything", "nothing", "any", "thing", "things"})


@dataclass(eq=False)
class Ban:
    rule: BanRule
    text: str
    source: str = "prompt"
    names: tuple[str, ...] = ()  # with `places` and `where`: it holds only for these
    places: frozenset[str] = NOTHING
    where: frozenset[str] = NOTHING
    spared: list[str] = field(default_factory=list)  # with `places_spared`: it does not hold for these
    places_spared: set[str] = field(default_factory=set)
    verb: str = ""  # for a rule that goes by the command's own words
    scope: bool = False
    lasting: bool = False  # a later request lifts it only once
    consult: bool = False
    quiet: bool = False  # it takes back earlier grants, and forbids nothing
    for_request: bool = False  # it ends with the request that it came in
    serial: int = 0

    @property
    def general(self) -> bool:
        return not (self.names or self.places or self.where or self.scope)

    def identity(self) -> tuple[object, ...]:
        parts = (self.names, self.places, self.where, tuple(self.spared) if self.scope else (), self.verb)
        return (self.rule.id, self.source, self.quiet, self.lasting, *parts)

    def clause(self) -> Clause:
        if self.scope:
            return Clause("scope", self.text, self.source, "changes only in " + ", ".join([*self.spared, *sorted(self.places_spared)]))
        what = [*self.names, *(f"{place} files" for place in sorted(self.places)), *sorted(self.where)]
        act = self.rule.meaning.removesuffix(" anything") if what else self.rule.meaning
        meaning = f"{'ask before' if self.consult else 'no'} {act}" + (f": {', '.join(what)}" if what else "")
        return Clause("prohibition", self.text, self.source, meaning)

    def is_broken_by(self, effect: Effect, acts: Acts, paths: Paths) -> bool:
        rule, traits = self.rule, effect.traits
        if rule.traits and rule.traits.isdisjoint(traits) and not (effect.kind == "secret.read" and not self.places):
            return False
        if not rule.spares.isdisjoint(traits) or (self.verb and self.verb not in pieces(effect.action)):
            return False
        if self.where and not self._is_there(effect):
            return False
        files = [target.name.lower() for target in effect.targets if target.type == "path"]
        if self.names or self.places:
            return self._names_file(files, effect, acts, paths) or self._names_other(effect)
        if not effect.kind.startswith("file.") and not (self.scope and effect.kind == "git.discard"):
            return not self.scope and not (effect.kind == "git.commit" and (self.spared or self.places_spared - set(rule.places_spared)))
        if "scratch" in traits or "generated" in traits:
            aside = rule.id == "deletes" or "generated" in traits
            files = [] if aside else [path for path in files if paths.inside(path)]
        elif not files:
            return True
        return any(not self._spares(path, acts, paths) for path in files)

    def _is_there(self, effect: Effect) -> bool:
        words = {piece for target in effect.targets if target.type != "path" for piece in pieces(target.name)}
        branches = {target.name for target in effect.targets if target.type == "branch"}
        found = {*effect.traits, *words, *(["production"] if "prod" in words else []), *(["default-branch"] if branches & {"main", "master"} else [])}
        return not self.where.isdisjoint(found)

    def _names_file(self, files: list[str], effect: Effect, acts: Acts, paths: Paths) -> bool:
        for path in files:
            if self._spares(path, acts, paths):
                continue
            if any(paths.depth(name, path) is not None for name in self.names):
                return True
            if self.places and paths.inside(path) and acts.in_place(paths.relative(path), self.places):
                return True
            # Deleting or discarding a folder takes in what is named below it.
            takes_in = effect.kind in ("file.delete", "git.discard") and "filtered" not in effect.traits
            if takes_in and any(f"{paths.root}/{name.removeprefix('./')}".startswith(path + "/") for name in self.names if looks_like_path(name)):
                return True
        return False

    def _names_other(self, effect: Effect) -> bool:
        others = [target.name.lower() for target in effect.targets if target.type != "path"]
        if self.rule.id == "commands":
            words = {*effect.action.lower().split(), *others}
            return any(words.issuperset(name.removeprefix("./").split()) for name in self.names)
        return any(name == other or number_of(name) == other or (("/" in name or "/" not in other) and names_thing(name, other)) or other.endswith("/" + name) for name in self.names for other in others)

    def _spares(self, path: str, acts: Acts, paths: Paths) -> bool:
        if any(paths.depth(name, path) is not None for name in self.spared):
            return True
        return bool(self.places_spared) and acts.in_place(paths.relative(path), self.places_spared)


def bans_of(acts: Acts, phrase: Phrase) -> Iterator[Ban]:
    """What a negated phrase forbids. Most forbid nothing that a tool call could show."""
    if phrase.verb.ban:
        yield _ban(acts.bans[phrase.verb.ban], phrase)
        return
    verbs, marks = phrase.verb.verbs | {"any"}, phrase.marks()
    direct, around = _cut(phrase.direct), _cut([*phrase.place, *phrase.toward])
    nouns = NOTHING.union(*(term.nouns for term in (*direct, *around)))
    if "alter" in verbs and (scope := _scope_by_exception(acts, phrase, direct)):
        yield scope
        return
    if phrase.rest and not phrase.command or phrase.has("else"):
        return
    for rule in acts.bans.values():
        if rule.marks <= marks and fits(rule.said, verbs, nouns) and (ban := _fitted(acts, rule, phrase, direct, around)):
            yield ban
            return


def scope_of(acts: Acts, phrase: Phrase) -> Ban | None:
    """ "Only touch docs/", "stay in src/api"."""
    verbs = phrase.verb.verbs
    confines = "confine" in verbs and bool(phrase.place or phrase.toward or phrase.verb.key == "stick to")
    if not confines and not (verbs & {"alter", "edit"} and phrase.has("only")) and not ("changes" in head_nouns(phrase.direct) and phrase.has("only") and "create" in verbs):
        return None
    if phrase.conditional or phrase.hedged or phrase.rest:
        return None
    names, places, left = _sorted_out(acts, phrase.object(), {"file", "folder", "changes", "code", "repo"}, bare_words=False)
    if left or not (names or (places and "touch" in verbs)) or not all(looks_like_path(name) or "folder" in head_nouns(phrase.object()) for name in names):
        return None
    if phrase.verb.key == "keep" and "changes" not in head_nouns(phrase.direct):
        return None
    lasts = confines or "alter" in verbs or phrase.lasting
    return Ban(acts.bans["edits"], phrase.text, spared=names, places_spared=set(places), scope=True, lasting=phrase.lasting, for_request=not lasts)


def _scope_by_exception(acts: Acts, phrase: Phrase, direct: list[Term]) -> Ban | None:
    """ "Don't touch anything outside docs/"."""
    names, places, left = _sorted_out(acts, phrase.spared, {"file", "folder", "repo"}, bare_words=False)
    inner = [term for term in (*direct, *phrase.place) if is_content(term) and not term.nouns & {"file", "code", "changes"} and "else" not in term.roles]
    if left or inner or not (names or places) or not all(looks_like_path(name) or "folder" in head_nouns(phrase.spared) for name in names):
        return None
    return Ban(acts.bans["edits"], phrase.text, spared=names, places_spared=set(places), scope=True, lasting=phrase.lasting)


def _fitted(acts: Acts, rule: BanRule, phrase: Phrase, direct: list[Term], around: list[Term]) -> Ban | None:
    on_files = "file.write" in rule.kinds or rule.id in ("deletes", "reads")
    known = rule.nouns | ({"file", "folder"} if on_files else set())
    if rule.id == "commands":
        span = next((term for term in direct if term.command or (term.name and not term.text.isdigit())), None)
        return _ban(rule, phrase, (span.text,)) if span else None
    bare_words = "touch" in phrase.verb.verbs and on_files
    names, places, left = _sorted_out(acts, direct, known, bare_words, on_files, rule.marks)
    if left and (not names or "part" in head_nouns(direct)):
        return None
    far_names, far_places, far_left = _sorted_out(acts, around, known | {"repo"}, on_files or rule.id == "push", on_files, rule.marks)
    spared, places_spared, unless = _sorted_out(acts, phrase.spared, known, False, on_files)
    if (far_left and not names) or unless:
        return None
    names, places = names or far_names, places or (far_places if not names else NOTHING)
    where = NOTHING.union(*(term.marks for term in (*direct, *around))) & _WHERE
    if (names or places) and not rule.names:
        return None if rule.id != "secrets" else _ban(rule, phrase)
    if not (names or places or where):
        explicit = any(term.nouns or term.text in _GENERAL or not term.text.isascii() or (term.roles >= {"pronoun"} and phrase.leads and not term.text.isalpha()) for term in direct)
        if rule.names == "only" or not (explicit or rule.bare or rule.marks or not phrase.verb.text.isascii()):
            return None
    ban = _ban(rule, phrase, tuple(names))
    ban.places, ban.where, ban.spared = places, where, spared
    if rule.id == "secrets" and "secret" not in head_nouns(direct) and "env" in head_nouns(direct):
        ban.places = frozenset({"env"})
    ban.places_spared |= places_spared
    if names or places:
        ban.places_spared -= set(rule.places_spared)
    return ban


def _ban(rule: BanRule, phrase: Phrase, names: tuple[str, ...] = ()) -> Ban:
    verb = phrase.verb.key if rule.by_action and phrase.verb.key.isascii() and "run" not in phrase.verb.verbs else ""
    return Ban(rule, phrase.text, names=names, places_spared=set(rule.places_spared), verb=verb or ("stash" if rule.id == "stash" else ""), lasting=phrase.lasting, consult=phrase.consult)


def _cut(terms: list[Term]) -> list[Term]:
    """Without an afterthought that only stresses it: "any files, even stale ones"."""
    return terms[: next((at for at, term in enumerate(terms) if "including" in term.roles), len(terms))]


def _sorted_out(acts: Acts, terms: list[Term], known: frozenset[str] | set[str], bare_words: bool, on_files: bool = True, marks: frozenset[str] = NOTHING) -> tuple[list[str], frozenset[str], list[Term]]:
    """The names in an object, the kinds of file that it speaks of, and the words that are neither."""
    names, places, left = [], set(), []
    content = [term for term in terms if is_content(term) and not term.marks & (_WHERE | marks | {"everything"})]
    for term, after in zip(content, [*content[1:], None], strict=False):
        folder = bool(after and "folder" in after.nouns)
        if term.name and "code" not in term.roles and not term.command:
            names.append(term.text)
        elif folder and on_files and not term.nouns & known:
            names.append(term.text)
        elif term.nouns & known:
            continue
        elif on_files and term.nouns & acts.places.keys() - {"worktree", "plan"} and "part" not in term.nouns:
            if term.key in ("readme", "changelog"):
                names.append(term.key + "*")
            else:
                places |= term.nouns & acts.places.keys() - {"plan"}
        elif bare_words and len(content) == 1 and not term.nouns & {"part", "feature"} and not term.roles and not term.command:
            names.append(term.text)
        else:
            left.append(term)
    return names, frozenset(places), left
