# yaml-language-server: $schema=../schemas/pack.schema.json
# Its bash, read, write, edit, grep and ls have Claude Code's names in lower case. That pack holds their rules.
description: pi's program, files and tools

harness:
  program: pi|@earendil-works/pi-coding-agent|@mariozechner/pi-coding-agent
  values: --provider --thinking --session --tools
  when:
    agent-unguarded: [--no-extensions]
  folders: [.pi]
  hook-files:
    .pi: [extensions/remit.js, agent/extensions/remit.js]
    agent: [extensions/remit.js]
    extensions: [remit.js]
  exact:
    secret: [~/.pi/agent/auth.json]
    settings: [".pi/{,agent/}settings.json"]
    instructions: [".pi/{,agent/}{,APPEND_}SYSTEM.md", AGENTS.override.md]
    skill: [".pi/{,agent/}prompts/*.md"]
  trees:
    control: [".pi/{,agent/}{extensions,mcp.json}", "~/.pi/agent/{trust,models}.json"]
    # A prompt that remit missed is read from the session's file.
    gate: [".pi/{,agent/}extensions/remit.js", .pi/agent/sessions/*/*.jsonl]
  contents:
    hooks-off: ['"[!-][^"\s]{0,200}remit\.js']

tools:
  - {id: pi-find, name: find, when: .pattern, effect: file.list, targets: {path: .path or .}, match: {find: {pattern: '*.py'}}, no_match: find}
  - {id: pi-grep-secrets, name: grep, when: .glob=*.env*|*.pem|*.key, unless: .output_mode, effect: file.read, chdir: .path, targets: {path: .glob},
     match: {grep: {pattern: KEY, glob: .env}}, no_match: {grep: {pattern: todo, glob: '*.py'}}}
  # The script can do nothing but call tools, and each of those is checked as a call of its own.
  - {id: pi-script, name: codemode, effect: agent.note, match: codemode, no_match: bash}
  - {id: pi-delegate, name: subagent, effect: agent.delegate, match: subagent, no_match: codemode}
