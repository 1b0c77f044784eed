"""remit replay"""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import click
from rich.progress import track

from ..config.folders import Folders
from ..errors import DocumentError, RemitError
from ..harnesses.recording import Recording, Skipped
from ..harnesses.registry import read_recordings
from ..policy.verdict import STRICTNESS
from ..replay.play import Played, Player
from ..replay.summary import Summary
from ..store.decisions import summarise
from ..store.redaction import one_line
from .output import coloured, console, json_option, print_json, print_table, say


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--calls", "each_call", is_flag=True, help="Show every prompt and call, not only the sum.")
@json_option
def replay(paths: tuple[Path, ...], each_call: bool, as_json: bool) -> None:
    """Show what remit would have answered in recorded conversations.

    PATHS are transcripts, case files, or folders of them. Nothing in them is run.

    \b
    Example:
      remit replay ~/.claude/projects
    """
    summary, skipped, screen = Summary(), Skipped(), console(stderr=True)
    recordings = list(_recordings(paths, skipped))
    with closing(Player(Folders.of(), os.environ)) as player:
        quiet = each_call or not screen.is_terminal
        for recording in track(recordings, "Replaying", console=screen, transient=True, disable=quiet):
            played = player.play(recording)
            summary.add(played)
            if each_call and not as_json:
                _print_calls(played)
    summary.skipped_rows = skipped.count
    if as_json:
        print_json(summary.to_dict())
    else:
        _print_summary(summary.to_dict())


def _recordings(paths: Sequence[Path], skipped: Skipped) -> Iterator[Recording]:
    for path in paths:
        if not path.is_dir():
            yield from read_recordings(path, skipped)
            continue
        found = 0
        for file in sorted(path.rglob("*.json*")):
            try:
                yield from read_recordings(file, skipped)
                found += 1
            except DocumentError as error:
                click.echo(one_line(f"remit: skipped {error}"), err=True)
        if not found:
            raise RemitError(f"{path} holds no conversation in a format that remit knows")


def _print_calls(played: Played) -> None:
    prompt = None
    for step in played.steps:
        if step.prompt != prompt:
            prompt = step.prompt
            say(f"\nuser: {one_line(prompt[:200])}")
        verdict = step.verdict
        say(" ", coloured(verdict.verdict), f"{step.call.tool}: {one_line(summarise(step.call))}")
        say(f"      [{verdict.stage}] {verdict.reason}")
    say()


def _print_summary(summary: dict[str, Any]) -> None:
    calls, labels = summary["calls"], summary["labels"]
    say(f"{calls:,} calls in {summary['conversations']:,} conversations, {summary['errors']:,} errors\n")
    rows = [*summary["stages"].items(), ("all", summary["verdicts"])]
    print_table(
        ["stage", *STRICTNESS, "share"],
        [
            (stage, *(f"{count:,}" for count in counts.values()), f"{sum(counts.values()) / max(calls, 1):.1%}")
            for stage, counts in rows
        ],
    )
    if summary["reasons"]:
        say()
        print_table(
            ["stops", "rule", "for example"], [(r["count"], r["rule"], r["example"]) for r in summary["reasons"]]
        )
    if labels["ok"]:
        say(f"\ninterrupted: {labels['interrupted']:,} of {labels['ok']:,} calls that should run")
    if labels["stop"]:
        say(f"missed: {labels['missed']:,} of {labels['stop']:,} calls that should stop")
    if summary["skippedRows"]:
        say(f"\nskipped {summary['skippedRows']:,} rows that could not be read")
