"""docs/operations.md, followed step by step."""

import re
import shlex
from pathlib import Path

from support.machine import Chat

GUIDE = (Path(__file__).parents[2] / "docs/operations.md").read_text()
SETTINGS, PACK = re.findall(r"```yaml\n(.*?)```", GUIDE, re.S)
KUBECONFIG = """
current-context: blue
contexts: [{name: blue, context: {cluster: a}}, {name: acme-eu, context: {cluster: b}}]
clusters: [{name: a, cluster: {server: "https://a.example.com"}}, {name: b, cluster: {server: "https://b.example.com"}}]
"""


def test_the_guide(machine, send, remit):
    machine.write(machine.home / ".kube/config", KUBECONFIG)
    machine.write(".env", "DATABASE_URL=postgres://localhost/shop_dev\n")
    machine.configure("validate: {mode: heuristic}")
    for name in ("k8s/web.yaml", "infra/live/main.tf", "infra/sandbox/main.tf", "data/dev.db"):
        machine.write(name, "\n")

    machine.write(".remit.yaml", SETTINGS)
    remit("trust")
    [(check, shown)] = re.findall(r"\$ remit (check .*)\n(.*)", GUIDE)
    assert " ".join(remit(*shlex.split(check)).split()).startswith(shown)
    for words in re.findall(r'^remit remember "(.*)"', GUIDE, re.M):
        remit("remember", words)
    machine.write(".remit/packs/operations.yaml", PACK)
    assert remit("rules", "check").startswith("ok")

    def verdict(words, command):
        chat = Chat(machine, send)
        chat.user(words)
        return chat.bash(command)

    rows = re.findall(r"^\| (.*) \| `(.*)` \| (\w+) \|$", GUIDE, re.M)
    assert rows and [(words, command, verdict(words, command)) for words, command, _ in rows] == rows
