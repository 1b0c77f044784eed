# yaml-language-server: $schema=../schemas/pack.schema.json
# Most of its tools have Claude Code's names in lower case, and its apply_patch is Codex's. Those packs hold their rules.
description: opencode's program, files and tools

harness:
  program: opencode
  folders: [.opencode]
  hook-files:
    .config: [opencode/plugins/remit.js, opencode/plugin/remit.js]
    .opencode: [plugins/remit.js, plugin/remit.js]
    opencode: [plugins/remit.js, plugin/remit.js]
    plugins: [remit.js]
    plugin: [remit.js]
  exact:
    secret: [~/.local/share/opencode/auth.json]
  trees:
    scratch: [~/.local/share/opencode/plans]
    control: ["{.opencode,.config/opencode}/{plugin,plugins}", "opencode.{json,jsonc}"]
    gate: ["{.opencode,opencode}/{plugin,plugins}/remit.js"]

tools:
  - {id: opencode-patch, name: patch, when: .patchText, code: {patch: .patchText},
     match: {patch: {patchText: "*** Begin Patch\n*** Delete File: a.py\n*** End Patch"}}, no_match: patch}
  - {id: opencode-grep-secrets, name: grep, when: .include=*.env*|*.pem|*.key, effect: file.read, chdir: .path, targets: {path: .include},
     match: {grep: {pattern: KEY, include: .env}}, no_match: {grep: {pattern: todo, include: '*.py'}}}
  - {id: opencode-list, name: list, effect: file.list, targets: {path: .path or .}, match: list, no_match: read}
  - {id: opencode-search, name: codesearch, effect: web.read, match: codesearch, no_match: grep}
  - {id: opencode-dialog, name: question|plan_enter|plan_exit, effect: agent.dialog, match: question, no_match: task}
  - {id: opencode-bookkeeping, name: intent_context|invalid, effect: agent.note, match: intent_context, no_match: question}
