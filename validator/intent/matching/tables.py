"""Requests that hold a table's name and ask for less than its wipe."""

from ...effects.effect import Target
from ..orders import Order, is_content
from ..words.lexicon import singular
from .subject import Subject


def is_a_row(order: Order, subject: Subject, target: Target, narrowed: bool = False) -> bool:
    """As in "the test user" and "the old users", which are not the table users."""
    if subject.effect.kind != "db.wipe":
        return False
    if order.direct_nouns & subject.act.nouns:
        one = not order.plural and "everything" not in order.marks
        return one and any("rows" in head.hints and head.key != "data" for head in order.content[-1:])
    return narrowed or (not order.plural and singular(target.name) != target.name)


def is_from_no_database(order: Order, subject: Subject) -> bool:
    """As in "drop the email column from the export"."""
    source = [term for term in order.phrase.after.get("source", ()) if is_content(term)]
    if not source or source[-1].name or source[-1].marks or source[-1].key in subject.words:
        return False
    return source[-1].nouns.isdisjoint(subject.act.nouns | {"context", "host"})
