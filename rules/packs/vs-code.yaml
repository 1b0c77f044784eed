# yaml-language-server: $schema=../schemas/pack.schema.json
description: The tools of VS Code's own agent

tools:
  - {id: vs-code-shell, name: run_in_terminal, when: .command, code: {shell: .command}, traits: {background: [.isBackground, .mode=async]},
     match: {run_in_terminal: {command: ls}}, no_match: run_in_terminal}
  - {id: vs-code-unreadable, name: run_in_terminal|send_to_terminal|create_and_run_task|run_vscode_command, effect: unknown,
     match: run_in_terminal, no_match: {run_in_terminal: {command: ls}}}
  - {id: vs-code-read, name: read_file, when: .filePath, effect: file.read, targets: {path: .filePath},
     match: {read_file: {filePath: a.py}}, no_match: read_file}
  - {id: vs-code-grep-secrets, name: grep_search, when: .includePattern=*.env*|*.pem|*.key, effect: file.read, targets: {path: .includePattern},
     match: {grep_search: {query: KEY, includePattern: .env}}, no_match: {grep_search: {query: todo}}}
  - {id: vs-code-list, name: list_dir|file_search|semantic_search|get_errors|get_changed_files, effect: file.list, targets: {path: .path or .},
     match: list_dir, no_match: create_directory}
  - {id: vs-code-write, name: create_file, effect: file.write, targets: {path: .filePath}, traits: [replace], content: .content,
     match: {create_file: {filePath: a.py, content: x}}, no_match: create_directory}
  - {id: vs-code-folder, name: create_directory, effect: file.write, targets: {path: .dirPath}, traits: [folder],
     match: {create_directory: {dirPath: a}}, no_match: create_file}
  - id: vs-code-edit
    name: replace_string_in_file|multi_replace_string_in_file|insert_edit_into_file|edit_notebook_file
    effect: file.write
    targets: {path: .filePath|.replacements.*.filePath}
    content: .newString|.replacements.*.newString|.code|.newCode
    previous: .oldString|.replacements.*.oldString
    match: {replace_string_in_file: {filePath: a.py, oldString: a, newString: b}}
    no_match: create_file
  - {id: vs-code-fetch, name: fetch_webpage, effect: web.read, targets: {host: .urls},
     match: {fetch_webpage: {urls: ['https://example.com']}}, no_match: file_search}
  - {id: vs-code-delegate, name: runSubagent, effect: agent.delegate, match: runSubagent, no_match: manage_todo_list}
  - {id: vs-code-bookkeeping, name: manage_todo_list|get_terminal_output|await_terminal, effect: agent.note,
     match: manage_todo_list, no_match: runSubagent}
