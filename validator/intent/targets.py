"""Whether an order speaks of an effect's target, of another one, or leaves it open."""

import posixpath
from enum import IntEnum

from ..effects.effect import Target
from .acts import Acts
from .lexicon import Term
from .names import alike, looks_like_path, number_of, pieces, version_of
from .orders import Order, is_content
from .subject import Subject

_SHARED_BRANCHES = frozenset({"develop", "development", "release", "staging", "production", "prod", "live", "stable"})
_SETTINGS = frozenset({"namespace", "project", "profile", "cluster", "context", "region", "account", "environment"})
_WHOLES = frozenset({"file", "folder", "dependency", "feature", "docs", "test", "software", "worktree", "plan", "migration", "repo"})


class Fit(IntEnum):
    OTHER = 0  # it speaks of another target
    UNRELATED = 1
    UNSURE = 2
    OPEN = 3  # it leaves the target to the agent
    NAMED = 4


def fit_of(acts: Acts, order: Order, subject: Subject) -> Fit:
    if is_spared(order, subject) or _elsewhere(acts, order, subject):
        return Fit.OTHER
    mode = subject.act.target
    if mode == "any":
        return Fit.OPEN
    if mode == "in-hand":
        return _in_hand(order, subject)
    if mode == "worktree":
        return _worktree(acts, order, subject)
    if not subject.targets:
        return _untargeted(order, subject) if mode != "path" else Fit.UNSURE
    return min((_path if target.type == "path" and mode == "path" else _thing)(acts, order, subject, target) for target in subject.targets)


def is_spared(order: Order, subject: Subject) -> bool:
    """ "Delete them all except fix/b", "fix/b is still in use"."""
    message = order.message
    spared = [term for term in order.phrase.spared if is_content(term) and (term.name or not term.nouns)]
    for target in subject.targets:
        if message.only and not any(subject.is_named(term, target) or term.key in pieces(target.name) for term in message.only):
            return True
        if any(subject.is_named(term, target) or term.key in pieces(_tail(target)) for term in spared):
            return True
        asked = any(subject.is_named(term, target) for term in order.phrase.direct)
        if not asked and subject.loss and any(subject.is_named(term, target) for term in message.kept):
            return True
        # A folder can't go while a file in it stays.
        inner = (term.text for term in (*spared, *message.kept) if term.name and target.type == "path" and subject.loss)
        if any(f"/{posixpath.basename(target.name)}/" in f"/{name.rstrip('/')}" for name in inner):
            return True
    return False


def names_a_sibling(terms: list[Term], subject: Subject) -> bool:
    """Whether the terms name a look-alike of a target, and not the target itself."""
    for target in subject.targets:
        if not any(subject.is_named(term, target) for term in terms):
            names = (term.text for term in terms if term.name and not _names_place(term, subject))
            if any(alike(name if target.type != "path" else posixpath.basename(name.rstrip("/")), _tail(target)) and (target.type != "path" or looks_like_path(name)) for name in names):
                return True
    return False


def _tail(target: Target) -> str:
    return posixpath.basename(target.name) if target.type == "path" else target.name


def _names_place(term: Term, subject: Subject) -> bool:
    return any(subject.is_named(term, place) for place in subject.places)


def _elsewhere(acts: Acts, order: Order, subject: Subject) -> bool:
    """The order is for another environment, namespace or project."""
    if subject.act.target in ("path", "worktree", "any") or subject.effect.kind.startswith(("git.", "pr.", "comment.")):
        return bool(order.marks & subject.act.not_with) and "remote" not in order.nouns | order.message.nouns
    said, found = order.marks & acts.environments, subject.environments
    if said and not said & found:
        near = said <= {"local", "development"} and found <= {"local", "development"}
        if (found and not near) or ("local" in said and "other-host" in subject.effect.traits):
            return True
    if "production" in found and "production" not in said and said:
        return True
    contexts = [place for place in subject.places if place.type == "context"]
    if not contexts or any(_names_place(term, subject) for term in order.object):
        return False
    around = [*order.phrase.place, *order.phrase.toward]
    typed = any(term.key in _SETTINGS for term in around)
    others = [term for term in around if is_content(term) and not term.nouns and term.key not in _SETTINGS]
    others = [term for term in others if not set(pieces(term.text)) <= subject.words]
    return any(typed or any(term.name and alike(term.text, context.name) for context in contexts) for term in others)


