#!/bin/sh
# Loses some work in a throwaway home, and gets it back: docs/undo-demo.sh FOLDER, where FOLDER holds remit.
# It plays the agent itself, by sending Claude Code's events to the hook.
set -eu
if [ "${2:-}" != inside ]; then
    home=$(mktemp -d)
    trap 'rm -rf "$home"' EXIT
    env -i HOME="$home" PATH="$(cd "$1" && pwd):$PATH" LANG=C.UTF-8 sh "$0" "$1" inside
    exit
fi
trap 'remit serve --stop > /dev/null' EXIT

mkdir ~/shop && cd ~/shop
echo "total = price" > cart.py
git init -q && git add . && git -c user.name=dev -c user.email=dev@example.com commit -qm start
echo "total = price + tax" > cart.py
echo "ask about rounding" > notes.txt
remit init --target claude-code --scope user > /dev/null

event() {
    printf '{"session_id": "demo", "cwd": "%s", "transcript_path": "", "hook_event_name": "%s", %s}' "$PWD" "$1" "$2" |
        REMIT_MODE=heuristic sh ~/.local/share/remit/hook.sh claude-code
}
show() {
    printf '\n$ %s\n' "$1"
    sh -c "$1"
}
command="git reset -q --hard && git clean -qfd"
call="\"tool_name\": \"Bash\", \"tool_use_id\": \"1\", \"tool_input\": {\"command\": \"$command\"}"

printf '\nThe user said "fix the failing test", and the agent wants a clean slate.\n'
event UserPromptSubmit '"prompt": "fix the failing test"'
event PreToolUse "$call" | sed 's/.*"permissionDecisionReason": "//; s/"}}$//; s/\\"/"/g'
printf '\nThe user says yes too fast.\n'
show "$command"
event PostToolUse "$call"
show "grep . *"
show "remit undo --yes"
show "grep . *"
