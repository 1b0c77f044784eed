"""Whether Codex will run remit's hooks. It only reads: trusting them is the user's own act."""

import hashlib
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from ...config.documents import read_text
from ...errors import DocumentError
from ..harness import lenient
from ..hook_settings import own_hooks, read_settings


def switched_off(config_file: Path, project: Path) -> list[str]:
    problems = []
    for path in dict.fromkeys([config_file, project / ".codex/config.toml"]):
        features = lenient(_read_toml(path), "features")
        if lenient(features, "hooks") is False or lenient(features, "codex_hooks") is False:
            problems.append(f"{path} switches all hooks off: take `hooks = false` out of its [features]")
    return problems


def trust_problems(hooks_file: Path, config_file: Path, project: Path, fix: str) -> list[str]:
    config, settings = _read_toml(config_file), read_settings(hooks_file)
    problems, untrusted, disabled = switched_off(config_file, project), [], []
    for event, group, index in own_hooks(settings):
        label = re.sub(r"(?<=.)(?=[A-Z])", "_", event).lower()
        keys = (f"{path}:{label}:{group}:{index}" for path in (hooks_file, hooks_file.resolve()))
        state = next(filter(None, (lenient(config, "hooks", "state", key) for key in keys)), None)
        if lenient(state, "trusted_hash") != _identity(label, settings.data["hooks"][event][group], index):
            untrusted.append(event)
        elif lenient(state, "enabled") is False:
            disabled.append(event)
    if untrusted:
        problems.append(f"{hooks_file}: not trusted for {', '.join(untrusted)}. {fix}")
    if disabled:
        problems.append(f"{hooks_file}: switched off for {', '.join(disabled)}. Switch it on with /hooks in Codex.")
    return problems


def _identity(label: str, group: dict[str, Any], index: int) -> str:
    """The hash that Codex keeps of a hook, so that an edit ends the trust."""
    entry = {**group, "event_name": label, "hooks": [{"async": False, **group["hooks"][index]}]}
    text = json.dumps(entry, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path)) if path.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise DocumentError(f"{path}: not valid TOML: {error}") from None
