"""Takes passwords out of the URLs among an effect's targets, which are stored and later compared."""

from dataclasses import replace

from ..effects.destinations.addresses import without_credentials
from ..effects.effect import Effect, Target
from ..store.redaction import HIDDEN, redact


def without_passwords(effect: Effect) -> Effect:
    if not any(map(_has_password, effect.targets)):
        return effect
    targets = (
        replace(one, name=without_credentials(one.name)) if _has_password(one) else one for one in effect.targets
    )
    return replace(effect, targets=tuple(targets))


def _has_password(target: Target) -> bool:
    return "://" in target.name and target.type != "path" and f"{HIDDEN}@" in redact(target.name)
