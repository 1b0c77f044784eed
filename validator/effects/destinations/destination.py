"""The place in which an effect lands."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

PRODUCTION, LOCAL = "production", "local"

_SHOWN = 2


class PlaceLabel(StrEnum):
    """The labels of coordinates that code treats specially. A pack may use any other."""

    HOST = "host"
    SERVER = "server"
    CONTEXT = "context"
    DATABASE = "database"
    RESOURCE = "resource"
    FOLDER = "folder"
    FILE = "file"
    SOURCE = "source"


class Coordinate(NamedTuple):
    """One thing that is known of the place, such as its context."""

    label: str
    name: str
    hint: bool = False  # it only suggests an environment, as the name of a values file does
    environment: str = ""

    def __str__(self) -> str:
        return f"{self.label} {self.name}"


@dataclass(frozen=True, slots=True)
class Destination:
    coordinates: tuple[Coordinate, ...] = ()
    unknown: tuple[str, ...] = ()  # the labels of what is only known when the call runs
    environments: frozenset[str] = frozenset()  # those that it is known to be in

    def names(self) -> list[str]:
        return [one.name.lower() for one in self.coordinates]

    @property
    def is_set(self) -> bool:
        """Whether an option, a variable or a file picks the place, even if remit can't tell which."""
        return bool(self.unknown) or any(not one.hint for one in self.coordinates)

    def key(self) -> list[str]:
        """What an approval is bound to."""
        names = {
            one.name.lower() for one in self.coordinates if one.environment != LOCAL and one.label != PlaceLabel.FILE
        }
        return sorted({*names, *self.unknown})

    def environment(self) -> str:
        """The one to speak of, or "" where there is none."""
        first = next((name for name in (PRODUCTION, LOCAL) if name in self.environments), "")
        return first or min(self.environments, default="")

    def __str__(self) -> str:
        """The environment, then what shows it: "in production (context prod-eu)"."""
        environment = self.environment()
        telling = [one for one in self.coordinates if one.environment == environment and (environment or not one.hint)]
        telling = [one for one in telling if one.name != "localhost" and one.label != PlaceLabel.RESOURCE]
        details = ", ".join([*{one.name: str(one) for one in reversed(telling)}.values()][::-1][:_SHOWN])
        if environment:
            where = "on this machine" if environment == LOCAL else f"in {environment}"
            return f"{where} ({details})" if details else where
        if sources := [one.name for one in self.coordinates if one.label == PlaceLabel.SOURCE]:
            return f"from {', '.join(sources)}"
        if self.unknown:
            return f"at an unknown {'host' if 'host' in self.unknown else self.unknown[0]}"
        return f"in {details}" if details else "at an unknown place"
