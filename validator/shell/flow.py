"""Any command can fail. This keeps which ones are sure to have succeeded, and where the shell is if a `cd` did not."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

Steps: TypeAlias = frozenset[int]  # commands, numbered as they are read

_MOST_STRAYS = 6
_MOST_SURE = 300  # later steps all count as having maybe failed, which keeps a long script cheap


class Ending(NamedTuple):
    """The steps that are sure to have succeeded where a command succeeds, and where it fails. None where it can't."""

    ok: Steps | None
    failed: Steps | None

    @property
    def either(self) -> Steps | None:
        return common([self.ok, self.failed])


NO_ENDING = Ending(None, None)  # of `exit`, and of what is never reached


def and_then(sure: Steps, step: Steps) -> Steps:
    return sure | step if len(sure) < _MOST_SURE else sure


def common(ways: Iterable[Steps | None]) -> Steps | None:
    """What is sure whichever of these ways was taken."""
    taken = [steps for steps in ways if steps is not None]
    if len(taken) < 2:
        return taken[0] if taken else None
    return taken[0].intersection(*taken[1:])


def any_of(endings: list[Ending]) -> Ending:
    return Ending(common(one.ok for one in endings), common(one.failed for one in endings))


def all_of(endings: list[Ending]) -> Ending:
    """Of one command that was read in several folders, and so has a number in each."""

    def joined(ways: list[Steps | None]) -> Steps | None:
        taken = [steps for steps in ways if steps is not None]
        return frozenset[int]().union(*taken) if taken else None

    return Ending(joined([one.ok for one in endings]), joined([one.failed for one in endings]))


class Stray(NamedTuple):
    """A folder that the shell is left in where these steps fail."""

    cwd: str
    failing: Steps

    def is_possible(self, sure: Steps) -> bool:
        return self.failing.isdisjoint(sure)


def with_strays(strays: tuple[Stray, ...], more: Iterable[Stray]) -> tuple[Stray, ...]:
    for stray in more:
        if not any(other.cwd == stray.cwd and other.failing <= stray.failing for other in strays):
            strays += (stray,)
    return strays


def possible(strays: Iterable[Stray], sure: Steps) -> list[Stray]:
    """One for each folder. Too many become a single folder that is not known."""
    failing: dict[str, Steps] = {}
    for stray in strays:
        if stray.is_possible(sure):
            failing[stray.cwd] = failing.get(stray.cwd, stray.failing) & stray.failing
    return [Stray("", frozenset())] if len(failing) > _MOST_STRAYS else [Stray(*one) for one in failing.items()]
