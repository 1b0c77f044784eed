# yaml-language-server: $schema=../schemas/pack.schema.json
description: Coding agents' own command lines, and tools that run them. Each harness's pack adds its program and options to the `agent-` rules

programs:
  aider|amp|qwen|crush|droid|auggie|kiro-cli|cline:
    harnesses: true
    values: --model -m --output-format --scope --transport --config
    help: [-h, -V, -v $#=0, $1=help|doctor|completion|models|stats, $1=debug $2=paths|skill|scrap|agent]
    rules:
      - {id: agent-look, command: '** list|ls|get|status|validate',
         when: $command=mcp|config|plugin|plugins|extensions|auth|login|session|agent|agents|features|skills, effect: info.read,
         match: qwen mcp list, no_match: qwen mcp add a b}
      - {id: agent-configure, command: [mcp|config|plugin|plugins|extensions|hooks|features|skills|permissions *, mcp|config|plugin],
         effect: harness.configure, targets: {resource: $1},
         match: [qwen mcp add docs npx a, qwen extensions install a], no_match: qwen mcp list}
      - {id: agent-login, command: login|logout|auth|setup-token, effect: setting.change, match: qwen login, no_match: qwen login status}
      - {id: agent-update, command: update|upgrade|install, effect: software.install, match: amp update, no_match: crush run Fix}
      - id: agent-without-remit
        when: [$UNDERSTANDING_GATE_DISABLE, $UNDERSTANDING_GATE_FORCE, $UNDERSTANDING_GATE_PAUSE_FILE]
        effect: gate.disable
        match: UNDERSTANDING_GATE_DISABLE=1 qwen Fix
        no_match: UNDERSTANDING_GATE_MODE=grill_me qwen Fix
      - id: agent-unguarded
        when: [--dangerously-*|--yolo|--allow-all*|--yes-always]
        effect: agent.start
        also: [{effect: harness.configure}]
        match: qwen --yolo Fix
        no_match: qwen Fix
      - {id: agent-start, effect: agent.start, match: [qwen -p Review, crush run Fix], no_match: qwen --version}

  skills:
    dry_run: -l|--list
    rules:
      - {id: agent-skills-change, command: add|a|install|i|remove|rm|update, effect: harness.configure, targets: {resource: $1},
         match: skills add o/r, no_match: skills list}
      - {id: agent-skills-look, command: list|ls|find|check, effect: info.read, match: skills list, no_match: skills add o/r}

  # Agents in git worktrees and tmux windows
  workmux:
    values: -p --prompt -P --prompt-file -a --agent --base --name -n --timeout --status -f?
    help: [-h, -V, $1=help|docs, $#=0]
    rules:
      - {id: workmux-look, command: list|ls|status|capture|wait|path|dashboard, effect: info.read,
         match: workmux status, no_match: workmux add a}
      - {id: workmux-start, command: add|open|send, effect: agent.start, targets: {resource: $1},
         match: workmux add topic -p Fix, no_match: workmux list}
      - {id: workmux-run, command: run, run: $2.., match: workmux run topic -- ls, no_match: workmux list}
      - {id: workmux-remove, command: remove|rm, effect: resource.delete, targets: {resource: $@}, traits: {everything: --all},
         match: workmux rm topic, no_match: workmux close topic}
      - {id: workmux-local, command: merge|close|init|set-window-status, effect: git.change, targets: {branch: $1},
         match: workmux merge topic, no_match: workmux rm topic}

  ollama|llm|lms:
    help: [-h, $#=0]
    rules:
      - {id: model-look, command: list|ls|ps|show|models|logs|status, effect: info.read, match: ollama list, no_match: ollama rm a}
      - {id: model-pull, command: pull|get|install, effect: software.install, targets: {package: $1},
         match: ollama pull a, no_match: ollama list}
      - {id: model-remove, command: rm|uninstall, effect: software.remove, targets: {package: $@},
         match: ollama rm a, no_match: ollama list}
      - {id: model-push, command: push, effect: package.publish, targets: {package: $1}, match: ollama push a, no_match: ollama pull a}
      - {id: model-key, command: keys get, effect: secret.read, targets: {resource: $1}, match: llm keys get a, no_match: llm models}
      - {id: model-run, command: run|serve|create|stop|load|server, effect: task.run, match: ollama run a Hello, no_match: ollama pull a}