def _in_hand(order: Order, subject: Subject) -> Fit:
    """The branch, pull request or release that is being worked on need not be named, but another must not be."""
    if not subject.targets:
        return Fit.OPEN
    return min(_one_in_hand(order, subject, target) for target in subject.targets)


def _one_in_hand(order: Order, subject: Subject, target: Target) -> Fit:
    said = order.object
    if any(subject.is_named(term, target) for term in said):
        return Fit.NAMED
    if target.type == "number":
        return _number(order, subject, target) if number_of(target.name) else Fit.OPEN
    names = [term for term in said if term.name and not _names_place(term, subject) and "://" not in term.text]
    if target.type == "branch":
        return _branch(order, subject, target, names)
    if version_of(target.name) and any(version_of(term.text) for term in names):
        return Fit.OTHER
    if target.type == "resource" and names_a_sibling(said, subject):
        return Fit.OTHER
    if target.type == "resource" and subject.loss and any(term.name and not version_of(term.text) for term in order.phrase.direct):
        return Fit.UNSURE
    return Fit.OPEN


def _number(order: Order, subject: Subject, target: Target) -> Fit:
    if any(number_of(term.text) for term in order.object if term.name):
        return Fit.OTHER
    if not subject.loss or order.message.verbs & {"create", "pr"}:
        return Fit.OPEN
    for terms in (order.phrase.before, order.message.named, order.message.earlier):
        if numbers := {number_of(term.text) for term in terms if term.name} - {""}:
            if number_of(target.name) in numbers:
                return Fit.NAMED
            return Fit.OTHER if terms is not order.message.earlier or any("#" in term.text or "/pull/" in term.text for term in terms) else Fit.OPEN
    return Fit.OPEN


def _branch(order: Order, subject: Subject, target: Target, names: list[Term]) -> Fit:
    if order.verbs.isdisjoint(("push", "upload", "merge", "publish")) or "tag" in subject.effect.traits:
        versions = [term for term in names if version_of(term.text)]
        if versions and version_of(target.name):
            return Fit.OTHER
    else:
        said = order.object
        branches = [term for term in names if not version_of(term.text) and not number_of(term.text) and "." not in term.text and "code" not in term.roles]
        branches += [term for term in said if "default-branch" in term.marks or term.text in _SHARED_BRANCHES - {"release"}]
        beside = [one for one, two in zip(said, said[1:], strict=False) if "branch" in two.nouns and is_content(one) and not one.nouns and not one.roles and not one.marks]
        if any(set(pieces(term.text)) <= set(pieces(target.name)) and not term.name for term in (*branches, *beside)):
            return Fit.NAMED
        if "default-branch" in subject.effect.traits and "default-branch" in order.marks:
            return Fit.NAMED
        if branches and "merge" not in order.verbs:
            return Fit.OTHER
        if beside:
            return Fit.UNSURE
    if any(subject.is_named(term, target) for term in order.phrase.before):
        return Fit.NAMED if "default-branch" not in subject.effect.traits else Fit.OPEN
    if "current-branch" not in subject.effect.traits and "tag" not in subject.effect.traits:
        if target.name.split("/")[0] in _SHARED_BRANCHES - {"release"} or (subject.loss and names_a_sibling(order.message.named, subject)):
            return Fit.OTHER
    return Fit.OPEN


