"""Effects and entries as the JSON that the database holds."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..effects.destinations.destination import Coordinate, Destination
from ..effects.effect import Effect, Target
from ..intent.entries import Entry


def effect_to_json(effect: Effect) -> dict[str, Any]:
    """Without the text that it writes, which may be large or secret."""
    return {
        "kind": effect.kind,
        "targets": [[target.type, target.name, target.resolved] for target in effect.targets],
        "traits": sorted(effect.traits),
        "rule": effect.rule,
        "action": effect.action,
        "cwd": effect.cwd,
        **({"command": effect.command} if effect.command else {}),
        **({"types": effect.resource_types} if effect.resource_types else {}),
        **({"destination": _destination_to_json(effect.destination)} if effect.destination else {}),
    }


def effect_from_json(data: Mapping[str, Any]) -> Effect:
    targets = tuple(Target(*target) for target in data["targets"])
    effect = Effect(data["kind"], targets, frozenset(data["traits"]), data["rule"], data["action"], data["cwd"])
    destination = _destination_from_json(*data["destination"]) if "destination" in data else None
    return replace(
        effect, command=data.get("command", ""), destination=destination, resource_types=tuple(data.get("types", ()))
    )


def _destination_to_json(destination: Destination) -> list[Any]:
    return [destination.coordinates, destination.unknown, sorted(destination.environments)]


def _destination_from_json(coordinates: list[Any], unknown: list[str], environments: list[str]) -> Destination:
    return Destination(tuple(Coordinate(*one) for one in coordinates), tuple(unknown), frozenset(environments))


def entry_to_json(entry: Entry) -> dict[str, Any]:
    effect = effect_to_json(entry.effect) if entry.effect else None
    data = {"kind": entry.kind, "text": entry.text, "about": entry.about, "trusted": entry.trusted, "effect": effect}
    return data | {"folder": entry.folder} if entry.folder else data


def entry_from_json(data: Mapping[str, Any]) -> Entry:
    effect = effect_from_json(data["effect"]) if data["effect"] else None
    return Entry(data["kind"], data["text"], data["about"], data["trusted"], effect, data.get("folder", ""))
