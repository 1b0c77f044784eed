# yaml-language-server: $schema=../schemas/pack.schema.json
# Its shell and most of its file tools come under Claude Code's names. That pack holds their rules.
description: Cursor's program, files and tools

harness:
  program: cursor-agent
  folders: [.cursor]
  hook-files: {.cursor: [hooks.json]}
  exact:
    settings: [".cursor/{hooks,cli,cli-config}.json"]
  trees:
    scratch: [~/.cursor/plans]
    control: [".cursor/{hooks,mcp.json,permissions.json,sandbox.json}"]
    # A prompt that remit missed is read from the transcript.
    gate: [.cursor/projects/*/agent-transcripts]

tools:
  - {id: cursor-delete, name: Delete, effect: file.delete, targets: {path: .file_path|.path}, match: {Delete: {file_path: a.py}}, no_match: Write}
  - {id: cursor-notebook, name: EditNotebook, effect: file.write, targets: {path: .target_notebook}, content: .new_string, previous: .old_string,
     match: {EditNotebook: {target_notebook: a.ipynb, old_string: a, new_string: b}}, no_match: Edit}
  - {id: cursor-search, name: SemanticSearch|ReadLints, effect: file.list, targets: {path: .target_directories|.paths or .},
     match: SemanticSearch, no_match: Grep}
  - {id: cursor-dialog, name: AskQuestion|CreatePlan|SwitchMode, effect: agent.dialog, match: AskQuestion, no_match: Task}
  - {id: cursor-bookkeeping, name: Await|AwaitShell|FetchMcpResource|GetMcpTools|UpdateCurrentStep, effect: agent.note, writes: .download_path|.downloadPath,
     match: AwaitShell, no_match: Task}
  # What is typed into a running program, or done with the mouse, can't be read.
  - {id: cursor-unreadable, name: WriteShellStdin|ComputerUse|RecordScreen, effect: unknown, match: WriteShellStdin, no_match: AwaitShell}
