"""Version 1 loads a managed plugin only where the managed opencode.json lists it."""

from pathlib import Path

from ...config.files import write_atomically
from ..hook_settings import read_settings
from ..json_text import JsonText


def list_plugin(plugin: Path) -> bool:
    """Whether the file changed."""
    path, config = _read(plugin)
    if is_listed(plugin):
        return False
    if "plugin" in config.data:
        config.append(("plugin",), plugin.as_uri())
    else:
        config.append((), [plugin.as_uri()], "plugin")
    write_atomically(path.resolve(), config.text, 0o644)
    return True


def unlist_plugin(plugin: Path) -> None:
    path, config = _read(plugin)
    if not is_listed(plugin):
        return
    listed = config.data["plugin"]
    config.remove(("plugin", listed.index(plugin.as_uri())) if len(listed) > 1 else ("plugin",))
    if config.text.strip() == "{}" and not path.is_symlink():
        path.unlink()
    else:
        write_atomically(path.resolve(), config.text, 0o644)


def is_listed(plugin: Path) -> bool:
    return plugin.as_uri() in _read(plugin)[1].data.get("plugin", ())


def _read(plugin: Path) -> tuple[Path, JsonText]:
    """Of the two names, the one that opencode reads last."""
    with_comments = plugin.parent.parent / "opencode.jsonc"
    path = with_comments if with_comments.exists() else with_comments.with_suffix(".json")
    config = read_settings(path, comments=True)
    if not isinstance(config.data.get("plugin", []), list):
        raise config.error(("plugin",), "plugin: expected a list")
    return path, config
