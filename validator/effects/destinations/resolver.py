"""Follows a tool's declaration to the place where one command lands."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...shell.scope import OUTPUT, Word
from .addresses import address_of, without_credentials
from .declarations import Locator, Lookup
from .destination import Coordinate, Destination, PlaceLabel
from .settings_files import UnreadableError
from .surroundings import WRAPPED, Surroundings

_LABEL = re.compile(r"\{(\w+)\}")
_ADDRESSES = ("host", "server")
_MOST_VALUES = 8
_DEFAULT = Word("default")  # it says nothing of the place

Switched = Mapping[str, tuple[Sequence[Word], bool]]  # by label: the new value, and whether the switch has surely run


class Resolver:
    def __init__(self, declaration: Locator, around: Surroundings, switched: Switched) -> None:
        self._declaration, self._around, self._switched = declaration, around, switched
        self._values: dict[str, list[Word]] = {}

    def destination(self, wrapper: Destination | None) -> Destination:
        """`wrapper` is what a wrapper that sets variables says of itself, as `aws-vault exec qa` does."""
        coordinates: list[Coordinate] = []
        unknown: list[str] = []
        for label, lookups in self._declaration.where.items():
            words = self._values[label] = list(dict.fromkeys(self._first(label, lookups)))
            if label.startswith("_") or words == [_DEFAULT]:
                continue
            if wrapper and wrapper.coordinates and words == [WRAPPED]:
                coordinates += wrapper.coordinates
                unknown += wrapper.unknown
                continue
            found = [self._coordinates(label, word) for word in words]
            coordinates += (one for group in found for one in group)
            if not all(found) or len({group[0] for group in found}) > 1:
                unknown.append(label)
        for label, lookups in self._declaration.hints.items():
            words = self._values[label] = self._first(label, lookups)
            coordinates += (one._replace(hint=True) for word in words for one in self._coordinates(label, word))
        return Destination(tuple(dict.fromkeys(coordinates)), tuple(unknown))

    def _coordinates(self, label: str, word: Word) -> list[Coordinate]:
        if label not in _ADDRESSES:
            return [Coordinate(label, without_credentials(word.text))] if word.known else []
        # A password that is not known leaves the host known all the same.
        address = address_of(word.text) if word.known or "://" in word.text else None
        if address is None:
            return []
        host, database = address
        return [Coordinate(label, host), *([Coordinate(PlaceLabel.DATABASE, database, hint=True)] if database else [])]

    def settings_file(self) -> list[Word]:
        """What the first label gives, where it is a private one: the file that a switch would change."""
        first = list(self._declaration.where.items())[:1]
        return [word for label, lookups in first if label.startswith("_") for word in self._first(label, lookups)]

    def _first(self, label: str, lookups: Sequence[Lookup]) -> list[Word]:
        """The values of the first lookup that has any. A switch takes the place of the files."""
        switched, sure = self._switched.get(label, ((), False))
        maybe: list[Word] = []
        for lookup in lookups:
            if not lookup.when.holds(self._around):
                continue
            if lookup.file and sure:
                return list(switched)
            maybe = list(switched) if lookup.file else maybe
            if words := self._look_up(lookup):
                return [*maybe, *words[:_MOST_VALUES]]
        return maybe and [*maybe, OUTPUT]

    def _look_up(self, lookup: Lookup) -> list[Word]:
        if lookup.variable:
            names = self._filled(lookup.variable)
            return [word for name in names for word in (self._around.variable(name.text) if name.known else [name])]
        source = lookup.value or lookup.file
        assert source
        words = [
            filled
            for term, found in source.groups(self._around)
            for word in found
            for filled in (self._filled(word.text) if term.kind == "literal" else [word])
        ]
        if lookup.value:
            return words
        for word in words:
            paths = self._around.paths(word)
            if paths is None:
                return [WRAPPED if word == WRAPPED else OUTPUT]
            each = (list(self._in_file(lookup, path)) for path in paths)
            # Of a list the first file counts. Of those that a pattern matches, any may.
            found = [one for words in each for one in words] if "*" in word.text else next(filter(None, each), [])
            if found:
                return found
        return []

    def _in_file(self, lookup: Lookup, path: str) -> Iterator[Word]:
        if lookup.format:
            keys = [[self._filled(key) for key in one] for one in lookup.keys]
            if any(len(key) > 1 or not key[0].known for one in keys for key in one if key):
                yield WRAPPED if any(key == [WRAPPED] for one in keys for key in one) else OUTPUT
            else:
                complete = [[key[0].text for key in one] for one in keys if all(one)]
                yield from self._around.setting(path, lookup.format, complete)
            return
        try:
            text = lookup.text.take(self._around.text(path)) if lookup.text else OUTPUT.text
        except UnreadableError:
            text = OUTPUT.text
        if text:
            yield Word(text, "$" not in text)

    def _filled(self, template: str) -> list[Word]:
        """With `{context}` replaced by what was found under that label. Empty where nothing was."""
        found = _LABEL.search(template)
        if not found:
            return [Word(template)]
        before, after = template[: found.start()], template[found.end() :]
        return [
            Word(before + word.text + rest.text, rest.known) if word.known else word
            for word in self._values.get(found[1], ())
            for rest in self._filled(after)
        ]
