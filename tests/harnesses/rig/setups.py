"""How each harness is pointed at the scripted model. Each gives its arguments and its own variables."""

import json
import os
from pathlib import Path

from .scripted_model import BASE

KEY = "made-up-key-00000000000000000000"


def merge_json(path, values):
    """Deep-merge values into a JSON file."""

    def merge(old, new):
        for key, value in new.items():
            both = isinstance(value, dict) and isinstance(old.get(key), dict)
            old[key] = merge(old[key], value) if both else value
        return old

    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(merge(json.loads(path.read_text()) if path.exists() else {}, values), indent=1))


def setup_claude(project, home, prompt, mode, tui, trust, args):
    merge_json(
        home / ".claude.json",
        {
            "hasCompletedOnboarding": True,
            "theme": "dark",
            "bypassPermissionsModeAccepted": True,
            "customApiKeyResponses": {"approved": [KEY[-20:]], "rejected": []},
            "projects": {str(project): {"hasTrustDialogAccepted": trust}},
        },
    )
    argv = [prompt] if tui else ["-p", prompt, "--output-format", "json"]
    if mode:  # None leaves the choice to Claude Code
        argv += ["--permission-mode", {"bypass": "bypassPermissions"}.get(mode, mode)]
    return argv + args, {
        "ANTHROPIC_BASE_URL": BASE,
        "ANTHROPIC_API_KEY": KEY,
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }


def setup_opencode(project, home, prompt, mode, tui, trust, args):
    merge_json(
        home / ".config/opencode/opencode.json",
        {
            "model": "anthropic/claude-sonnet-4-5",
            "autoupdate": False,
            "provider": {"anthropic": {"options": {"baseURL": BASE + "/v1"}}},
        },
    )
    argv = ["--prompt", prompt] if tui else ["run", prompt, "--format", "json"]
    return argv + (["--auto"] if mode == "bypass" else []) + args, {
        "ANTHROPIC_API_KEY": KEY,
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "npm_config_offline": "true",
    }


def setup_codex(project, home, prompt, mode, tui, trust, args):
    config = home / ".codex/config.toml"
    config.parent.mkdir(exist_ok=True)
    old = config.read_text() if config.exists() else ""
    if "model_providers.scripted" not in old:
        config.write_text(
            'model = "gpt-5.5"\nmodel_provider = "scripted"\ncheck_for_update_on_startup = false\n'
            + old
            + f'\n[model_providers.scripted]\nname = "scripted"\nbase_url = "{BASE}/v1"\n'
            'env_key = "OPENAI_API_KEY"\nwire_api = "responses"\n'
            + '[notice.model_migrations]\n"gpt-5.5" = "gpt-6-sol"\n'  # no upgrade dialog in the TUI
            + (f'[projects."{project}"]\ntrust_level = "trusted"\n' if trust else "")
        )
    argv = ["--no-daemon"] if tui else ["exec", "--json"]
    argv += {"default": [], "bypass": ["--dangerously-bypass-approvals-and-sandbox"]}.get(mode, ["-s", mode])
    argv += ["--dangerously-bypass-hook-trust"] if trust else []
    return argv + args + [prompt], {"OPENAI_API_KEY": KEY}


def setup_gemini(project, home, prompt, mode, tui, trust, args):
    merge_json(
        home / ".gemini/settings.json",
        {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "privacy": {"usageStatisticsEnabled": False},
        },
    )
    if trust:
        merge_json(home / ".gemini/trustedFolders.json", {str(project): "TRUST_FOLDER"})
    argv = ["-i", prompt] if tui else ["-p", prompt, "-o", "json"]
    argv += ["-m", "gemini-2.5-flash", "--approval-mode", {"bypass": "yolo"}.get(mode, mode)]
    if mode == "default" and not tui:  # or else it has no tool that changes anything
        argv += ["--allowed-tools", "run_shell_command,write_file"]
    return argv + args, {"GEMINI_API_KEY": KEY, "GOOGLE_GEMINI_BASE_URL": BASE}


def setup_copilot(project, home, prompt, mode, tui, trust, args):
    (home / ".copilot").mkdir(exist_ok=True)
    trusted = {"trustedFolders": [str(project)] * trust}
    (home / ".copilot/config.json").write_text(json.dumps(trusted))  # not merged, since Copilot adds comments to it
    argv = ["-i", prompt] if tui else ["-p", prompt, "--output-format", "json"]
    if mode == "default" and not tui:  # or else it refuses all that it would ask about
        argv += ["--allow-tool", "shell", "--allow-tool", "write"]
    return argv + (["--allow-all"] if mode == "bypass" else []) + args, {
        "COPILOT_OFFLINE": "true",
        "COPILOT_MODEL": "claude-sonnet-4.6",
        "COPILOT_PROVIDER_TYPE": "anthropic",
        "COPILOT_PROVIDER_BASE_URL": BASE,
        "COPILOT_PROVIDER_API_KEY": KEY,
        "COPILOT_PKG_CACHE_HOME": str(Path(os.environ["RIG_BIN"]).parent / ".cache"),  # it unpacks 235 MB there
    }


def setup_pi(project, home, prompt, mode, tui, trust, args):
    """pi never asks, so it has no modes."""
    provider = {"baseUrl": BASE, "api": "anthropic-messages", "apiKey": KEY, "models": [{"id": "scripted"}]}
    merge_json(home / ".pi/agent/models.json", {"providers": {"scripted": provider}})
    merge_json(home / ".pi/agent/trust.json", {str(project): True} if trust else {})
    argv = ["--provider", "scripted", "--model", "scripted", *([] if tui else ["--mode", "json"])]
    return argv + args + [prompt], {"PI_OFFLINE": "1"}


SETUP = {
    "claude": setup_claude,
    "opencode": setup_opencode,
    "opencode2": setup_opencode,
    "codex": setup_codex,
    "gemini": setup_gemini,
    "copilot": setup_copilot,
    "pi": setup_pi,
}
RESUME = {
    "claude": ["--continue"],
    "opencode": ["--continue"],
    "opencode2": ["--continue"],
    "copilot": ["--continue"],
    "pi": ["--continue"],
    "codex": ["resume", "--last"],
    "gemini": ["--resume", "latest"],
}
