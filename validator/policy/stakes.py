"""The reason for stopping a call. A yes lets all of the call run, so it names every effect that was stopped."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..effects.effect import Effect
from .rulings import Ruling

_MOST_NAMED = 6


def question_text(rulings: Sequence[Ruling], deciding: Ruling, sentence: Callable[[Effect], str]) -> str:
    """Gravest first. Only the deciding ruling says why, since the user's words would else be quoted again and again."""
    stopped = [deciding, *(one for one in rulings if one.answer in ("ask", "deny") and one is not deciding)]
    first, *others = _merged(stopped)
    named = sorted(others, key=lambda one: one.gravity, reverse=True)[: _MOST_NAMED - 1]
    parts = [
        one.reason(sentence(one.effect)) if one is first else one.headline(sentence(one.effect))
        for one in sorted([first, *named], key=lambda one: one.gravity, reverse=True)
    ]
    more = [f"{len(others) - len(named)} more"] if len(others) > len(named) else []
    return ". Also: ".join([*dict.fromkeys(parts), *more])


def _merged(rulings: Sequence[Ruling]) -> list[Ruling]:
    """The same act on several paths, as a loop gives, is one."""
    alike: dict[tuple[str, str, Effect], list[Ruling]] = {}
    for ruling in rulings:
        rest = tuple(target for target in ruling.effect.targets if target.type != "path")
        act = replace(ruling.effect, targets=rest, content=None, previous=None)
        alike.setdefault((ruling.answer, ruling.why, act), []).append(ruling)
    merged = []
    for group in alike.values():
        targets = tuple(dict.fromkeys(target for one in group for target in one.effect.targets))
        merged.append(replace(group[0], effect=replace(group[0].effect, targets=targets)))
    return merged
