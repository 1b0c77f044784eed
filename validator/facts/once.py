"""A cached property for answers that wait for git."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class once(Generic[T]):
    """Python 3.11's `cached_property` has one lock for all objects of a class, so calls would queue on it."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, owner: object, kind: type | None = None) -> T:
        value = vars(owner)[self._compute.__name__] = self._compute(owner)
        return value
