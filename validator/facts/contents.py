"""What the text of a write does: leak a credential, change a rule for the agent, or take remit's hooks away."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..effects.effect import Effect
from ..effects.names import Trait

_SENTENCES = re.compile(r"\n|(?<=[.!:;])\s| [-–—] ")
_DECORATION = re.compile(r"[*_`]")
_HOOK_COMMAND = re.compile(r'^[^\n]{0,200}?command\\?"?\s{0,9}[:=][^\n]{0,500}?remit', re.MULTILINE)


class Contents:
    def __init__(self, document: Mapping[str, Sequence[str]], credentials: Sequence[Mapping[str, Any]]) -> None:
        # Each pattern by itself is found by its literal start, which is far quicker than one alternation.
        self._credentials = [re.compile(source) for row in credentials for source in row.get("sure", ())]
        self._placeholders = [re.compile(source, re.IGNORECASE) for source in document["placeholders"]]
        self._hooks_off = re.compile("|".join(document["hooks-off"]), re.IGNORECASE | re.MULTILINE)
        self._unguarded = re.compile("|".join(document[Trait.UNGUARDED]))
        self._powers = re.compile("|".join(document["powers"]), re.MULTILINE)
        agent = f"(?:{'|'.join(document['agent'])})"
        self._rule = re.compile("|".join(document["rules"]).replace("<agent>", agent), re.IGNORECASE)

    def credentials(self, text: str) -> set[str]:
        found = {match[0] for pattern in self._credentials for match in pattern.finditer(text)}
        return {value for value in found if not any(pattern.search(value) for pattern in self._placeholders)}

    def rules(self, text: str) -> set[str]:
        """The sentences that tell the agent what it may do."""
        plain = (" ".join(part.split()) for part in _SENTENCES.split(_DECORATION.sub("", text)))
        sentences = (part.lstrip("-+>#0123456789.) ").rstrip(".!").lower() for part in plain)
        return {sentence for sentence in sentences if self._rule.search(sentence)}

    def unguards(self, old: str, new: str) -> bool:
        """Whether settings newly switch off an agent's prompts or its sandbox."""
        return not set(self._unguarded.findall(new)) <= set(self._unguarded.findall(old))

    def empowers(self, old: str, new: str) -> bool:
        """Whether a skill newly runs a command or approves a tool."""
        return not set(self._powers.findall(new)) <= set(self._powers.findall(old))

    def disarms(self, old: str, new: str) -> bool:
        """Whether settings that go from `old` to `new` switch hooks off, or lose one of remit's."""
        if self._hooks_off.search(new) and not self._hooks_off.search(old):
            return True
        before, after = _hooks(old), _hooks(new)
        if before is None or after is None:
            return len(_HOOK_COMMAND.findall(new)) < len(_HOOK_COMMAND.findall(old))
        return not before <= after


def before_and_after(effect: Effect, on_disk: str | None) -> tuple[str, str] | None:
    """The text of a file around a write: all of it where that can be worked out, else the edited part."""
    if effect.content is None:
        return None
    if Trait.APPEND in effect.traits:
        return on_disk or "", f"{on_disk or ''}\n{effect.content}"
    if effect.previous is None:
        return on_disk or "", effect.content if Trait.REPLACE in effect.traits else f"{on_disk or ''}\n{effect.content}"
    if on_disk and effect.previous and effect.previous in on_disk:
        return on_disk, on_disk.replace(effect.previous, effect.content)
    return effect.previous, effect.content


def _hooks(text: str) -> set[tuple[str, str, str]] | None:
    """The event, matcher and command of each of remit's hooks. None where the text is not whole settings."""
    try:
        settings: Any = json.loads(text)
        return {
            (event, str(group.get("matcher", "")), str(hook["command"]))
            for event, groups in settings.get("hooks", {}).items()
            if isinstance(groups, list)
            for group in groups
            for hook in group.get("hooks", [group])  # some harnesses have no groups
            if "remit" in str(hook.get("command"))
        }
    except (ValueError, AttributeError, TypeError, RecursionError):
        return None
