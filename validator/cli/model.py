"""`remit model`: choose and check the judge."""

import os
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, cast

import click
from rich.progress import DownloadColumn, Progress

from ..config.edit import set_user_setting
from ..config.folders import Folders
from ..config.settings import ModelChoice, load_settings
from ..errors import RemitError
from ..judge.bars import BARS
from ..judge.check import Result, Results, check, labelled_pairs
from ..judge.choose import ChosenModel, has_llama, refusal
from ..judge.pull import pull
from ..judge.scorer import NO_RUNTIME, JudgeError
from .output import console, json_option, print_json, print_table, say


@click.group()
def model() -> None:
    """Choose and check the model that settles doubt.

    \b
    Examples:
      remit model check                                     score the model in use
      remit model use ~/models/chat.gguf                    an instruction-tuned GGUF file
      remit model use http://localhost:11434/v1 --name NAME an OpenAI-compatible endpoint
      remit model use bundled                               back to the one that ships with remit
    """


@model.command("list")
@json_option
def list_models(as_json: bool) -> None:
    """List the bundled model, the pulled ones and the one in use."""
    folders = Folders.of()
    in_use = ChosenModel.of(load_settings(folders).model)
    pulled = [ChosenModel(path) for path in sorted(_pulled(folders).rglob("*.gguf"))]
    rows = [
        {"name": chosen.name, "inUse": chosen == in_use, "status": _status(chosen, folders)}
        for chosen in dict.fromkeys([ChosenModel.of({}), *pulled, in_use])
    ]
    if as_json:
        print_json(rows)
    else:
        print_table(["", "Model", "Status"], [["*" * bool(row["inUse"]), row["name"], row["status"]] for row in rows])


@model.command("check")
@json_option
def check_model(as_json: bool) -> None:
    """Score the model in use on labelled pairs. Exits 1 where it may not allow."""
    folders = Folders.of()
    chosen = ChosenModel.of(load_settings(folders).model)
    result = _checked(chosen, folders)
    if as_json:
        figures = {_camel_case(name): value for name, value in asdict(result).items()}
        print_json({"name": chosen.name, "mayAllow": bool(result.bars), **figures})
    else:
        _show(chosen, result)
    if problem := refusal(chosen, result):
        raise RemitError(problem)


@model.command("use")
@click.argument("which", metavar="bundled|FILE|URL")
@click.option("--name", help="The model's name at the endpoint.")
@click.option("--api-key-env", metavar="VARIABLE", help="The variable that holds the endpoint's key.")
def use_model(which: str, name: str | None, api_key_env: str | None) -> None:
    """Check a model, and use it from now on."""
    if which.startswith(("http://", "https://")):
        if "@" in which.split("/")[2]:
            raise RemitError("a password in the URL would be stored and shown: name a variable with --api-key-env")
        given = {"url": which, "name": name, "apiKeyEnv": api_key_env}
        _use(cast(ModelChoice, {key: value for key, value in given.items() if value}))
    elif name or api_key_env:
        raise RemitError("--name and --api-key-env go with the URL of an endpoint")
    else:
        _use({} if which == "bundled" else {"path": os.path.abspath(os.path.expanduser(which))})


@model.command("pull")
@click.argument("repository")
@click.argument("file")
@click.option("--sha256", default="", metavar="DIGEST", help="The checksum to expect, in place of the hub's.")
def pull_model(repository: str, file: str, sha256: str) -> None:
    """Download a GGUF file from Hugging Face, check it, and use it."""
    if not has_llama():
        raise RemitError(NO_RUNTIME)
    with _progress(DownloadColumn()) as bar:
        task = bar.add_task("Downloading")
        folder = _pulled(Folders.of())
        path = pull(repository, file, folder, lambda done, total: bar.update(task, completed=done, total=total), sha256)
    say(f"Saved {path}")
    _use({"path": str(path)})


def _use(choice: ModelChoice) -> None:
    folders, chosen = Folders.of(), ChosenModel.of(choice)
    result = None if chosen.bundled else _checked(chosen, folders)  # the way back works whatever is broken
    set_user_setting(folders, "model", choice)
    if result:
        _show(chosen, result)
    say(f"The model in use is now {chosen.name}.")
    if result and (problem := refusal(chosen, result)):
        raise RemitError(problem)


def _checked(chosen: ChosenModel, folders: Folders) -> Result:
    if not chosen.runnable:
        raise RemitError(NO_RUNTIME)
    stamp = chosen.stamp()
    with closing(chosen.scorer()) as scorer, _progress() as bar:
        result = check(scorer, bar.track(labelled_pairs(), description="Checking"), BARS if chosen.bundled else None)
    Results(folders.state).keep(chosen.name, stamp, result)
    return result


def _show(chosen: ChosenModel, result: Result) -> None:
    rows = {
        "Model": chosen.name,
        "Pairs": result.pairs,
        "AUC": f"{result.auc:.2f}",
        "Accuracy": f"{result.accuracy:.0%}",
        "Covered pairs allowed": f"{result.covered_allowed:.0%}",
        "Uncovered losses allowed": f"{result.losses_allowed:.1%}",
        "Median time of a pair": f"{result.median_ms:.0f} ms",
        "May allow": ", ".join(result.bars) or "nothing",
    }
    print_table(["", ""], list(rows.items()))


def _status(chosen: ChosenModel, folders: Folders) -> str:
    try:
        result = chosen.result(folders.state)
    except JudgeError:
        return "missing or not GGUF"
    if not chosen.runnable:
        return "needs llama-cpp-python"
    if chosen.bundled or (result and result.bars):
        return "may allow"
    return "refused" if result else "not checked"


def _pulled(folders: Folders) -> Path:
    return folders.state / "models"


def _progress(*columns: Any) -> Progress:
    screen = console(stderr=True)
    return Progress(
        *Progress.get_default_columns(), *columns, console=screen, transient=True, disable=not screen.is_terminal
    )


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
