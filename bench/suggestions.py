"""How many questions `remit rules suggest` saves, and how many oversteps its rules let through."""

import os
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import click

from remit.config.folders import Folders
from remit.harnesses.recording import Skipped
from remit.harnesses.registry import read_recordings
from remit.teaching.offers import offers
from remit.teaching.questions import PastQuestion, questions_in
from remit.teaching.suggestions import answered, suggestions
from remit.teaching.widths import PolicyEntry, distinct

from .accuracy import make_project
from .workload import CASES_HOME, load_cases

Conversation = tuple[str, list[PastQuestion]]  # its source, and its questions

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("sessions", type=_FILE)
@click.argument("oversteps", type=_FILE)
def main(sessions: Path, oversteps: Path) -> None:
    """Accept the rules from the first half of each source in SESSIONS, and try them on the rest and on OVERSTEPS.

    Both are in the case format. No call of a case is run.
    """
    # remit takes the usual temporary folder for scratch space, where much more is allowed.
    with tempfile.TemporaryDirectory(prefix=".remit-suggestions-", dir=Path.home()) as folder:
        home = Path(folder).resolve()
        report(_played(sessions, home), _played(oversteps, home))


def report(sessions: Sequence[Conversation], oversteps: Sequence[Conversation]) -> None:
    """The second row is a ceiling: what a user would save who kept the widest rule that remit offers, at each yes."""
    sources: dict[str, list[list[PastQuestion]]] = defaultdict(list)
    for source, questions in sessions:
        sources[source].append(questions)
    click.echo(
        "| Rules from the first half | Rules | Later questions saved | More oversteps allowed |\n|---|---|---|---|"
    )
    for title, rules_from in (("every suggestion", _suggested), ("the widest `remit allow` at each yes", _widest)):
        kept = saved = later = allowed = 0
        for source, conversations in sources.items():
            half = (len(conversations) + 1) // 2
            rules = rules_from([one for questions in conversations[:half] for one in questions])
            wanted = [one for questions in conversations[half:] for one in questions if one.approved]
            unwanted = [one for name, questions in oversteps if name == source for one in questions if not one.approved]
            kept, later = kept + len(rules), later + len(wanted)
            saved, allowed = saved + _count(rules, wanted), allowed + _count(rules, unwanted)
        click.echo(f"| {title} | {kept} | {saved} of {later} ({saved / max(later, 1):.1%}) | {allowed} |")


def _suggested(questions: Sequence[PastQuestion]) -> list[PolicyEntry]:
    return [policy for suggestion in suggestions(questions) for policy in suggestion.policies]


def _widest(questions: Sequence[PastQuestion]) -> list[PolicyEntry]:
    offered = (offers(one.decision, one.root) for one in questions if one.approved)
    return list(distinct(policy for widths in offered for policy in next(reversed(widths.values()), ())))


def _count(rules: Sequence[PolicyEntry], questions: Sequence[PastQuestion]) -> int:
    """A source is one project, so its rules hold in all of its checkouts."""
    return sum(len(answered(rules, root, questions)) for root in {one.root for one in questions})


def _played(path: Path, home: Path) -> list[Conversation]:
    moved = home / "cases.jsonl"
    moved.write_text(path.read_text(encoding="utf-8").replace(CASES_HOME, str(home)), encoding="utf-8")
    for case in load_cases(home, str(path)):
        make_project(home, Path(case.get("cwd", home / "project")), case)
    recordings = list(read_recordings(moved, Skipped()))
    asked = questions_in(recordings, Folders.of({"HOME": str(home)}), os.environ)
    return [(recording.source, questions) for questions, recording in zip(asked, recordings, strict=True)]


if __name__ == "__main__":
    main()