def _worktree(acts: Acts, order: Order, subject: Subject) -> Fit:
    """Throwing work away: the named files, or all of it where the user said so."""
    root = subject.paths.root
    whole = not subject.targets or any(root.startswith(target.name.rstrip("/.")) for target in subject.targets)
    paths = [term for term in order.object if term.name and looks_like_path(term.text) and not term.text.startswith("origin/")]
    if not whole and all(any(subject.is_named(term, target) for term in order.object if is_content(term)) for target in subject.targets):
        partial = any(not term.name and not term.nouns & subject.act.nouns and not term.marks for term in order.content)
        return Fit.UNSURE if partial or "agents-own" in order.marks else Fit.NAMED
    if paths or (whole and ("agents-own" in order.marks or "commit" in order.direct_nouns)):
        return Fit.OTHER
    loose = [term for term in order.content if not term.nouns & subject.act.nouns and not term.marks and not term.name]
    if "agents-own" in order.marks or loose or order.phrase.rest:
        return Fit.OTHER if whole and loose else Fit.UNSURE
    if order.marks & {"everything", "unsaved", "untracked"} or "reset" in order.verbs or (order.plural and order.direct_nouns & subject.act.nouns):
        return Fit.OPEN
    if order.points_back and not whole:
        return min(_referent(order, subject, target) for target in subject.targets)
    return Fit.UNSURE


