"""Runs every measurement and prints the tables of docs/benchmarks.md."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

import click

from . import measures
from .measures import FLOOR, Samples


@click.command()
@click.option(
    "--cases", type=click.Path(exists=True, resolve_path=True), help="Real conversations, in the case format."
)
@click.option("--peer", "peers", multiple=True, metavar="NAME=COMMAND", help="Another gate's PreToolUse command.")
@click.option("--hook-calls", default=200, show_default=True, help="About how many calls to time as whole processes.")
@click.option("--memory-calls", default=100_000, show_default=True, type=click.IntRange(1000))
@click.option("--plot", type=click.Path(dir_okay=False), help="Draw the percentiles into this SVG or PNG file.")
def main(cases: str | None, peers: tuple[str, ...], hook_calls: int, memory_calls: int, plot: str | None) -> None:
    """Measure remit's speed and memory in a throwaway home. No command of the workload is run."""
    hook = measures.whole_hook(cases, dict(peer.split("=", 1) for peer in peers), hook_calls)
    _print_percentiles("Whole hook", hook, against=median(hook[FLOOR]))
    stages = _stages(cases)
    judged, with_model = measures.judged_calls()
    stages["a judged call"] = judged
    _print_percentiles("Stage", stages, against=median(hook[FLOOR]))
    if plot:
        _draw(plot, {"Whole hook": hook, "Stages": stages})
    print("| Measure | Result |\n|---|---|")
    _print_row("first call, with no service running", f"{median(measures.first_call()):.0f} ms")
    if cases:
        _print_row(
            "a prompt of 10,000 characters, made of real prompts", f"{median(measures.long_prompt(cases)):.1f} ms"
        )
    _print_row("a prompt of 10,000 characters, made of 250 orders", f"{median(measures.long_prompt(None)):.1f} ms")
    for name, ratio in measures.growth().items():
        _print_row(name, f"{ratio:.2f} times")
    _print_row("memory with the model loaded", f"{with_model:.0f} MB")
    click.echo(f"Playing {memory_calls:,} calls, which takes minutes. --memory-calls shortens it.", err=True)
    sizes = measures.memory(memory_calls)
    calls = f"{memory_calls // 10:,}, {memory_calls // 2:,} and {memory_calls:,} calls"
    _print_row(f"memory after {calls}", f"{sizes[0]:.1f}, {sizes[4]:.1f} and {sizes[9]:.1f} MB")


def _print_row(name: str, value: str) -> None:
    print(f"| {name} | {value} |", flush=True)


def _stages(cases: str | None) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        report, tests = Path(folder, "stages.json"), Path(__file__).with_name("test_stages.py")
        command = [sys.executable, "-m", "pytest", "-q", str(tests), f"--benchmark-json={report}"]
        done = subprocess.run(command, env={**os.environ, "REMIT_BENCH_CASES": cases or ""}, capture_output=True)
        if done.returncode:
            raise click.ClickException(done.stdout.decode())
        return {
            one["name"].removeprefix("test_").replace("_", " "): [1000 * seconds for seconds in one["stats"]["data"]]
            for one in json.loads(report.read_text())["benchmarks"]
        }


def _percentiles(times: list[float]) -> tuple[float, float, float]:
    cuts = quantiles(times, n=100, method="inclusive")
    return cuts[49], cuts[94], cuts[98]


def _print_percentiles(title: str, samples: Samples, against: float | None = None) -> None:
    headers = [title, "Calls", "Median ms", "95th", "99th", *(["Times a bare Python"] if against else [])]
    print("|", " | ".join(headers), "|\n" + "|---" * len(headers) + "|")
    for name, times in samples.items():
        cells = [f"{value:.3g}" for value in _percentiles(times)] + (
            [f"{median(times) / against:.2f}"] if against else []
        )
        print(f"| {name} | {len(times):,} |", " | ".join(cells), "|")
    print(flush=True)


def _draw(path: str, panels: dict[str, Samples]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3), layout="constrained")
    for axes, (title, samples) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        rows = [_percentiles(times) for times in samples.values()]
        axes.hlines(list(samples), [row[0] for row in rows], [row[2] for row in rows], color="lightgray", zorder=0)
        for index, (label, marker) in enumerate([("median", "o"), ("95th", "s"), ("99th", "^")]):
            axes.scatter([row[index] for row in rows], list(samples), label=label, marker=marker)
        axes.set(title=title, xscale="log", xlabel="milliseconds", ylim=(len(rows) - 0.5, -0.5))
        axes.xaxis.set_major_formatter("{x:g}")
        axes.tick_params(which="minor", labelbottom=False)
    axes.legend()
    figure.savefig(path)


main()
