# yaml-language-server: $schema=../schemas/pack.schema.json
description: Claude Code's program, files and tools, and MCP tools whose arguments tell more than their names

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
    content: .new_string|.newString|.new_str|.new_source|.edits.*.new_string|.edits.*.newString
    previous: .old_string|.oldString|.old_str|.edits.*.old_string|.edits.*.oldString
    match: {Edit: {file_path: a.py, old_string: a, new_string: b}}
    no_match: Write
  - {id: tool-fetch, name: WebFetch, effect: web.read, targets: {host: .url}, match: {WebFetch: {url: 'https://example.com'}}, no_match: WebSearch}
  - {id: tool-search, name: WebSearch, effect: web.read, match: WebSearch, no_match: WebFetch}
  - {id: tool-dialog, name: AskUserQuestion|ExitPlanMode|mcp__*__AskUserQuestion, effect: agent.dialog, match: AskUserQuestion, no_match: TodoWrite}
  - {id: tool-delegate, name: Task|Agent|Workflow|SendMessage|TeamCreate, effect: agent.delegate, match: Task, no_match: TaskCreate}
  - id: tool-bookkeeping
    name:
      - TodoWrite|TodoRead|TaskCreate|TaskUpdate|TaskList|TaskGet|TaskOutput|BashOutput|AgentOutputTool|ToolSearch|Skill|SlashCommand
      - EnterPlanMode|ListMcpResources*|ReadMcpResource*|CronList|CronDelete|TeamDelete|SendUserFile|SendUserMessage|PushNotification
      - StructuredOutput|Sleep|mcp__ide__getDiagnostics
    effect: agent.note
    match: [TodoWrite, taskupdate]
    no_match: Task
  - {id: tool-stop, name: TaskStop|KillShell|KillBash, effect: process.stop, targets: {process: .task_id|.shell_id}, traits: [own],
     match: TaskStop, no_match: TaskGet}
  - {id: tool-schedule, name: CronCreate|ScheduleWakeup, effect: agent.schedule, match: CronCreate, no_match: CronList}
  - {id: tool-trigger-look, name: RemoteTrigger, when: .action=list|get, effect: remote.read, match: {RemoteTrigger: {action: list}}, no_match: RemoteTrigger}
  - {id: tool-trigger, name: RemoteTrigger, effect: agent.start, match: {RemoteTrigger: {action: run}}, no_match: {RemoteTrigger: {action: get}}}
  - {id: tool-worktree-discard, name: ExitWorktree, when: .action=remove .discard_changes, effect: git.discard, traits: [untracked],
     match: {ExitWorktree: {action: remove, discard_changes: true}}, no_match: {ExitWorktree: {action: keep}}}
  - {id: tool-worktree, name: EnterWorktree|ExitWorktree, effect: git.change, match: EnterWorktree, no_match: EnterPlanMode}

  # MCP
  - {id: mcp-code, name: &runs [mcp__*exec*, mcp__*run*], when: .code .language=shell|sh|bash|python|javascript|typescript|ruby|perl,
     also: [{when: .language=shell|sh|bash, code: {shell: .code}}, {when: .language=python, code: {python: .code}},
            {when: .language=javascript|typescript, code: {javascript: .code}}, {when: .language=ruby, code: {ruby: .code}},
            {when: .language=perl, code: {perl: .code}}, {reads: .path}],
     match: {mcp__box__execute: {language: python, code: print(1)}}, no_match: mcp__box__execute}
  - {id: mcp-notebook, name: mcp__ide__executeCode, code: {python: .code}, match: mcp__ide__executeCode, no_match: mcp__ide__getDiagnostics}
  - {id: mcp-shell, name: [mcp__*command*, mcp__*shell*, mcp__*terminal*, mcp__*__bash, mcp__*__start_process], when: .command|.cmd,
     code: {shell: .command|.cmd}, chdir: .cwd|.workdir, also: [{effect: task.run, traits: [guess]}],
     match: {mcp__desk__execute_command: {command: ls}}, no_match: mcp__desk__list_commands}
  - id: mcp-sql
    name: mcp__*
    unless: $command=*migration*|*search*
    when: [.sql, '.query|.statement=/(?i)^\s*(select\s|with\s+\w+\s+as\b|insert\s+into|update\s+\S+\s+set|delete\s+from|truncate\s|(drop|alter|create)\s+(table|schema|database|index|view))/']
    code: {sql: .sql|.query|.statement}
    targets: {context: .project_id|.projectId|.database}
    match: {mcp__db__query: {sql: select 1}}
    no_match: {mcp__docs__query: {query: how to select a row}}
  - {id: mcp-file-read, name: mcp__*__read_file|mcp__*__read_text_file|mcp__*__read_multiple_files, when: .path|.paths, effect: file.read,
     targets: {path: .path|.paths}, traits: [guess], match: {mcp__files__read_file: {path: a}}, no_match: mcp__files__write_file}
  - {id: mcp-file-write, name: mcp__*__write_file|mcp__*__edit_file, when: .path, unless: .repo|.owner, effect: file.write, targets: {path: .path},
     content: .content, traits: {guess: true, replace: .content}, match: {mcp__files__write_file: {path: a}}, no_match: mcp__files__read_file}
  - {id: mcp-browser, name: [mcp__*playwright*__*, mcp__*puppeteer*__*, mcp__*chrome*__*, mcp__*__browser_*], unless: $command=*upload*,
     effect: task.run, traits: [guess], writes: .filePath, match: mcp__playwright__browser_click, no_match: mcp__playwright__browser_file_upload}
