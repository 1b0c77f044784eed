"""An English verb with an ending, for readers that only need to recognise it."""

from collections.abc import Container


def spellings(verb: str, ending: str, prefixes: Container[str] = ()) -> list[str]:
    """More than English has, since a wrong one is never met. A phrase's first word takes it, unless a prefix."""
    words = verb.split(" ")
    at = len(words) - 1 if words[0] in prefixes else 0
    word = words[at]
    stems = dict.fromkeys((word, word.removesuffix("e"), word + word[-1], word.removesuffix("y") + "i"))
    return [" ".join([*words[:at], stem + ending, *words[at + 1 :]]) for stem in stems]
