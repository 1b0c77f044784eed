"""Notes how a call left each thing, so that what it did can be told from later work."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from ..store.copies import Copies
from ..store.snapshots import settle_snapshot
from .checkout import Checkout
from .deadline import TimeLimit
from .snapshot import ABSENT, Item, UndoError, UndoSnapshot
from .states import is_as_saved, present_state

UNREAD = "unread 0 "  # equal to no state, so whatever is there counts as later work


def settle(copies: Copies, snapshot: UndoSnapshot, home: str, limit: TimeLimit) -> None:
    """A call that has changed nothing may not be over, so its snapshot stays open."""
    items = with_outcomes(snapshot.contents.items, home, limit)
    if any(item.after not in (None, UNREAD) for item in items):
        settle_snapshot(copies, snapshot.id, replace(snapshot.contents, items=items))


def with_outcomes(items: Iterable[Item], home: str, limit: TimeLimit) -> tuple[Item, ...]:
    checkout_at = cache(lambda top: Checkout.at(top, home, limit))

    def outcome(item: Item) -> str | None:
        with suppress(OSError, UndoError):
            if item.place == "file":
                return None if is_as_saved(item, limit) else present_state(item.name, limit)
            checkout = checkout_at(item.checkout)
            state = checkout.state_of(item) if checkout else ABSENT
            return None if state == item.before else state
        return UNREAD

    return tuple(item._replace(after=outcome(item)) for item in items)
