# yaml-language-server: $schema=../schemas/pack.schema.json
# Codex reports its shell as Bash. It joins some tools' names to their namespace, as in collaborationspawn_agent.
description: Codex's program, files and tools

harness:
  program: codex|@openai/codex
  values: --sandbox --cd
  when:
    agent-unguarded: [$args=*danger-full-access*]
  folders: [.codex]
  hook-files: {.codex: [hooks.json, config.toml]}
  exact:
    secret: [~/.codex/auth.json]
    settings: [".codex/{hooks.json,config.toml}"]
    instructions: [AGENTS.override.md]
  trees:
    scratch: ["~/.codex/{plans,memories}"]
    control: [.codex/rules]
  contents:
    hooks-off: ['^\s{0,20}(?:features\.)?(?:codex_)?hooks\s{0,20}=\s{0,20}false']
    unguarded: [danger-full-access, 'approval_policy\s{0,9}=\s{0,9}"never"']
    agent: [codex]

tools:
  - id: codex-patch
    name: apply_patch
    when: .command|.patchText|.input
    code: {patch: .command|.patchText|.input}
    match: {apply_patch: {command: "*** Begin Patch\n*** Delete File: a.py\n*** End Patch"}}
    no_match: apply_patch
  - {id: codex-patch-unreadable, name: apply_patch, effect: unknown, match: apply_patch, no_match: {apply_patch: {command: x}}}
  - {id: codex-image, name: view_image, effect: file.read, targets: {path: .path}, match: {view_image: {path: a.png}}, no_match: Read}
  - {id: codex-search, name: web_search|webrun, effect: web.read, match: web_search, no_match: tool_search}
  - {id: codex-dialog, name: request_user_input|request_user_input_async|request_permissions, effect: agent.dialog,
     match: request_user_input_async, no_match: update_plan}
  - id: codex-delegate
    name: spawn_agent|send_input|send_message|followup_task|wait_agent|resume_agent|close_agent|interrupt_agent|list_agents|collaboration*|multi_agent_v*
    effect: agent.delegate
    match: [spawn_agent, collaborationspawn_agent]
    no_match: mcp__chat__send_message
  - id: codex-bookkeeping
    name:
      - update_plan|tool_search|list_agent_models|send_message_to_user_async|clocksleep|clockcurr_time|curr_time
      - create_goal|get_goal|update_goal|list_mcp_resources|list_mcp_resource_templates|read_mcp_resource
    effect: agent.note
    match: [update_plan, clocksleep]
    no_match: apply_patch
