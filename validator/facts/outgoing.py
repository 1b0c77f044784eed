"""Finds a secret among what a call posts or hands to a service."""

from collections.abc import Iterator, Sequence

from ..effects.effect import Effect, Target
from ..effects.names import Detail, Kind, Trait
from .view import ProjectView


def secrets_sent(view: ProjectView, effects: Sequence[Effect]) -> Iterator[Effect]:
    """An effect of its own for each, since a request for a comment is none to put a secret in it."""
    passed = any(Detail.SENT in one.details and _shows_secret(one) for one in effects)
    for effect in effects:
        if Detail.SENDS in effect.details and (
            passed or Detail.NAMES_SECRET in effect.details or view.rules.contents.credentials(effect.content or "")
        ):
            hosts = tuple(target for target in effect.targets if target.type == "host")
            to = hosts or (Target("resource", effect.action),)
            yield Effect(Kind.DATA_SEND, to, frozenset({Trait.SECRET}), effect.rule, effect.action, effect.cwd)


def _shows_secret(effect: Effect) -> bool:
    return (effect.kind == Kind.SECRET_READ or Trait.SECRET in effect.traits) and Trait.NAMES_ONLY not in effect.traits
