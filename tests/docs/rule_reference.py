"""Writes docs/rule-reference.md from the packs: `make docs`."""

from pathlib import Path

from remit.config.builtin import builtin_documents
from remit.effects.packs.reference import rule_rows

PAGE = Path(__file__).parents[2] / "docs/rule-reference.md"
INTRODUCTION = """# Rule reference

Every built-in rule, generated from the packs by `make docs`. `remit rules list PACK` prints the same.
[Rule packs](rule-packs.md) explains the notation, and [effects](effects.md) the kinds.
"""
LONGEST_CELL = 160


def page():
    sections = [INTRODUCTION]
    for name, pack in sorted(builtin_documents().items()):
        if name.startswith("packs/"):
            rows = [f"| {rule} | {code(matches)} | {kinds} |\n" for rule, matches, kinds in rule_rows(pack)]
            heading = (
                f"## [{name.removeprefix('packs/')}](../rules/{name}.yaml)\n\n{pack.get('description', '').strip()}\n"
            )
            sections.append(f"{heading}\n| Rule | Matches | Effects |\n|---|---|---|\n{''.join(rows)}")
    return "\n".join(sections)


def code(text):
    text = text if len(text) <= LONGEST_CELL else text[:LONGEST_CELL] + "…"
    return "`` " + text.replace("|", "\\|") + " ``"


if __name__ == "__main__":
    PAGE.write_text(page())
