"""Every text is brought to one spelling here, before the digest reads it."""

from dataclasses import replace

from ..intent.entries import Entry

_PLAIN = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "\xa0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})


def in_plain_text(entry: Entry) -> Entry:
    """Editors and phones curl the apostrophe of "don't", and pages paste in spaces that are none."""
    if entry.text.isascii() and entry.about.isascii():
        return entry
    about = entry.about.translate(_PLAIN) if entry.kind == "answer" else entry.about  # a question, and not a path
    return replace(entry, text=entry.text.translate(_PLAIN), about=about)
