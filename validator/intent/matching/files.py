"""Whether an order speaks of a file or folder."""

import posixpath

from ...effects.effect import Target
from ...effects.names import Trait
from ..names import looks_like_path
from ..orders import Order, is_content
from ..words.acts import Acts
from ..words.lexicon import Term
from .referents import Fit, names_only_a_sibling, referent
from .subject import Subject


def fit_discarded(order: Order, subject: Subject) -> Fit:
    """Throwing work away: that in the named files, or all of it where the user said so."""
    targets = subject.targets
    whole = not targets or any((subject.paths.root + "/").startswith(target.name + "/") for target in targets)
    particular = any(not (term.name or term.marks or term.nouns & subject.act.nouns) for term in order.content)
    if not whole and all(any(subject.is_named(term, target) for term in order.object) for target in targets):
        return Fit.UNSURE if particular or "agents-own" in order.marks else Fit.NAMED
    agents_own = whole and "agents-own" in order.marks and not order.message.proposed  # it takes the user's work too
    if agents_own or any(not term.text.startswith("origin/") for term in _paths(order.object)):
        return Fit.OTHER
    everything = order.marks & {"everything", "unsaved", "untracked"} or "reset" in order.verbs or order.plural
    return Fit.OPEN if everything and not (particular or order.phrase.rest) else Fit.UNSURE


def fit_deleted(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    if any(subject.is_named(term, target) for term in order.content):
        return Fit.NAMED
    depths = [subject.paths.depth(term.text, target.name) for term in order.phrase.place]
    if 0 in depths and order.content and Trait.FILTERED not in subject.effect.traits:
        entire = "everything" in order.marks or target.name.endswith("/*") or "folder" in order.direct_nouns
        return Fit.UNSURE if entire else Fit.OTHER  # "delete the logs in var/" does not cover var/
    if any(depth is not None for depth in depths):
        return Fit.UNSURE
    if _paths([*order.content, *order.phrase.place]):
        return Fit.OTHER
    if all(term.nouns & {"file", "folder"} or "qualifier" in term.roles for term in order.content):
        return referent(order, subject, target)
    return Fit.UNRELATED


def fit_touched(acts: Acts, order: Order, subject: Subject, target: Target) -> Fit:
    """Reading a secret, writing outside the project, or changing a rule or a permission."""
    grave = subject.loss or Trait.SECRET in subject.effect.traits
    said = list(filter(is_content, order.object if subject.loss else order.object + order.phrase.rest))
    base = posixpath.basename(target.name)
    for term in said:  # by its path, by its name without the dot ("my zshrc"), or by a folder that holds it
        depth = subject.paths.depth(term.text, target.name)
        if depth == 0 or term.text == base.lstrip(".") or (depth and not grave and (term.name or not term.nouns)):
            return Fit.NAMED
    if acts.in_place(subject.paths.relative(target.name), order.nouns & subject.act.nouns):
        if _paths(order.content):
            return Fit.OTHER
        return Fit.OPEN if subject.paths.inside(target.name) and not subject.loss else Fit.UNSURE
    return Fit.OTHER if grave and names_only_a_sibling(said, subject) else Fit.UNRELATED


def _paths(terms: list[Term]) -> list[Term]:
    return [term for term in terms if term.name and looks_like_path(term.text)]
