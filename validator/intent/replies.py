"""Tells a plain yes or no from any other message."""

from typing import Literal

from .vocabulary import Vocabulary


def reply_of(vocabulary: Vocabulary, text: str) -> Literal["yes", "no", "other"]:
    word = text.strip(" .!\n").lower()
    return "yes" if word in ("yes", "approved", "go ahead") else "no" if word == "no" else "other"
