"""Whether an order speaks of a file or folder."""

import posixpath

from ...effects.effect import Target
from ..names import looks_like_path, pieces
from ..orders import Order, is_content
from ..words.acts import Acts
from ..words.lexicon import Term
from .referents import Fit, names_only_a_sibling, referent
from .subject import Subject

_CONTAINERS = frozenset({"file", "folder"})
_ON_DISK = frozenset({"folder", "repo", "host", "branch", "pr", "worktree", "disk"})


def fit_discarded(order: Order, subject: Subject) -> Fit:
    """Throwing work away: that in the named files, or all of it where the user said so."""
    nouns, targets = subject.act.nouns, subject.targets
    whole = not targets or any((subject.paths.root + "/").startswith(target.name + "/") for target in targets)
    particular = [term for term in order.content if not (term.name or term.marks or term.nouns & nouns)]
    particular = [term for term in particular if "worthless" not in term.roles]
    agents_own = "agents-own" in order.marks and not order.message.proposed
    said = [term for term in order.object if is_content(term)]
    if not whole and all(any(subject.is_named(term, target) for term in said) for target in targets):
        return Fit.OTHER if particular else Fit.UNSURE if agents_own else Fit.NAMED
    if any(not term.text.startswith("origin/") for term in _paths(said)) or (whole and (particular or agents_own)):
        return Fit.OTHER
    narrowed = any(is_content(one) and not (one.name or one.marks or one.nouns & nouns) for one in order.phrase.place)
    if particular or agents_own or order.phrase.qualified or narrowed:
        return Fit.UNSURE
    pointed = frozenset().union(
        *(term.marks for term in order.phrase.before[-4:] if order.points_back and order.direct_nouns)
    )
    if (order.marks | pointed) & {"everything", "unsaved", "untracked"} or "reset" in order.verbs:
        return Fit.OPEN
    if order.plural and order.direct_nouns & nouns:
        return Fit.OPEN
    if order.points_back and not whole:
        return min(referent(order, subject, target) for target in targets)
    return Fit.UNSURE