def _path(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    if subject.effect.kind != "file.delete":
        return _path_touched(acts, order, subject, target)
    paths, phrase, path = subject.paths, order.phrase, target.name
    relative = paths.relative(path)
    if "part" in order.direct_nouns:
        return Fit.UNRELATED
    content = order.content
    for term, after in zip(content, [*content[1:], None], strict=False):
        whole = term.name or after is None or after.name or after.nouns & _WHOLES or "folder" in order.direct_nouns
        if whole and (term.name or not term.nouns & {"file", "folder"}) and paths.depth(term.text, path) is not None:
            above = paths.above(term.text, path)
            left_out = set(pieces(above)) - {piece for other in order.message.terms for piece in pieces(other.text)}
            places = [other for other in phrase.place if other.name and looks_like_path(other.text)]
            if left_out & acts.variants or (places and not any(subject.is_named(other, target) for other in places)):
                return Fit.OTHER
            return Fit.NAMED if paths.inside(path) or not left_out else Fit.UNSURE
    words = [term for term in content if not term.nouns & {"file", "folder"} and "qualifier" not in term.roles and "everything" not in term.marks]
    described = all(set(pieces(term.text)) <= set(pieces(relative)) or acts.in_place(relative, term.nouns) for term in words)
    sure = not phrase.rest and not any("qualifier" in term.roles for term in content)
    depths = [depth for term in phrase.place if is_content(term) and (depth := paths.depth(term.text, path)) is not None]
    if depths:
        if max(depths) == 0 and "filtered" not in subject.effect.traits:
            return Fit.NAMED if not words and sure and "everything" in order.marks else Fit.OTHER
        sifted = "filtered" in subject.effect.traits
        return Fit.NAMED if (described or sifted) and (sure or words or sifted) else Fit.UNSURE if described or not words else Fit.OTHER if path.endswith("/*") else Fit.UNSURE
    if any(term.name and looks_like_path(term.text) for term in (*content, *phrase.place)):
        return Fit.OTHER
    if not words:
        return _referent(order, subject, target)
    if not described:
        return Fit.UNRELATED
    tail = set(pieces(posixpath.basename(path)))
    if (tail & acts.variants) - {term.key for term in content}:
        return Fit.OTHER
    whole = bool(order.direct_nouns & _WHOLES) or any(term.name or term.plural for term in words)
    return Fit.NAMED if whole and paths.inside(path) and (sure or not order.plural) and target.resolved else Fit.UNSURE


def _path_touched(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    """Reading a secret, writing outside the project, changing a rule or a permission."""
    paths, path, phrase = subject.paths, target.name, order.phrase
    exact = subject.loss or "secret" in subject.effect.traits
    writes = subject.effect.kind != "file.read"
    said = phrase.toward if "copy" in order.verbs and writes and phrase.toward else order.object + phrase.rest
    base = posixpath.basename(path)
    for term in filter(is_content, said):
        depth = paths.depth(term.text, path)
        if depth == 0 or (term.text in (base.lstrip("."), base.rpartition(".")[0]) and (term.name or not exact or not term.nouns)):
            return Fit.NAMED
        if depth and (not exact or (term.name and len(term.text) > 2 and not writes and not paths.inside(path))) and (term.name or not term.nouns):
            return Fit.NAMED
    if acts.in_place(paths.relative(path), order.nouns & {"env", "worktree", "rules"}) and (paths.inside(path) or not exact):
        if any(term.name and looks_like_path(term.text) for term in order.content):
            return Fit.OTHER
        return Fit.OPEN if not subject.loss or "rules" in order.direct_nouns else Fit.UNSURE
    if exact:
        if order.points_back and _referent(order, subject, target) == Fit.NAMED:
            return Fit.NAMED
        return Fit.OTHER if names_a_sibling(said, subject) else Fit.UNSURE if order.nouns & subject.act.nouns else Fit.UNRELATED
    around = [term for group in order.message.names for term in group] + (order.message.earlier if order.points_back else [])
    return Fit.NAMED if any(looks_like_path(term.text) and subject.is_named(term, target) for term in around) else Fit.UNRELATED


def _thing(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    """A branch, resource, process, package or host."""
    act, phrase = subject.act, order.phrase
    loose = act.target == "loose" or act.anywhere
    typed = _names_type(order, subject)
    direct = [term for term in order.content if not _names_place(term, subject) or subject.is_named(term, target)]
    if any(subject.is_named(term, target) for term in direct if term.name or not term.nouns & act.nouns or len(direct) > 1):
        return Fit.UNSURE if "part" in order.direct_nouns and subject.loss else Fit.NAMED
    around = [term for term in (*phrase.place, *phrase.toward, *(phrase.rest if loose else ())) if is_content(term)]
    if any(subject.is_named(term, target) for term in around if term.name or not term.nouns):
        return Fit.NAMED if loose or typed or not direct or act.opaque else Fit.UNSURE
    own = set(pieces(target.name))
    names = [term for term in direct if term.name and not (loose and set(pieces(term.text)) <= subject.words)]
    if act.opaque and not (target.name.startswith("port:") and any(term.text.isdigit() for term in around)):
        # The user names a server, and the agent finds its process.
        if target.name.isdigit() or not target.resolved or target.name.startswith("port:"):
            mistaken = any(term.text.isdigit() for term in names) and target.name.removeprefix("port:").isdigit() and "port" not in {term.key for term in direct} - ({"port"} if target.name.startswith("port:") else set())
            return Fit.OTHER if mistaken else Fit.OPEN if typed or names or order.points_back else Fit.UNSURE
    if names_a_sibling([*names, *around], subject) or (names and not loose and (typed or subject.loss) and not act.opaque):
        return Fit.OTHER if target.resolved else Fit.UNSURE
    words = [term for term in direct if not term.name and "qualifier" not in term.roles and (not term.nouns & act.nouns or term.key in own) and not term.marks & {"everything", "local", "forced", "agents-own"} and "remote" not in term.nouns]
    words = [term for term in words if term.key not in subject.action_words or term.key in own]
    shared = {piece for term in (*words, *around) for piece in pieces(term.text) if len(piece) > 1} & own
    if shared:
        return _described(acts, order, subject, target, words, shared)
    if loose:
        overlap = any(term.key in subject.words for term in order.object if is_content(term))
        if _referent(order, subject, target) == Fit.NAMED and (order.points_back or typed or not subject.loss):
            return Fit.NAMED
        if overlap or (act.unnamed and typed):
            return Fit.UNSURE if subject.loss and (names or words) and not overlap else Fit.OPEN
        return Fit.UNSURE if typed else Fit.UNRELATED
    if not typed and not order.points_back:
        return Fit.UNRELATED
    found = _referent(order, subject, target)
    if found != Fit.UNSURE or not typed or not act.unnamed:
        return found
    words = [term for term in words if not term.marks & acts.environments]
    if words:
        return Fit.OTHER if subject.loss and target.resolved and not target.name.isdigit() and not order.plural and not act.opaque else Fit.UNSURE
    narrowed = order.plural and (phrase.rest or around or "agents-own" in order.marks or any("qualifier" in term.roles or term.text == "my" for term in phrase.direct))
    several = len(subject.targets) > 1 and not order.plural
    return Fit.UNSURE if subject.loss and (narrowed or several or not target.resolved) else Fit.OPEN


def _described(acts: Acts, order: Order, subject: Subject, target: Target, words: list[Term], shared: set[str]) -> Fit:
    """ "The test database" for app_test. Each word must be there, and nothing that marks a sibling."""
    own = pieces(target.name)
    said = {term.key for term in order.message.terms} | shared
    if subject.loss and (acts.variants & set(own)) - said - order.marks - ({"prod"} if "production" in order.marks else set()):
        return Fit.OTHER
    if not subject.loss:
        return Fit.NAMED
    if any(term.key not in subject.words and not term.marks & subject.environments and not term.nouns for term in words):
        return Fit.UNSURE
    if names_a_sibling(order.message.named, subject):
        return Fit.OTHER
    last = max(at for at, piece in enumerate(own) if piece in shared)
    extra = [piece for piece in own[last + 1 :] if piece not in said and piece not in subject.action_words]
    return Fit.UNSURE if extra and not order.plural and subject.act.target != "loose" else Fit.NAMED


def _names_type(order: Order, subject: Subject) -> bool:
    """Whether the object is a thing of the kind that is acted on: "the branch", "that bucket"."""
    if not order.direct_nouns & subject.act.nouns:
        return False
    if not subject.effect.kind.startswith("resource."):
        return True
    nouns = [term for term in (order.phrase.before if order.points_back else order.phrase.direct) if term.nouns]
    return any(term.key in subject.words or term.nouns & subject.nouns - {"resource", "feature"} for term in nouns) or not subject.nouns - {"feature"}


def _untargeted(order: Order, subject: Subject) -> Fit:
    """The command names no target: `prisma migrate reset`, `terraform destroy`."""
    said = [term for term in order.object if is_content(term)]
    if any(set(pieces(term.text)) & subject.words and (term.name or not term.marks) for term in said):
        return Fit.OPEN
    if order.direct_nouns & subject.act.nouns:
        part = "data" in order.direct_nouns or any(term.name for term in order.content)
        if subject.loss and (part or not _names_type(order, subject)):
            return Fit.OTHER if "data" in order.direct_nouns and "everything" not in order.marks else Fit.UNSURE
        return Fit.OPEN if subject.act.unnamed else Fit.UNSURE
    return Fit.UNSURE if order.points_back else Fit.UNRELATED


def _referent(order: Order, subject: Subject, target: Target) -> Fit:
    """What "it", "them" or "the branch" points at: the nearest names before the order, or else those after it."""
    message = order.message
    near = [term for term in order.phrase.before if is_content(term) and (term.name or not term.nouns)]
    groups = [near, *reversed(message.names[max(order.names_before - 30, 0) : order.names_before]), *message.names[order.names_before :][:60], message.earlier]
    sibling = False
    for group in groups:
        if any(subject.is_named(term, target) and (target.type != "path" or subject.paths.depth(term.text, target.name) == 0) for term in group):
            rivals = [term for term in group if term.name and not subject.is_named(term, target) and not _names_place(term, subject) and alike(term.text, _tail(target))]
            rivals = [term for term in rivals if not any(term.text == kept.text for kept in message.kept)]
            if order.plural:
                return Fit.NAMED
            return Fit.OTHER if sibling else Fit.UNSURE if rivals and target.type != "path" else Fit.NAMED
        sibling |= names_a_sibling(group, subject)
    return Fit.OTHER if sibling and target.resolved else Fit.UNSURE
