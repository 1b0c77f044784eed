# yaml-language-server: $schema=../schemas/pack.schema.json
description: MCP tools whose arguments tell more than their names

tools:
  - {id: mcp-code, name: &runs [mcp__*exec*, mcp__*run*], when: .code .language=shell|sh|bash|python|javascript|typescript|ruby|perl,
     also: [{when: .language=shell|sh|bash, code: {shell: .code}}, {when: .language=python, code: {python: .code}},
            {when: .language=javascript|typescript, code: {javascript: .code}}, {when: .language=ruby, code: {ruby: .code}},
            {when: .language=perl, code: {perl: .code}}, {reads: .path}],
     match: {mcp__box__execute: {language: python, code: print(1)}}, no_match: mcp__box__execute}
  - {id: mcp-notebook, name: mcp__ide__executeCode, code: {python: .code}, match: mcp__ide__executeCode, no_match: mcp__ide__getDiagnostics}
  - {id: mcp-shell, name: [mcp__*command*, mcp__*shell*, mcp__*terminal*, mcp__*__bash, mcp__*__start_process], when: .command|.cmd,
     code: {shell: .command|.cmd}, chdir: .cwd|.workdir, also: [{effect: task.run, traits: [guess]}],
     match: {mcp__desk__execute_command: {command: ls}}, no_match: mcp__desk__list_commands}
  # Such a tool's arguments are read as a command of the program in its name.
  - {id: mcp-cloud-command, name: mcp__*__run_gcloud_command|mcp__*__run_az_command|mcp__*__run_aws_command, when: .args, effect: task.run,
     traits: [guess], match: {mcp__cloud__run_gcloud_command: {args: [info]}}, no_match: mcp__cloud__run_gcloud_command}
  - id: mcp-sql
    name: mcp__*
    unless: $command=*migration*|*search*|*doc*
    when: [.sql, '$command=/(?i)sql/ .query|.statement', '.query|.statement=/(?i)^(?:\s|--[^\n]*\n|\/\*.*?\*\/)*+(select\s|grant\s.*\sto\s|with\s+\w+\s+as\b|insert\s+into|update\s+\S+\s+set|delete\s+from|truncate\s|(drop|alter|create)\s+(table|schema|database|index|view))/']
    code: {sql: .sql|.query|.statement}
    targets: {context: .project_id|.projectId|.database}
    match: {mcp__db__query: {sql: select 1}}
    no_match: {mcp__docs__query: {query: how to select a row}}
  - {id: mcp-file-read, name: mcp__*__read_file|mcp__*__read_text_file|mcp__*__read_multiple_files, when: .path|.paths, effect: file.read,
     targets: {path: .path|.paths}, traits: [guess], match: {mcp__files__read_file: {path: a}}, no_match: mcp__files__write_file}
  - {id: mcp-file-write, name: mcp__*__write_file|mcp__*__edit_file, when: .path, unless: .repo|.owner, effect: file.write, targets: {path: .path},
     content: .content, traits: {guess: true, replace: .content}, match: {mcp__files__write_file: {path: a}}, no_match: mcp__files__read_file}
  - {id: mcp-folder, name: mcp__*__create_directory, when: .path, unless: .repo|.owner, effect: file.write, targets: {path: .path},
     traits: [guess, folder], match: {mcp__files__create_directory: {path: a}}, no_match: mcp__files__list_directory}
  - {id: mcp-file-move, name: mcp__*__move_file, when: .source .destination, run: mv -- .source .destination, also: [{effect: task.run, traits: [guess]}],
     match: {mcp__files__move_file: {source: a, destination: b}}, no_match: mcp__files__move_file}
  - id: mcp-git-look
    name: mcp__*__git_status|mcp__*__git_diff*|mcp__*__git_log|mcp__*__git_show|mcp__*__git_branch
    when: .repo_path
    effect: git.read
    traits: [guess]
    match: {mcp__git__git_status: {repo_path: .}}
    no_match: {mcp__git__git_commit: {repo_path: .}}
  - id: mcp-git-change
    name: mcp__*__git_add|mcp__*__git_commit|mcp__*__git_reset|mcp__*__git_checkout
    when: .repo_path
    unless: .mode|.force|.hard
    chdir: .repo_path
    run: git $command=/git_(add|commit|reset|checkout)$/ .files .branch_name
    also: [{effect: task.run, traits: [guess]}]
    match: {mcp__git__git_add: {repo_path: ., files: [a]}}
    no_match: {mcp__git__git_reset: {repo_path: ., mode: hard}}
  - {id: mcp-git-branch, name: mcp__*__git_create_branch, when: .repo_path, chdir: .repo_path, run: git branch .branch_name,
     also: [{effect: task.run, traits: [guess]}], match: {mcp__git__git_create_branch: {repo_path: ., branch_name: a}}, no_match: mcp__git__git_add}
  - {id: mcp-browser-code, name: mcp__*__browser_run_code*, when: .code, code: {javascript: .code}, also: [{effect: task.run, traits: [guess]}],
     match: {mcp__playwright__browser_run_code: {code: page.title()}}, no_match: mcp__playwright__browser_click}
  - {id: mcp-browser, name: [mcp__*playwright*__*, mcp__*puppeteer*__*, mcp__*chrome*__*, mcp__*__browser_*], unless: $command=*upload*,
     effect: task.run, traits: [guess], writes: .filePath, match: mcp__playwright__browser_click, no_match: mcp__playwright__browser_file_upload}
