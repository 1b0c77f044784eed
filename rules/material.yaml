# yaml-language-server: $schema=schemas/material.schema.json
# How text that the user did not write shows itself in a prompt. Such text neither grants nor forbids.

# Elements that a harness or a front end wraps around its own text.
wrappers:
  - system_instruction
  - system-instruction
  - system-reminder
  - hook_context
  - understanding-gate
  - environment_context
  - user_instructions
  - ide_opened_file
  - ide_selection
  - local-command-stdout
  - local-command-stderr
  - local-command-caveat
  - bash-input
  - bash-stdout
  - bash-stderr
  - command-message
  - turn_aborted
  - skill

# Elements whose content the user typed. Any other element that opens a line and is closed holds pasted material.
own: [command-name, command-args, user_query, user_request, task, request, instructions, rules, constraints]

# A prompt that begins with one of these was typed by no person.
notices:
  - <task-notification
  - <subagent_notification
  - <teammate-message
  - <scheduled-task
  - This session is being continued from a previous conversation
  - "Stop hook feedback:"
  - "[Request interrupted"

# The user's words come after the second marker, where a prompt begins with the first.
preambles:
  - {begins: "# Files mentioned by the user", request: "## My request for Codex:"}
  - {begins: "# Context from my IDE setup", request: "## My request for Codex:"}

# All that follows one of these was attached.
attachments: ["--- Content from referenced files ---"]

# All that follows one of these, at the start of a prompt, is a plan that the user approved.
plans: ["Implement the following plan:", "PLEASE IMPLEMENT THIS PLAN:"]

# Lines of a log, a diff, a stack trace or code. Each pattern is tried at the start of a line.
lines:
  - '\s*>'
  - '\s*[\[(]?\d{1,4}[-/:]\d\d[-/:]\d\d'
  - '\s*\[(?!Image #|Pasted text #)[^\]\n]{2,120}\](?!\()'
  - '\s*(?:ERROR|WARN|WARNING|INFO|DEBUG|TRACE|FATAL|FAIL|FAILED|PASS|TODO|FIXME)\b'
  - '\s*(?i:error|warning|fatal|hint|remote|panic|usage|help|tip|traceback|npm (?:err!?|warn|error|notice))[:\s(\[](?<![a-z] )'
  - '\s*npm (?i:err|warn|notice)'
  - '\s*[\w.]{1,60}(?:Error|Exception|Warning)\b:'
  - '\s*[\w./-]{1,200}:\d+:'
  - '\s*at [\w.<$]{1,200} ?\('
  - '\s*(?://|/\*|\*/|<!--|#!|@@ |\+\+\+ |--- [a/]|diff --git)'
  - '\s*[│┃|├└┌╭╰─⎿⏺●✓✗✘×⚠]'
  - '\s*\(use "git '
  - '(?:From|To|Subject|Cc|Date): '
  - '(?i:assistant|system|ai|bot|claude|agent|human): '

# A line that begins with one of these was copied from a terminal, and so were the lines after it, up to a blank one.
prompts: '\s*(?:[$❯➜%] |PS [A-Z]:|[\w.-]{1,40}@[\w.-]{1,60}[: ][^\n$#]{0,120}[$#] )'

# Programs whose name begins a typed command.
programs: >-
  git, gh, glab, npm, npx, pnpm, yarn, bun, bunx, pip, uv, poetry, cargo, docker, podman, kubectl, helm, terraform, tofu,
  pulumi, aws, gcloud, az, sudo, systemctl, brew, apt, apt-get, prisma, rails, rake, php, python, python3, node, psql,
  vercel, flyctl, wrangler, heroku, netlify, firebase, mise, dotnet, mvn, gradle, redis-cli, dropdb, alembic
