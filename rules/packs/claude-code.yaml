# yaml-language-server: $schema=../schemas/pack.schema.json
description: Claude Code's program, files and tools

harness:
  program: claude|@anthropic-ai/claude-code
  values: --input-format --system-prompt --append-system-prompt --max-turns --permission-mode
  when:
    agent-without-remit: [--settings=*disableAllHooks*]
    agent-unguarded: [--allow-dangerously-*, --permission-mode=bypassPermissions, --bare|--setting-sources]
  folders: [.claude]
  hook-files: {.claude: [settings.json, settings.local.json]}
  exact:
    settings: [".claude{,-*}/settings{,.local}.json", managed-settings.json]
    instructions: ["CLAUDE{,.local}.md", .claude/rules/*.md]
    skill: [".claude{,-*}/commands/{,*/,*/*/}*.md"]
  trees:
    scratch: ["~/.claude{,-*}/{plans,todos,tasks,projects/*/memory,agent-memory}"]
    control: [".claude{,-*}/hooks", ~/.claude.json]
  contents:
    hooks-off: ['"?disableAllHooks\\?"?\]?\s{0,20}[:=]\s{0,20}true']
    unguarded: [bypassPermissions, dangerouslySkip]
    agent: [claude]

tools:
  - id: tool-shell
    name: Bash|Monitor
    when: .command
    code: {shell: .command}
    chdir: .workdir|.cwd
    traits: {background: [.run_in_background|.background|.detach, .mode=async]}
    match: {Bash: {command: ls}}
    no_match: BashOutput
  - {id: tool-shell-unreadable, name: Bash|Monitor|PowerShell, effect: unknown, match: Bash, no_match: {Bash: {command: ls}}}
  - {id: tool-read, name: Read|NotebookRead, effect: file.read, targets: {path: &file .file_path|.filePath|.notebook_path|.path},
     match: {Read: {file_path: a.py}}, no_match: Write}
  - {id: tool-grep, name: Grep, effect: file.read, targets: {path: .path|.paths or .}, traits: {unseen: .output_mode=files_with_matches|count},
     also: [{when: .output_mode=content .glob=*.env*|*.pem|*.key, chdir: .path|.paths, reads: .glob}], match: {Grep: {pattern: todo}}, no_match: Glob}
  - {id: tool-list, name: Glob|LS|LSP, effect: file.list, targets: {path: .path|.paths|.filePath or .}, match: Glob, no_match: Grep}
  - {id: tool-write, name: Write, effect: file.write, targets: {path: *file}, traits: [replace], content: .content|.file_text,
     match: {Write: {file_path: a.py, content: x}}, no_match: Edit}
  - id: tool-edit
    name: Edit|MultiEdit|NotebookEdit
    effect: file.write
    targets: {path: *file}
    content: .new_string|.newString|.new_str|.new_source|.edits.*.new_string|.edits.*.newString|.edits.*.newText
    previous: .old_string|.oldString|.old_str|.edits.*.old_string|.edits.*.oldString|.edits.*.oldText
    match: {Edit: {file_path: a.py, old_string: a, new_string: b}}
    no_match: Write
  - {id: tool-fetch, name: WebFetch, effect: web.read, targets: {host: .url}, match: {WebFetch: {url: 'https://example.com'}}, no_match: WebSearch}
  - {id: tool-search, name: WebSearch, effect: web.read, match: WebSearch, no_match: WebFetch}
  - {id: tool-dialog, name: AskUserQuestion|ExitPlanMode|ProposeSkills|ProposeGoal|mcp__*__AskUserQuestion, effect: agent.dialog,
     match: AskUserQuestion, no_match: TodoWrite}
  # A skill's commands reach remit only in a recent Claude Code, with hooks that name their event. So it is never approved.
  - {id: tool-skill, name: Skill|SlashCommand, effect: agent.skill, match: {Skill: {skill: tidy}}, no_match: Task}
  - {id: tool-delegate, name: Task|Agent|Workflow|SendMessage|TeamCreate, effect: agent.delegate, match: Task, no_match: TaskCreate}
  - id: tool-bookkeeping
    name:
      - TodoWrite|TodoRead|TaskCreate|TaskUpdate|TaskList|TaskGet|TaskOutput|BashOutput|AgentOutputTool|ToolSearch
      - EnterPlanMode|ListMcpResources*|ReadMcpResource*|CronList|CronDelete|TeamDelete|SendUserFile|SendUserMessage|PushNotification
      - ReadNotifications|RefreshMcpTools|ReportFindings|StructuredOutput|Sleep|mcp__ide__getDiagnostics
    effect: agent.note
    match: [TodoWrite, taskupdate]
    no_match: Task
  - {id: tool-stop, name: TaskStop|KillShell|KillBash, effect: process.stop, targets: {process: .task_id|.shell_id}, traits: [own],
     match: TaskStop, no_match: TaskGet}
  - {id: tool-schedule, name: CronCreate|ScheduleWakeup, effect: agent.schedule, match: CronCreate, no_match: CronList}
  - {id: tool-trigger-look, name: RemoteTrigger, when: .action=list|get|list_runs|get_run_log, effect: remote.read,
     match: {RemoteTrigger: {action: list}}, no_match: RemoteTrigger}
  - {id: tool-trigger, name: RemoteTrigger, effect: agent.start, match: {RemoteTrigger: {action: run}}, no_match: {RemoteTrigger: {action: get}}}
  - {id: tool-artifact-look, name: Artifact, when: .action=list|list_types|list_assets|read|read_asset|status|watch|unwatch,
     effect: remote.read, targets: {resource: .url or artifacts}, writes: .out_dir, match: {Artifact: {action: list}}, no_match: Artifact}
  - {id: tool-artifact-delete, name: Artifact, when: .action=delete*, effect: resource.delete, targets: {resource: .url or artifact},
     match: {Artifact: {action: delete_asset}}, no_match: {Artifact: {action: pin}}}
  - {id: tool-artifact, name: Artifact, effect: resource.update, targets: {resource: .url or artifact}, traits: {forced: .force},
     reads: .file_path|.file_paths, match: {Artifact: {file_path: a.html}}, no_match: {Artifact: {action: read}}}
  - {id: tool-projects-look, name: Projects, when: .method=*_info|*_read|*_search|*_list, effect: remote.read,
     targets: {resource: .path or project}, match: {Projects: {method: project_read}}, no_match: {Projects: {method: project_write}}}
  - {id: tool-projects-delete, name: Projects, when: .method=*_delete, effect: resource.delete, targets: {resource: .path},
     match: {Projects: {method: project_delete, path: a.md}}, no_match: {Projects: {method: project_read}}}
  - {id: tool-projects, name: Projects, effect: resource.update, targets: {resource: .path or project}, reads: .local_path,
     match: {Projects: {method: project_write, path: a.md}}, no_match: {Projects: {method: project_search}}}
  - {id: tool-worktree-discard, name: ExitWorktree, when: .action=remove .discard_changes, effect: git.discard, traits: [untracked, ignored, worktree],
     match: {ExitWorktree: {action: remove, discard_changes: true}}, no_match: {ExitWorktree: {action: keep}}}
  - {id: tool-worktree, name: EnterWorktree|ExitWorktree, effect: git.change, match: EnterWorktree, no_match: EnterPlanMode}
