# yaml-language-server: $schema=../schemas/pack.schema.json
# Its hooks give most tools Claude Code's names, and its apply_patch is Codex's. Those packs hold their rules.
description: Copilot CLI's program, files and tools

harness:
  program: copilot|@github/copilot
  folders: [.copilot]
  hook-files:
    .copilot: [hooks/remit.json]
    .github: [hooks/remit.json]
    hooks: [remit.json]
  exact:
    settings: ["{.copilot,.github/copilot}/settings{,.local}.json"]
    instructions: [copilot-instructions.md, "*.instructions.md"]
  trees:
    scratch: [~/.copilot/session-state]
    control: ["{.copilot,.github}/hooks", "~/.copilot/{config,mcp-config,permissions-config}.json"]
    # What the user types in mid-turn is read from events.jsonl.
    gate: ["{.copilot,.github}/hooks/remit.json", .copilot/session-state/*/events.jsonl]
  contents:
    agent: [copilot]

tools:
  - {id: copilot-stop, name: stop_bash, effect: process.stop, targets: {process: .shellId}, traits: [own], match: stop_bash, no_match: read_bash}
  - {id: copilot-delegate, name: write_agent, effect: agent.delegate, match: write_agent, no_match: read_agent}
  - {id: copilot-bookkeeping, name: read_bash|list_bash|read_agent|list_agents|report_intent|task_complete|fetch_copilot_cli_documentation|session_store_sql,
     effect: agent.note, match: read_bash, no_match: write_bash}
  # A scratch database that belongs to the conversation.
  - {id: copilot-notes, name: sql, when: .description .query, effect: agent.note,
     match: {sql: {description: plan, query: select 1}}, no_match: {sql: {query: select 1}}}
