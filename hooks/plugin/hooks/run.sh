# Sourced for each event, whose name is $1. It finds the remit that is installed on this machine, and never blocks without one.
remit_launcher="$HOME/.local/share/remit/hook.sh"
if [ ! -r "$remit_launcher" ] && [ "$1" = SessionStart ]; then
    remit init --launcher-only >/dev/null 2>&1 </dev/null ||
        echo '{"systemMessage": "The remit plugin checks nothing until remit itself is installed: run `pipx install .` in a clone of the repository that the plugin came from, and start again."}'
fi
if [ -r "$remit_launcher" ]; then
    export REMIT_HOOK_SCOPE=plugin
    set -- claude-code
    . "$remit_launcher"
fi