def fit_deleted(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    """Deleting a file, which "remove the import from a.py" does not ask for."""
    if "part" in order.direct_nouns:
        return Fit.UNRELATED
    traits = subject.effect.traits
    if "move" in order.verbs and "recursive" in traits and "moved" not in traits:
        return Fit.UNRELATED  # nothing shows that the folder has arrived
    if (fit := _named_outright(acts, order, subject, target)) is not None:
        return fit
    content, relative = order.content, subject.paths.relative(target.name)
    words = [term for term in content if not (term.nouns & _CONTAINERS or term.marks or "qualifier" in term.roles)]
    own = set(pieces(relative))
    described = all(own.issuperset(pieces(term.text)) or acts.in_place(relative, term.nouns) for term in words)
    narrowed = order.phrase.qualified or any("qualifier" in term.roles for term in content)
    if (fit := _in_named_folder(order, subject, target, words, described, narrowed)) is not None:
        return fit
    if _paths([*content, *order.phrase.place]):
        return Fit.OTHER
    if not words:
        return referent(order, subject, target)
    if not described:
        return Fit.UNRELATED
    if acts.variants.intersection(pieces(posixpath.basename(relative))) - {term.key for term in content}:
        return Fit.OTHER
    whole = order.direct_nouns & subject.act.nouns or any(term.name or term.plural for term in words)
    sure = subject.paths.inside(target.name) and target.resolved and not (narrowed and order.plural)
    return Fit.NAMED if whole and sure else Fit.UNSURE


def _named_outright(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit | None:
    paths = subject.paths
    for term, item in [(word, words) for words in order.items for word in words]:
        if (term.name or _stands_alone(term, item, order, subject)) and subject.is_named(term, target):
            said = {piece for other in order.message.terms[:400] for piece in pieces(other.text)}
            left_out = set(pieces(paths.above(term.text, target.name))) - said
            # "Remove it from git" and "from the image" delete no file.
            folders = [one for one in order.phrase.place if is_content(one) and not one.nouns & _ON_DISK]
            if left_out & acts.variants or (folders and not any(subject.is_named(one, target) for one in folders)):
                return Fit.OTHER
            return Fit.UNSURE if left_out and not paths.inside(target.name) else Fit.NAMED
    return None


def _stands_alone(word: Term, item: list[Term], order: Order, subject: Subject) -> bool:
    """Whether a plain word is a file's name: so in "the uploads folder", but not in "the uploads button"."""
    at = item.index(word)
    if word.nouns & _CONTAINERS or any(is_content(term) for term in order.phrase.toward if "move" not in order.verbs):
        return False
    narrowed = any("qualifier" not in term.roles and not term.nouns & _CONTAINERS for term in item[:at])
    return not narrowed and all(term.name or term.nouns & subject.act.nouns for term in item[at + 1 :])


def _in_named_folder(
    order: Order, subject: Subject, target: Target, words: list[Term], described: bool, narrowed: bool
) -> Fit | None:
    """As in "delete the logs in var/", which covers neither var/ nor all that is in it."""
    depths = [subject.paths.depth(term.text, target.name) for term in order.phrase.place if is_content(term)]
    depth = max((depth for depth in depths if depth is not None), default=None)
    if depth is None:
        return None
    if depth == 0 and "address" in order.phrase.after and "recursive" not in subject.effect.traits:
        return Fit.NAMED  # "the old key at ~/keys/a.json"
    if "filtered" in subject.effect.traits:
        return Fit.NAMED if described else Fit.UNSURE
    if depth == 0 or target.name.endswith("/*"):
        entire = not words and not narrowed and (depth > 0 or "everything" in order.marks)
        return Fit.NAMED if entire else Fit.OTHER
    if _paths(words) and not described:
        return Fit.OTHER
    return Fit.NAMED if described and (words or not narrowed) else Fit.UNSURE


def fit_touched(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    """Reading a secret, writing outside the project, or changing a rule or a permission."""
    paths, phrase = subject.paths, order.phrase
    grave = subject.loss or "secret" in subject.effect.traits
    copied_to = "copy" in order.verbs and subject.effect.kind != "file.read" and phrase.toward
    said = [
        term for term in copied_to or (order.object if subject.loss else order.object + phrase.rest) if is_content(term)
    ]
    takes = subject.effect.kind == "file.write" and order.verbs.isdisjoint(("delete", "discard"))
    if takes and any(subject.is_named(term, target) for term in phrase.after.get("source", ())):
        return Fit.OTHER  # "port the parser from ../old" changes nothing there
    if _names_file(said, subject, target, grave):
        return Fit.NAMED
    if "startup" in subject.effect.traits and "startup" in order.nouns:
        return Fit.OPEN
    if acts.in_place(paths.relative(target.name), order.nouns & subject.act.nouns):
        if _paths(order.content):
            return Fit.OTHER
        related = set(pieces(paths.relative(target.name))) & {
            piece for one in said if one.name for piece in pieces(one.text)
        }
        near = paths.inside(target.name) or not grave or related
        return Fit.OPEN if near and (not subject.loss or "rules" in order.direct_nouns) else Fit.UNSURE
    if order.points_back and referent(order, subject, target) == Fit.NAMED:
        return Fit.NAMED
    if grave:
        if names_only_a_sibling(said, subject):
            return Fit.OTHER
        return Fit.UNSURE if order.nouns & subject.act.nouns else Fit.UNRELATED
    if any(term.text.startswith(("~", "../", "/")) for term in _paths(said)):
        return Fit.OTHER
    around = [term for group in order.message.names[:40] for term in group]
    around += order.message.earlier if order.points_back else []
    return Fit.NAMED if any(subject.is_named(term, target) for term in _paths(around)) else Fit.UNRELATED


def _names_file(said: list[Term], subject: Subject, target: Target, grave: bool) -> bool:
    """By its path, by its name without the dot or ending ("my zshrc"), or by a folder that holds it."""
    base = posixpath.basename(target.name)
    for term, after in zip(said, [*said[1:], None], strict=False):
        depth = subject.paths.depth(term.text, target.name)
        plain = term.name or not term.nouns
        if depth == 0 or (term.text in (base.lstrip("."), base.rpartition(".")[0]) and (plain or not grave)):
            return True
        if depth and not grave and (plain or (after and after.nouns & {"repo", "folder"})):
            return True
        if depth and term.name and subject.effect.kind == "file.read" and not subject.paths.inside(target.name):
            return term.text.rstrip("/") != "~"
    return False


def _paths(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.name and looks_like_path(term.text)]
