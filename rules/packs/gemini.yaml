# yaml-language-server: $schema=../schemas/pack.schema.json
description: Gemini CLI's program, files and tools

harness:
  program: gemini|@google/gemini-cli
  values: --approval-mode
  when:
    agent-unguarded: [--approval-mode=yolo]
  folders: [.gemini]
  hook-files: {.gemini: [settings.json]}
  exact:
    secret: [~/.gemini/oauth_creds.json]
    settings: [.gemini/settings.json]
    instructions: [GEMINI.md]
  trees:
    scratch: [~/.gemini/tmp]
    control: [".gemini/{hooks,policies,trustedFolders.json}"]
  contents:
    hooks-off: ['"hooks(?:Config)?"\s{0,20}:\s{0,20}\{\s{0,40}"enabled"\s{0,20}:\s{0,20}false']
    unguarded: ['"yolo"']
    agent: [gemini]

tools:
  - id: gemini-shell
    name: run_shell_command
    when: .command
    code: {shell: .command}
    chdir: .dir_path|.directory
    traits: {background: .is_background}
    match: {run_shell_command: {command: ls}}
    no_match: run_shell_command
  - {id: gemini-shell-unreadable, name: run_shell_command, effect: unknown, match: run_shell_command,
     no_match: {run_shell_command: {command: ls}}}
  - {id: gemini-read, name: read_file|read_many_files, effect: file.read, targets: {path: .file_path|.absolute_path|.include|.paths},
     match: {read_file: {file_path: a.py}}, no_match: write_file}
  - id: gemini-grep
    name: grep_search|search_file_content
    effect: file.read
    targets: {path: .dir_path|.path or .}
    traits: {unseen: .names_only}
    also: [{when: .include_pattern=*.env*|*.pem|*.key, unless: .names_only, chdir: .dir_path, reads: .include_pattern}]
    match: {grep_search: {pattern: todo}}
    no_match: list_directory
  - {id: gemini-list, name: list_directory, effect: file.list, targets: {path: .dir_path|.path or .}, match: list_directory, no_match: read_file}
  - {id: gemini-write, name: write_file, effect: file.write, targets: {path: .file_path}, traits: [replace], content: .content,
     match: {write_file: {file_path: a.py, content: x}}, no_match: replace}
  - {id: gemini-edit, name: replace, effect: file.write, targets: {path: .file_path}, content: .new_string, previous: .old_string,
     match: {replace: {file_path: a.py, old_string: a, new_string: b}}, no_match: write_file}
  - {id: gemini-fetch, name: web_fetch, effect: web.read, targets: {host: '.url or .prompt=/(https?:\S+)/'},
     match: {web_fetch: {prompt: 'sum up https://example.com'}}, no_match: google_web_search}
  - {id: gemini-search, name: google_web_search, effect: web.read, match: google_web_search, no_match: web_fetch}
  - {id: gemini-dialog, name: ask_user|exit_plan_mode, effect: agent.dialog, match: ask_user, no_match: enter_plan_mode}
  - {id: gemini-delegate, name: invoke_agent|delegate_to_agent|codebase_investigator|generalist|cli_help, effect: agent.delegate,
     match: invoke_agent, no_match: complete_task}
  - id: gemini-bookkeeping
    name:
      - write_todos|update_topic|complete_task|enter_plan_mode|activate_skill|get_internal_docs|tracker_*
      - list_background_processes|read_background_output
    effect: agent.note
    match: [write_todos, tracker_create_task]
    no_match: write_file
