# yaml-language-server: $schema=../schemas/pack.schema.json
description: Shells, their builtins, and small programs that only print

programs:
  sh|bash|zsh|dash|ksh|mksh|ash|rbash|yash|fish|csh|tcsh:
    ordered: true
    values: +o +O -o -O --rcfile --init-file
    rules:
      - {id: shell-syntax-check, when: -n|--no-execute, unless: +n|-i, effect: info.read, match: bash -n setup.sh, no_match: bash setup.sh}
      - {id: shell-command, when: -c|--command, reader: shell-command, match: bash -lc 'ls src', no_match: bash setup.sh -c}
      - {id: shell-script, when: $1, unless: -s, script: {shell: $1..}, match: sh setup.sh fast, no_match: sh -s fast}
      - {id: shell-input, when: $stdin, code: {shell: $stdin}, match: echo ls | sh, no_match: sh}
      - {id: shell-interactive, effect: unknown, traits: [interactive], match: bash -i, no_match: bash -c ls}

  pwsh|powershell|cmd|nu|xonsh|elvish:
    rules: [{id: shell-foreign, effect: unknown, match: pwsh -c Get-Date, no_match: pwsh --version}]

  eval:
    help: false
    rules: [{id: shell-eval, reader: same-shell, code: {shell: $args!=--}, match: eval ls, no_match: echo eval}]

  source|.:
    rules:
      - {id: shell-activate, when: '$1=*/activate|*/activate.*|*/nvm.sh|*/.cargo/env|*/.*shrc|*/.*profile|/etc/profile|*/sdkman-init.sh|*/asdf.sh',
         reader: source-setup, match: source .venv/bin/activate, no_match: source setup.sh}
      - {id: shell-source-settings, when: '$1=/(^|[\/.])env(rc)?(\.[\w.-]+)?$/', unless: $1=*.sh, reader: source-setup,
         match: . ./.env.local, no_match: . ./env.sh}
      - {id: shell-source, reader: same-shell, loads: $1, script: {shell: $1..}, match: source setup.sh, no_match: source .env}

  command|builtin:
    rules:
      - {id: shell-command-lookup, when: -v|-V, effect: info.read, selects: {program: $1},
         match: command -v jq, no_match: command rm -v a}
      - {id: shell-builtin, reader: same-shell, run: $1.., match: command ls, no_match: command -v ls}
    ordered: true

  exec|time|noglob|nocorrect|coproc:
    ordered: true
    values: -a -f --format
    writes: -o|--output
    rules: [{id: shell-prefix, reader: same-shell, run: $1.., match: time make, no_match: make}]

  trap:
    rules: [{id: shell-trap, when: $2 $1!=-, reader: trap, code: {shell: $1}, match: trap 'ls' EXIT, no_match: trap - EXIT},
            {id: shell-trap-reset, effect: info.read, match: trap - EXIT, no_match: trap 'ls' EXIT}]

  hash|enable:
    rules:
      - {id: shell-rebind, when: -p|-f, effect: unknown, match: hash -p /bin/ls cat, no_match: hash -r}
      - {id: shell-hash, effect: info.read, match: hash -r, no_match: hash -p /bin/ls cat}

  which|whence|type|where|whereis:
    rules: [{id: shell-which, effect: info.read, selects: {program: $1}, match: which node, no_match: node}]

  jobs:
    rules: [{id: shell-jobs, effect: info.read, selects: {process: '%jobs'}, match: jobs -p, no_match: wait}]

  printenv:
    rules:
      - {id: printenv-secret, when: &secret '$@=/(?i)secret|token|passw|api_?key|private_?key|access_?key|credential/', effect: secret.read,
         targets: {resource: *secret}, match: printenv API_TOKEN, no_match: printenv PATH}
      - {id: printenv, effect: info.read, traits: {secret: $#=0, dumps: $#=0}, match: printenv PATH, no_match: printenv API_TOKEN}

  history:
    rules:
      - {id: history-clear, when: -c|-d|-w, effect: setting.change, targets: {resource: history}, match: history -c, no_match: history}
      - {id: history, effect: info.read, match: history 10, no_match: history -c}

  date:
    values: -d --date -r --reference -f -v
    switches: -I?
    rules:
      - {id: date-set, when: [-s|--set, '$1=/^\d{8,12}(\.\d\d)?$/'], unless: -j, effect: system.control, match: date -s 12:00, no_match: date +%s}
      - {id: date, effect: info.read, match: date -u +%F, no_match: date -s 12:00}

  ? >-
    echo|printf|true|false|:|test|[|cd|pushd|popd|dirs|pwd|export|declare|typeset|local|readonly|unset|set|shift|shopt|setopt|unsetopt|read|mapfile|readarray|alias|unalias|exit|return|break|continue|wait|fg|bg|disown|let|getopts|umask|ulimit|times|caller|compgen|complete|rehash|help|print|autoload|deactivate|logout
  : help: false
    rules:
      - {id: shell-variables, when: [$program=set|export|declare|typeset $#=0], unless: '$args!=-p|-x|-px|-xp', effect: info.read,
         traits: [secret, dumps], match: export -p, no_match: set -e}
      - {id: shell-state, effect: info.read, traits: {secret: '$@=/^\$\{?\w*(SECRET|TOKEN|PASSW|_KEY)\w*\}?$/'},
         match: [echo hello, cd src, export A=1], no_match: ls}

  ? >-
    sleep|seq|yes|expr|bc|dc|cal|ncal|factor|numfmt|basename|dirname|realpath|readlink|mktemp|uuidgen|whoami|id|groups|logname|tty|uname|nproc|clear|reset|tput|stty|tabs|apropos|whatis|info|tldr|pathchk|units|jot|shuf|mcookie
  : rules: [{id: shell-print, effect: info.read, also: [{writes: --output, traits: [replace]}], match: [sleep 2, uname -a], no_match: ls}]

  man:
    rules: [{id: man, effect: info.read, code: {shell: -P|--pager|--html}, switches: --html, match: man ls, no_match: ls}]

variables:
  - {id: preload-variable, name: LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES, effect: unknown, targets: {path: $1},
     match: LD_PRELOAD=./hook.so ls, no_match: LD_LIBRARY_PATH=lib ls}
  - {id: startup-variable, name: BASH_ENV, script: {shell: $1}, match: BASH_ENV=setup.sh bash -c ls, no_match: bash -c ls}
  - id: program-variable
    name: PAGER|MANPAGER|GH_PAGER|AWS_PAGER|SYSTEMD_PAGER|PSQL_PAGER|EDITOR|VISUAL|KUBE_EDITOR|BROWSER|SSH_ASKPASS|SUDO_ASKPASS|PROMPT_COMMAND|RSYNC_RSH|KUBECTL_EXTERNAL_DIFF
    unless: $1=less|cat|more|true|:|vi|vim|nvim|nano|emacs|code|code?-*|none|ssh|ssh?-*
    code: {shell: $1}
    match: PAGER='tee out' man ls
    no_match: PAGER=cat man ls
  - {id: less-variable, name: LESSOPEN|LESSCLOSE, code: {shell: '$1=/^[|-]*(.+)/'}, match: LESSOPEN='|cat %s' less a, no_match: less a}
  - {id: node-options-variable, name: NODE_OPTIONS, when: &preload '$1=/(?:^|\s)(?:-r|--require|--import|--loader)[=\s]([.\/]\S+)/',
     script: {javascript: *preload}, match: NODE_OPTIONS='-r ./hook.js' node a.js, no_match: NODE_OPTIONS=--no-warnings node a.js}
