description: Every key of the pack syntax, and every form of pattern, source and test
programs:
  shipit|shipit-*:
    values: -o --output --arg:2 --ids... --log-*
    switches: --log-all -p?
    dry_run: --plan
    help: [-h, $1=help]
    abbreviations: true
    targets: {context: -e|--env or $SHIPIT_ENV}
    traits: {forced: -f|--force}
    reads: --notes
    loads: --key
    writes: --report
    chdir: -C
    also: [{when: --announce, effect: message.send}]
    rules:
      - {id: shipit-look, command: [status|log*, "sho?"], effect: remote.read,
         match: [shipit -e qa status, shipit-next logs, shipit show], no_match: [shipit release api, shipit status -h]}
      - id: shipit-release
        command: /(?i)^release$/
        when: $1
        unless: [--undo, $#=3]
        values: --wait
        switches: --log-none
        dry_run: [--preview]
        effect: deploy.run
        targets: {resource: $@!=*:* --*-id}
        traits: [recursive]
        match: shipit RELEASE api -f
        no_match: [shipit release api --plan, shipit release api --preview, shipit release api --undo]
      - {id: shipit-drop, command: "cloud ** drop", effect: resource.delete, targets: {resource: $-1},
         match: shipit cloud eu queues drop mail, no_match: shipit cloud list}
      - {id: shipit-sync, command: sync, effect: git.push, targets: {remote: $1 or origin, branch: $2..},
         match: shipit sync origin topic, no_match: shipit status}
      - {id: shipit-land, command: land, effect: pr.merge, targets: {number: $1}, match: shipit land 12, no_match: shipit}
      - {id: shipit-add, command: add, effect: package.add, targets: {package: $1..-2}, match: shipit add a@1 dev, no_match: shipit}
      - {id: shipit-halt, command: halt, effect: process.stop, targets: {port: --port, process: $1, program: --named},
         match: shipit halt --port 3000, no_match: shipit}
      - {id: shipit-find, command: find, effect: info.read, selects: {port: $1}, match: shipit find 3000, no_match: shipit}
      - {id: shipit-note, command: note, effect: file.write, targets: {path: $1}, content: --text, previous: --was,
         reads: '--from=/^@(.+)/', loads: --style, writes: --copy, chdir: --in, match: shipit note a.md --text hi, no_match: shipit}
      - {id: shipit-exec, command: exec, run: $-- or $1.., match: shipit exec -- ls, no_match: shipit}
      - {id: shipit-task, command: task, task: {npm: --npm, make: --make, just: --just, mise: --mise, task: --task,
         composer: --composer, deno: --deno, other: $1}, match: shipit task test, no_match: shipit}
      - id: shipit-eval
        command: eval
        code: {shell: --sh, python: --py, javascript: --js, ruby: --rb, perl: --pl, sql: --sql or $stdin, patch: --diff}
        script: {shell: --sh-file, python: --py-file, javascript: --js-file, ruby: --rb-file, perl: --pl-file,
                 sql: --sql-file, patch: --diff-file}
        match: shipit eval --sh ls
        no_match: shipit
      - id: shipit-all
        command: all
        effect: info.read
        also:
          - {when: --wipe, unless: --keep, effect: file.delete, targets: {path: $1}, traits: [recursive]}
          - {when: --files, reads: $1, loads: $2, writes: $3, chdir: --in}
          - {when: --run, run: $--}
          - {when: --code, code: {shell: $1}, script: {shell: $2}, task: {other: $3}}
          - {when: --verb, verbs: $args, selects: {path: $command}}
          - {when: --text, effect: file.write, targets: {path: $1}, content: --text, previous: --was}
        match: shipit all
        no_match: shipit
      - {id: shipit-other, when: $1, verbs: $@, match: shipit queues purge mail, no_match: shipit status}
  oldtool:
    single_dash: true
    ordered: true
    help: false
    rules: [{id: oldtool-apply, when: -auto-approve, effect: deploy.run, match: oldtool -auto-approve, no_match: oldtool x -auto-approve}]
  frontend:
    leading: true
    values: -H
    rules: [{id: frontend-list, command: list, effect: remote.read, targets: {host: -H or localhost}, match: frontend -H box list, no_match: frontend}]
  fetchit:
    http: {url: $@ --url, method: -X|--request, body: -d|--data}
    rules:
      - {id: fetchit-merge, when: $method=PUT $url=*/pulls/*/merge, effect: pr.merge, targets: {number: '$url=/pulls.(\d+)/'},
         match: fetchit -X put https://git.example.com/pulls/3/merge, no_match: fetchit https://git.example.com/pulls/3/merge}
      - {id: fetchit-mutation, when: '$body=/\bmutation\b/', effect: resource.update, targets: {host: $url},
         match: fetchit -d mutation https://git.example.com, no_match: fetchit -d query https://git.example.com}
variables:
  - {id: shipit-pager, name: SHIPIT_PAGER|SHIPIT_EDITOR, unless: $1=cat, code: {shell: $1},
     match: SHIPIT_PAGER=most shipit status, no_match: [shipit status, SHIPIT_PAGER=cat shipit status]}
tools:
  - {id: notes-save, name: [mcp__notes__save*], when: .file|.path, effect: file.write, targets: {path: .file|.path},
     content: .edits.*.text, match: {mcp__notes__save_note: {file: a.md, edits: [{text: hi}]}}, no_match: mcp__notes__list}
  - {id: terminal-run, name: run_terminal, code: {shell: .command|.cmd}, chdir: .workdir, traits: {background: .detach},
     match: [{RUN_TERMINAL: {cmd: ls}}], no_match: Read}
tiers: {package.add: work, git.commit: reach}
policies:
  - {id: no-production-deploys, effect: deploy.*, traits: [production], verdict: deny, reason: Only from CI.,
     match: shipit release api -e prod, no_match: shipit release api -e qa}
  - {id: keep-migrations, effect: [file.write, file.delete], targets: [db/migrations/], verdict: ask,
     match: [touch db/migrations/001.sql], no_match: [touch db/seed.sql]}
  - {id: release-previews, effect: deploy.run, targets: ['/^preview-\d+$/', demo-*], verdict: allow,
     match: [shipit release preview-1, shipit release demo-a], no_match: shipit release api}
