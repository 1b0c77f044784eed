"""remit replay"""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import click
from rich.progress import track

from ..config.documents import Document, parse_document, read_text
from ..config.files import write_atomically
from ..config.folders import Folders
from ..config.settings import default_settings
from ..errors import DocumentError, RemitError
from ..harnesses.recording import Recording, Skipped
from ..harnesses.registry import HARNESSES, read_recordings
from ..policy.verdict import STRICTNESS
from ..replay.page import render_page
from ..replay.play import Played, Player
from ..replay.summary import Summary, differences
from ..store.decisions import summarise
from ..store.redaction import one_line
from .output import coloured, console, json_option, print_json, print_table, say

_File = click.Path(dir_okay=False, path_type=Path)
_CHANGES_SHOWN = 30
_CAUSES_SHOWN = 5


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--calls", "each_call", is_flag=True, help="Show every prompt and call, not only the sum.")
@click.option("--html", type=_File, metavar="FILE", help="Also write a page with a timeline of each conversation.")
@click.option("--config", type=_File, metavar="FILE", help="Lay these settings over today's, and show what changes.")
@json_option
def replay(paths: tuple[Path, ...], each_call: bool, html: Path | None, config: Path | None, as_json: bool) -> None:
    """Show what remit would have answered in recorded conversations. Nothing in them is run.

    PATHS are transcripts, case files, or folders of them. The default is your own past conversations.

    \b
    Examples:
      remit replay --html replay.html
      remit replay --config strict.yaml ~/.claude/projects
    """
    skipped, summary = Skipped(), Summary()
    overrides = (_settings(config),) if config else ()
    recordings = find_recordings(paths, skipped)
    conversations = _play(recordings, overrides)
    for played in conversations:
        summary.add(played)
    summary.skipped_rows = skipped.count
    for cause in skipped.causes[:_CAUSES_SHOWN]:
        click.echo(one_line(f"remit: skipped {cause}"), err=True)
    result = summary.to_dict()
    if config:
        pairs = zip(_play(recordings, ()), conversations, strict=True)
        result["changes"] = [change for pair in pairs for change in differences(*pair)]
    if html:
        write_atomically(html.resolve(), render_page(conversations, result))
    if as_json:
        print_json(result)
        return
    for played in conversations if each_call else ():
        _print_calls(played)
    _print_summary(result)
    if config:
        _print_changes(result["changes"], config)
    if html:
        say(f"\nWrote {html}. It holds your prompts and commands.")


def find_recordings(paths: Sequence[Path], skipped: Skipped) -> list[Recording]:
    """With no paths, the user's own past conversations."""
    return list(_recordings(paths, skipped) if paths else _own_recordings(skipped))


def _settings(path: Path) -> Document:
    document = parse_document(path, read_text(path))
    default_settings().overlaid(document)  # refuse a broken file before the long part
    return document


def _play(recordings: Sequence[Recording], overrides: tuple[Document, ...]) -> list[Played]:
    screen = console(stderr=True)
    with closing(Player(Folders.of(), os.environ, overrides)) as player:
        shown = track(recordings, "Replaying", console=screen, transient=True, disable=not screen.is_terminal)
        return [player.play(recording) for recording in shown]


def _own_recordings(skipped: Skipped) -> list[Recording]:
    found: list[Recording] = []
    for harness in HARNESSES.values():
        for path in harness.transcripts(Folders.of().home, os.environ):
            with suppress(DocumentError):  # a conversation in which nothing was said
                found += read_recordings(path, skipped)
    if not found:
        raise RemitError(f"found no past conversation of {', '.join(HARNESSES)}; name a transcript or a folder")
    return found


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
    say(f"conversations: {summary['conversations']:,}, calls: {calls:,}, errors: {summary['errors']:,}")
    say(f"prompts saved (changes that run without a question): {summary['promptsSaved']:,}\n")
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
        say(f"\nrows skipped because they could not be read: {summary['skippedRows']:,}")


def _print_changes(changes: Sequence[dict[str, Any]], config: Path) -> None:
    say(f"\n{config} changes the answer to {len(changes):,} calls")
    rows = [(coloured(one["was"]), coloured(one["verdict"]), one_line(one["call"])[:100]) for one in changes]
    if rows:
        print_table(["today", "then", "call"], rows[:_CHANGES_SHOWN])
    if len(rows) > _CHANGES_SHOWN:
        say("--json lists them all.")
