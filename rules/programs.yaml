# yaml-language-server: $schema=schemas/programs.schema.json
# What holds for programs and tools in general. What one of them does is in packs/.

# A script's language, by a word of its first line or by its ending.
interpreters:
  shell: [sh, bash, zsh, dash, ksh]
  python: [python, py, uv]
  javascript: [node, bun, deno, tsx, js, mjs, cjs, ts]
  ruby: [ruby, rb]
  perl: [perl, pl]

# Where each runner finds its tasks, the one that wins first.
task-files:
  npm: [package.json]
  composer: [composer.json]
  deno: [deno.json, deno.jsonc]
  make: [GNUmakefile, makefile, Makefile]
  just: [justfile, Justfile, .justfile]
  mise: [mise.local.toml, mise.toml, .mise.toml, .config/mise.toml, .mise/config.toml]
  task: [Taskfile.yml, Taskfile.yaml, taskfile.yml, taskfile.yaml, Taskfile.dist.yml]

# Folders in which each file is a task.
task-folders:
  mise: [mise-tasks, .mise-tasks, .mise/tasks, mise/tasks, .config/mise/tasks]

# Most runners take the nearest file at or above their folder. One that `stays-here` looks in no folder above, one that
# `merges` reads all its files, and one that `includes` follows `include` lines.
task-habits:
  make: [stays-here, includes]
  mise: [merges]

# Files in a project that stand for the program of that name, and are not read as scripts.
launchers: [gradlew, mvnw, manage.py, artisan, remit]

# A program in one of these folders of the project is one of its declared dependencies.
installed-in: [node_modules/.bin, .venv/bin, venv/bin, vendor/bin]

# After one of these options, an unknown program runs the text that follows.
command-options: [-c, --command, --cmd, --exec, --run]

# What an argument of an unknown tool names, by a regex for its key. The first that fits counts.
tool-arguments:
  branch: branch
  number: (?i:(?:pull|pr|issue|mr)_?(?:request)?_?(?:number|iid)|number|issue_?(?:id_?or_?)?key)
  remote: (?i:repo|repository|repo(?:sitory)?_?(?:full_)?name)
  context: (?i:env|environment|stage|namespace|profile|cluster|context)
  resource: (?:.*_)?(?:ids?|names?|key|slug|table|bucket|channel|to|recipient)|email|[a-z]+(?:Ids?|Name|Key)

# What else an argument of an MCP tool can hold, by a regex for its key.
tool-contents:
  command: (?i:(?:\w+_)?(?:command|cmd|cmdline|commands|command_?line)|[a-z]+Command|args|argv|script|shell)
  verb: (?i:action|method|http_?method|operation(?:_?(?:id|name))?|op|verb|command|subcommand|tool(?:_?(?:name|slug))?)
  path: (?i:(?:\w*?_?)(?:path|file|filename|attachment)s?)

# The value of such an option is where a build tool, test runner or client writes.
output-options: (?i)-o|--?(?:out|output|export|log|report|junit|coverage|site|build|dist|target)-?(?:dir|directory|path|file|folder|xml)|--(?:out|output|dest|destination|pack-destination|archive)

# The value of such an option is a message, a prompt or a pattern, and is not read as a command.
prose-options: -[mkg]|--?(?:[\w-]*-)?(?:message|msg|prompt|question|title|body|text|description|notes?|reason|comment|summary|grep|filter|pattern|search|name|task|goal)

# A variable that holds a secret, going by its name.
secret-variable: '\$\{?\w*(?:SECRET|TOKEN|PASSW(?:OR)?D|(?:API|ACCESS|PRIVATE)_?KEY|DATABASE_URL)(?:_\w+)?(?![\w:+])'

# An argument that signs the caller in, and so is meant to hold a secret. It is searched in the word before it,
# a line break, and the argument.
login-arguments: >-
  (?i)\A(?:-H|--header|-u|--user|--cookie|--?[\w-]{0,40}(?:token|key|password|secret|bearer|auth|url))\n|\A[^\n]{0,99}\n(?:--[\w-]{0,40}(?:token|key|password|secret|header)=|(?:\S{0,500}[?&])?\w{0,40}(?:token|key|secret)=\S{1,500}\Z|https?://(?:hooks\.|discord|api\.telegram\.|[^/\s]{1,200}@))
