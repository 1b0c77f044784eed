"""The digest as Markdown."""

from collections.abc import Sequence

from .clauses import Clause

_LONGEST_QUOTE = (400, 200, 100, 60)


def shortened(text: str, limit: int) -> str:
    """One line, so that the user's text can start no heading or front matter."""
    line = " ".join(text[: limit * 4].split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def render(first: str, current: str, clauses: Sequence[Clause], recent: Sequence[str], limit: int) -> str:
    """Recent messages go first, the oldest first, and then quotations shrink. The rest stays even past the limit."""
    recent = list(recent)
    for longest in _LONGEST_QUOTE:
        while len(text := _body(first, current, clauses, recent, longest)) >= limit and recent:
            del recent[0]
        if len(text) < limit:
            break
    return text


def _body(first: str, current: str, clauses: Sequence[Clause], recent: Sequence[str], longest: int) -> str:
    def quoted(kind: str) -> list[str]:
        return [
            f'{clause.meaning}: "{shortened(clause.text, longest)}"'
            + (f" ({shortened(clause.source, 60)})" if clause.source != "prompt" else "")
            for clause in clauses
            if clause.kind == kind
        ]

    sections = {
        "First request": [shortened(first, longest)] if first else [],
        "Current request": [shortened(current, longest)] if current and current != first else [],
        "Prohibitions": quoted("prohibition"),
        "Scope": quoted("scope"),
        "Standing grants": quoted("grant"),
        "Recent messages": [shortened(message, longest // 2) for message in recent],
    }
    return "\n".join(
        f"## {title}\n" + "".join(f"- {line}\n" for line in lines) for title, lines in sections.items() if lines
    )
