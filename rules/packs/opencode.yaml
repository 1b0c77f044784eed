# yaml-language-server: $schema=../schemas/pack.schema.json
# Most of its tools have Claude Code's names in lower case, and its apply_patch is Codex's. Those packs hold their rules.
# Version 2's shell and subagent come under their old names, bash and task.
description: opencode's program, files and tools

harness:
  program: opencode|opencode2|@opencode/cli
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
  - {id: opencode-bookkeeping, name: intent_context|invalid|opencode_session_rename|opencode_models|opencode_worktree_list|opencode_*_mcp_resource*,
     effect: agent.note, match: intent_context, no_match: question}
  # Each tool that the script calls is checked as a call of its own. The script can also fetch.
  - {id: opencode-script, name: execute, when: .code, code: {javascript: .code}, match: {execute: {code: return 1}}, no_match: execute}
  - {id: opencode-worktree, name: opencode_worktree_create, effect: git.change, match: opencode_worktree_create, no_match: opencode_worktree_list}
  - {id: opencode-worktree-remove, name: opencode_worktree_remove, when: .directory, effect: file.delete, targets: {path: .directory}, traits: [recursive],
     match: {opencode_worktree_remove: {directory: ../topic}}, no_match: opencode_worktree_list}
