"""The command line. Each command's module is imported only when it is used."""

import sys
from importlib import import_module

import click

from ..errors import RemitError

# command: its module, in the order that --help lists them
_COMMANDS = {
    "init": "install",
    "uninstall": "install",
    "check": "check",
    "replay": "replay",
    "intent": "intent",
    "summary": "summary",
    "log": "log",
    "why": "log",
    "allow": "allow",
    "deny": "allow",
    "remember": "remember",
    "undo": "undo",
    "trust": "trust",
    "pause": "pause",
    "approve": "reports",
    "revoke": "reports",
    "status": "reports",
    "report": "reports",
    "rules": "rules",
    "model": "model",
    "config": "config",
    "doctor": "doctor",
    "serve": "serve",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f".{_COMMANDS[cmd_name]}", __name__), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from ..config.documents import suggest

            ctx.fail(f"No such command {args[0]!r}; {suggest(args[0], _COMMANDS)}")
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="remit")
def remit() -> None:
    """Keep a coding agent within what its user asked for.

    \b
    Examples:
      remit replay                                 what remit would have done in your past conversations
      remit init --target claude-code              switch it on for this project
      remit check --intent "push it" "git push -f" try one command
      remit why                                    explain the last stop
    """


def main() -> None:
    from ..store.redaction import redact

    try:
        remit(prog_name="remit")
    except (RemitError, OSError) as error:
        problem = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        click.echo(redact(f"remit: {problem}"), err=True)
        sys.exit(1)
