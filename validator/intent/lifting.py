"""How a later request bears on a prohibition or a scope."""

from ..effects.names import Family, Kind
from .bans import Ban
from .matching.match import match
from .matching.subject import Subject
from .names import looks_like_path, pieces
from .orders import Order
from .words.acts import Acts, fits

_CHANGING = frozenset({"edit", "update", "create", "delete", "move"})


def ends(order: Order, ban: Ban) -> bool:
    """Whether the order asks for just what a ban with no names forbids, or frees the agent from a scope."""
    if ban.scope:
        free = any("unbounded" in term.hints for term in order.object)
        return free and "alter" in order.verbs and ban.text != order.text
    rule = ban.rule
    if rule.temporary or not rule.marks <= order.marks or not fits(rule.said, order.verbs, order.nouns):
        return False
    general = all(term.nouns & rule.nouns or term.marks for term in order.content)
    return general and ban.verb in ("", order.phrase.verb.key)


def overrides(acts: Acts, order: Order, ban: Ban, subject: Subject) -> bool:
    """Whether the order asks for this effect as exactly as the ban forbids it."""
    kind, rule = subject.effect.kind, ban.rule
    if order.phrase.hedged or (order.text == ban.text and order.phrase.conditional):
        return False
    if (lifted := ban.is_lifted_by(order)) is not None:
        return lifted
    if rule.marks and not order.marks & (rule.marks | rule.traits):
        return False
    if ban.verb and ban.verb not in (order.phrase.verb.key, *order.phrase.command):
        return False  # "commit this" does not lift "never amend"
    if ban.general and rule.temporary and ban.lasting and "edit" in order.verbs:
        return True
    if ban.source == "report" and kind == Kind.FILE_WRITE and _speaks_of(order, ban):
        return True
    beside = order.message is ban.message and order.verbs.isdisjoint(_CHANGING - {"update"})  # "get a_test.py green"
    if (
        kind.startswith(Family.FILE)
        and subject.targets
        and order.meets(subject.act.asks)
        and not (beside and kind == Kind.FILE_WRITE)
    ):
        paths = subject.paths
        if all(any(term.name and subject.is_named(term, one) for term in order.object) for one in subject.targets):
            return kind != Kind.FILE_DELETE or "part" not in order.direct_nouns
        if all(acts.in_place(paths.relative(one.name), order.direct_nouns) for one in subject.targets):
            return not ban.names
    if kind in (Kind.FILE_READ, Kind.FILE_WRITE, Kind.FILE_PERMIT):
        return False
    if not acts.knows(kind) and fits(rule.said, order.verbs | {"any"}, order.nouns) and ban.general:
        return True
    found = match(acts, order, subject)
    if (
        not found
        or found.status != "yes"
        or (found.implied and (ban.consult or (order.message is ban.message and not ban.rule.temporary)))
    ):
        return False
    if environments := ban.where & acts.environments:  # to name a thing is not to name where it is
        return bool(environments & order.marks) or any("prod" in pieces(term.text) for term in order.object)
    return ban.general or found.named or bool(ban.where & order.marks)


def _speaks_of(order: Order, ban: Ban) -> bool:
    """A report's limits are the agent's own, so a mention is enough: "add a migration" frees migrations/."""
    if order.message.proposed or order.message.source == "report" or order.verbs.isdisjoint(_CHANGING):
        return False
    terms = [term for term in order.object if not looks_like_path(term.text)]  # a path frees only itself
    said = {piece for term in terms for piece in pieces(term.text)}
    stems = [pieces(name.rstrip("/").rpartition("/")[2].partition(".")[0]) for name in ban.names]
    if stems:
        return all(stem and said.issuperset(stem) for stem in stems)
    return bool(ban.places) and all(any(place in term.nouns for term in terms) for place in ban.places)
