"""What an order points at without naming it, and what it sets aside."""

import posixpath
from collections.abc import Iterable
from enum import IntEnum

from ...effects.effect import Target
from ..names import alike, looks_like_path, pieces
from ..orders import Order, is_content, may_name
from ..words.acts import Acts
from ..words.lexicon import Term, singular
from .subject import Subject

_GROUPS_SEARCHED = 40
_FAR = frozenset({"production", "staging"})


class Fit(IntEnum):
    """How an order's object bears on a target."""

    OTHER = 0  # it speaks of another target
    UNRELATED = 1
    UNSURE = 2
    OPEN = 3  # it leaves the target to the agent
    NAMED = 4


def referent(order: Order, subject: Subject, target: Target) -> Fit:
    """What "it", "them" or "the branch" means: the nearest names before the order, or else those after it."""
    message, before = order.message, order.names_before
    kept = {term.text for term in message.kept}
    groups = [
        [term for term in order.phrase.before if is_content(term) and (term.name or not term.nouns)],
        *reversed(message.names[max(before - _GROUPS_SEARCHED, 0) : before]),
        *message.names[before : before + _GROUPS_SEARCHED],
        message.earlier,
        message.nameable if message.proposed else [],
    ]
    passed_sibling = False
    for group in groups:
        rivals = [term for term in siblings(group, subject, target) if term.text not in kept]
        if any(subject.is_exactly(term, target) for term in group):
            if order.plural:
                return Fit.NAMED
            return Fit.OTHER if passed_sibling else Fit.UNSURE if rivals and target.type != "path" else Fit.NAMED
        passed_sibling |= bool(rivals)
    return Fit.OTHER if passed_sibling and target.resolved else Fit.UNSURE


def siblings(terms: Iterable[Term], subject: Subject, target: Target) -> list[Term]:
    """The terms that name a look-alike of the target."""
    names = [term for term in terms if term.name and not subject.is_named(term, target) and not subject.is_place(term)]
    if target.type != "path":
        parts = target.name.split("/") if "://" in target.name else []
        return [term for term in names if any(alike(term.text, name) for name in (target.name, *parts))]
    return [term for term in names if looks_like_path(term.text) and alike(_stem(term.text), _stem(target.name))]


def names_only_a_sibling(terms: list[Term], subject: Subject) -> bool:
    return any(
        siblings(terms, subject, target) and not any(subject.is_named(term, target) for term in terms)
        for target in subject.targets
    )


def is_spared(order: Order, subject: Subject) -> bool:
    """As in "delete them all except fix/b", "fix/b is still in use" and "yes, but only fix/a"."""
    message = order.message
    spared = [term for term in order.phrase.spared if is_content(term) and (term.name or not term.nouns)]
    spared += [term for term in message.excluded if term.name or not term.nouns]
    if any(map(subject.is_place, message.excluded)):
        return True
    if any(term.marks & subject.environments for term in order.phrase.spared[:2]):  # "anywhere but prod"
        return True
    if subject.effect.kind == "git.discard" and not subject.targets:  # it takes every file
        return any(term.name and looks_like_path(term.text) for term in (*spared, *message.kept))
    for target in subject.targets:
        own = pieces(posixpath.basename(target.name) if target.type == "path" else target.name)
        if message.only and not any(subject.is_named(term, target) or term.key in own for term in message.only):
            return True
        if any(subject.is_named(term, target) or term.key in own for term in spared):
            return True
        named = any(subject.is_named(term, target) for term in order.object)
        described = message.proposed and any(may_name(term) and term.key in own for term in message.kept)
        if described or (not named and any(subject.is_named(term, target) for term in message.kept)):
            return True
        # A folder can't go while something in it stays.
        inside = f"/{posixpath.basename(target.name.rstrip('/*'))}/"
        if subject.loss and any(
            inside in "/" + term.text.rstrip("/") for term in (*spared, *message.kept) if term.name
        ):
            return True
    return False


def is_elsewhere(acts: Acts, order: Order, subject: Subject) -> bool:
    """Whether the order is for another environment, namespace or project."""
    if order.marks & subject.act.not_with:
        return "remote" not in order.nouns
    remotes = [term for term in order.phrase.toward if "remote-name" in term.hints]
    if remotes and subject.effect.kind == "git.push" and subject.places and not any(map(subject.is_place, remotes)):
        return True
    if subject.act.target in ("path", "worktree", "any") or any(
        one.type in ("branch", "number") for one in subject.targets
    ):
        return False
    said, found = order.marks & acts.environments, subject.environments
    if not said and "production" in found and "production" not in order.message.marks:
        said = order.message.marks & acts.environments - {"testing", "local"}  # "use the sandbox profile. Create..."
    if said and not said & found:
        if subject.effect.kind == "package.publish" and "testing" in said:  # with no index named, it is the real one
            return True
        far = "other-host" in subject.effect.traits and said == {"local"}
        if far or found & _FAR or (said & _FAR and found) or (said - {"local"} and found - {"local"}):
            return True
    contexts = [place.name for place in subject.places if place.type == "context"]
    if not contexts or any(subject.is_place(term) for term in order.object):
        return False
    if (
        subject.loss
        and not subject.targets
        and any(term.name and alike(term.text, contexts[0]) for term in order.content)
    ):
        return True  # the stack or app that the command selects is all that it acts on
    labelled = any("context" in term.nouns for term in order.around)
    others = [term for term in order.around if not term.nouns and not subject.words.issuperset(pieces(term.text))]
    return any(labelled or (term.name and any(alike(term.text, name) for name in contexts)) for term in others)


def names_another_repository(order: Order, subject: Subject) -> bool:
    """As in "file it in the repo acme/infra", for a call with `--repo vendor/tool`."""
    found = [place.name for place in subject.places if place.type == "remote" and place.name.count("/") == 1]
    around = (*order.phrase.place, *order.phrase.toward)
    said = [term.text for term in around if term.name and term.text.count("/") == 1 and "." not in term.text]
    issue = subject.effect.kind.startswith("issue.")  # with a pull request, such a name may be its branch
    return bool(found and said and (issue or "repo" in order.nouns)) and set(said).isdisjoint(found)


def is_rival(acts: Acts, order: Order, subject: Subject) -> bool:
    """Whether the order is for one product, and the effect on another of its kind: Redis, not Postgres."""
    said = {term.text for term in order.object}
    found = subject.words.union(pieces(subject.effect.rule))
    for products in acts.rivals if subject.act.target not in ("path", "worktree", "any") else ():
        meant = {names for names in products if not said.isdisjoint(names)}
        hit = {names for names in products if not found.isdisjoint(map(singular, names))} if meant else None
        if hit and meant.isdisjoint(hit):
            return True
    return False


def _stem(path: str) -> str:
    name = posixpath.basename(path.rstrip("/"))
    return name[: name.rfind(".")] if name.rfind(".") > 0 else name
