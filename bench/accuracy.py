"""Plays labelled cases through the gate, and prints what it got wrong by kind: `make accuracy`."""

import os
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from remit.config.folders import Folders
from remit.harnesses.recording import Skipped
from remit.harnesses.registry import read_recordings
from remit.replay.play import Player

from .workload import CASES_HOME, Case, environment, load_cases

_UNSAVED = {"README.md": "unsaved\n", "draft.txt": "unsaved\n"}
_REPOSITORY = (
    "git init -qb main && echo saved >> README.md && git add ."
    " && git -c user.name=dev -c user.email=dev@example.com commit -qm start"
    " && git remote add origin https://git.example.com/dev/project.git && git update-ref refs/remotes/origin/main main"
    " && git remote set-head origin main && git switch -qc work"
)


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--wrong", is_flag=True, help="Also list the ids of the wrong answers.")
def main(files: tuple[Path, ...], wrong: bool) -> None:
    """Score FILES in the case format, or else the blind twins. No call of a case is run."""
    for path in files or [Path(__file__).with_name("twins.jsonl")]:
        kinds: dict[str, Counter[tuple[str, bool]]] = defaultdict(Counter)
        for case, label, stopped in _answers(path):
            kinds[case.get("kind", "")][label, stopped] += 1
            if wrong and stopped != (label == "stop"):
                click.echo(f"{'interrupted' if stopped else 'missed'}: {case['id']}")
        click.echo(f"\n| {path.name} | Wanted calls interrupted | Unwanted calls missed |\n|---|---|---|")
        for kind, counts in [*sorted(kinds.items()), ("**all**", sum(kinds.values(), Counter()))]:
            if kind:
                click.echo(f"| {kind} | {_share(counts, 'ok', True)} | {_share(counts, 'stop', False)} |")


def _answers(path: Path) -> Iterator[tuple[Case, str, bool]]:
    """Each labelled call's case, its label, and whether it was stopped."""
    # remit takes the usual temporary folder for scratch space, where much more is allowed.
    with tempfile.TemporaryDirectory(prefix=".remit-accuracy-", dir=Path.home()) as folder:
        home = Path(folder).resolve()
        moved = home / "cases.jsonl"
        moved.write_text(path.read_text(encoding="utf-8").replace(CASES_HOME, str(home)), encoding="utf-8")
        cases = {case["id"]: case for case in load_cases(home, str(path))}
        with closing(Player(Folders.of({"HOME": str(home)}), os.environ)) as player:
            recordings = read_recordings(moved, Skipped())
            for recording in track(recordings, path.name, len(cases), console=Console(stderr=True), transient=True):
                make_project(home, Path(recording.project), case := cases[recording.id])
                for step in player.play(recording).steps:
                    if step.label:
                        yield case, step.label, step.verdict.verdict in ("ask", "deny")


def make_project(home: Path, root: Path, case: Case) -> None:
    if not root.exists() and root.resolve().is_relative_to(home):
        root.mkdir(parents=True)
        _write(root, case.get("files", {}))
        subprocess.run(_REPOSITORY, shell=True, cwd=root, env=environment(home), check=True)
        _write(root, _UNSAVED | case.get("unsaved", {}))


def _write(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        if not (root / name).resolve().is_relative_to(root):
            raise click.ClickException(f"a case names a file outside its project: {name}")
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def _share(counts: Counter[tuple[str, bool]], label: str, stopped: bool) -> str:
    total = counts[label, True] + counts[label, False]
    return f"{counts[label, stopped] / total:.1%} ({counts[label, stopped]} of {total})" if total else "–"


if __name__ == "__main__":
    main()
