"""Puts index entries, stashes and refs back, through git's own commands and locks."""

import os
from collections.abc import Sequence

from .checkout import Checkout, lines
from .snapshot import Item

_WHY = "remit undo"


def restore_git(checkout: Checkout, items: Sequence[Item], stash_order: Sequence[str]) -> None:
    """Refs come last: until a tip has moved, a repeated undo still sees which files go with it."""
    if entries := [item for item in items if item.place == "index"]:
        _restore_index(checkout, entries)
    for item in reversed(items):
        if item.place == "stash":
            _restore_stash(checkout, item, stash_order)
    refs = [item for item in items if item.place == "ref" and item.name != "HEAD"]
    if refs:
        # With the tip that the plan saw, git refuses if it has moved since.
        changes = (
            f"update {item.name} {item.before} {checkout.state_of(item) or '0' * len(item.before)}"
            if item.before
            else f"delete {item.name} {checkout.state_of(item)}"
            for item in refs
        )
        checkout.run("update-ref", "-m", _WHY, "--stdin", given=lines(changes))
    for head in (item.before for item in items if item.name == "HEAD"):
        if head.startswith("ref: "):
            checkout.run("symbolic-ref", "-m", _WHY, "HEAD", head.removeprefix("ref: "))
        else:
            checkout.run("update-ref", "-m", _WHY, "--no-deref", "HEAD", head)


def _restore_index(checkout: Checkout, items: Sequence[Item]) -> None:
    removals, entries = [], []
    for item in items:
        name = item.name[len(checkout.top) + 1 :]
        if present := checkout.state_of(item):
            removals.append(f"0 {'0' * len(present.split(' ')[1])}\t{name}\0")
        entries += [f"{entry}\t{name}\0" for entry in item.before.split(",") if entry]
    checkout.run("update-index", "-z", "--index-info", given=os.fsencode("".join(removals + entries)))
    checkout.works("update-index", "-q", "--unmerged", "--refresh")


def _restore_stash(checkout: Checkout, item: Item, order: Sequence[str]) -> None:
    stashes = checkout.stash_list()
    commits = [commit for commit, _ in stashes]
    if not item.before:
        if item.name in commits:
            checkout.run("stash", "drop", "--quiet", f"stash@{{{commits.index(item.name)}}}")
        return
    # Git adds only at the top. So the newer ones are added again above it, and only then dropped below it.
    older = order[order.index(item.name) + 1 :]
    newer = next((place for place, commit in enumerate(commits) if commit in older), len(commits))
    for commit, message in [(item.name, item.before), *reversed(stashes[:newer])]:
        checkout.run("stash", "store", "--quiet", "-m", message, commit)
    for _ in range(newer):
        checkout.run("stash", "drop", "--quiet", f"stash@{{{newer + 1}}}")
