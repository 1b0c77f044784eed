# yaml-language-server: $schema=../schemas/pack.schema.json
description: Programs that run another command

programs:
  sudo|doas|pkexec|run0|gosu|su-exec:
    ordered: true
    values: >-
      -u --user -g --group -h --host -p --prompt -C --close-from -r --role -t --type -T -U -R --chroot --other-user --command-timeout -a -c
      --login-class
    switches: -*
    chdir: -D|--chdir
    rules:
      - {id: sudo-look, when: [-l|--list, -k|-K|-V $#=0], effect: info.read, match: sudo -l, no_match: sudo ls -l}
      - {id: sudo-edit, when: -e|--edit, effect: file.write, targets: {path: $@}, traits: [root], match: sudo -e /etc/hosts, no_match: sudo ls -e}
      - {id: sudo, when: $1, run: $1.., traits: [root], match: sudo -u app ls, no_match: sudo -i}
      - {id: sudo-shell, effect: unknown, traits: [root, interactive], code: {shell: $stdin}, match: sudo -i, no_match: sudo ls}

  sudoedit:
    rules: [{id: sudoedit, effect: file.write, targets: {path: $@}, traits: [root], match: sudoedit /etc/hosts, no_match: sudo ls}]

  su|runuser|sg:
    values: -s --shell -g --group -u --user
    help: [-h, -V]
    rules:
      - {id: su-command, when: [-c|--command, $stdin], code: {shell: -c|--command or $stdin}, traits: [root], match: su -c ls app, no_match: su app}
      - {id: su-words, when: -u|--user $1, run: $1.., traits: [root], match: runuser -u app -- ls, no_match: su app}
      - {id: su-shell, effect: unknown, traits: [root, interactive], match: su app, no_match: su -c ls}

  env:
    ordered: true
    values: -u --unset -P -a --argv0
    switches: -*
    chdir: -C|--chdir
    rules:
      - {id: env-split, when: -S|--split-string, reader: env-split, run: -S|--split-string.., match: env -S 'ls -l', no_match: env ls -S}
      - {id: env-print, unless: '$@!=/^\w+=/', effect: info.read, traits: [secret, dumps], match: env, no_match: env A=1 ls}
      - {id: env, run: $1.., match: env -u B A=1 ls, no_match: env}

  nohup|setsid|daemonize:
    switches: -f -w -c --fork --wait
    rules: [{id: detach, run: $1.., traits: [background], match: nohup make serve, no_match: make serve}]

  nice|ionice|stdbuf|unbuffer|chronic|ifne|rlwrap|setpriv|cpulimit:
    values: -n --adjustment -c --class --classdata -i -o -e --input --output --error -l
    rules: [{id: adjust, run: $1.., match: [nice -n 5 make, stdbuf -oL make], no_match: make}]

  busybox|toybox|coreutils|shx|cross-env|torsocks|proxychains|proxychains4|eatmydata|fakeroot|catchsegv|dbus-run-session|prlimit|valgrind|firejail|memusage|exec-with|tini|dumb-init:
    rules: [{id: prefix, run: $1.., match: [busybox ls, cross-env A=1 jest], no_match: ls}]

  rtk:
    rules:
      - {id: rtk-look, command: gain|discover|config, effect: info.read, match: rtk gain, no_match: rtk git status}
      - {id: rtk-read, command: read|json|smart|log, values: -l --level -m --max-lines, effect: info.read, reads: $@, match: rtk read a.py, no_match: rtk ls}
      - {id: rtk-shell, command: run|err|test|summary, code: {shell: -c or $1..}, match: rtk err make, no_match: rtk make}
      - {id: rtk-init, command: init, effect: harness.configure, match: rtk init -g, no_match: rtk git init}
      - {id: rtk, command: [proxy, '**'], run: $1.., match: rtk git status, no_match: rtk gain}

  caffeinate|xvfb-run|sandbox-exec|systemd-inhibit|numactl:
    values: --who --why --what --mode -t -w -n -s -f -p -e --server-args --server-num -N -m -C
    switches: -s?
    rules: [{id: surround, run: $1.., match: xvfb-run -a npm test, no_match: npm test}]

  arch:
    single_dash: true
    rules: [{id: arch, effect: info.read, run: $1.., match: [arch, arch -x86_64 make], no_match: uname -m}]

  timeout|gtimeout:
    values: -s --signal -k --kill-after
    switches: -*
    rules: [{id: timeout, run: $2.., match: timeout -k 5 30 make, no_match: make}]

  taskset|chrt|faketime|setarch:
    rules: [{id: schedule, run: $2.., match: taskset -c 0 make, no_match: make}]

  flock:
    values: -w --wait --timeout -E --conflict-exit-code
    switches: -*
    rules: [{id: flock, run: $2.., code: {shell: -c|--command}, match: [flock /tmp/lock make, flock /tmp/lock -c make], no_match: make}]

  chroot:
    rules: [{id: chroot, run: $2.., traits: [root], effect: task.run, match: chroot /mnt ls, no_match: ls}]

  nsenter|unshare|systemd-run:
    values: -t --target --unit --property --slice --description --setenv --uid --gid --working-directory --on-* -E
    rules: [{id: namespace, run: $1.., effect: unknown, match: nsenter -t 1 ls, no_match: ls}]

  strace|ltrace|dtruss:
    values: -e -p -s -u -E -P
    writes: -o|--output
    rules: [{id: trace, run: $1.., effect: task.run, match: strace -f -o log ls, no_match: ls}]

  perf:
    values: -e --event -o -p -F -r
    rules: [{id: perf, command: stat|record|trace, run: $1.., effect: task.run, match: perf stat make, no_match: perf report}]

  watch:
    values: -n --interval -q --equexit
    switches: -*
    rules:
      - {id: watch-words, when: -x|--exec, run: $1.., match: watch -x ls, no_match: watch ls -x}
      - {id: watch, code: {shell: $1..}, match: watch -n 2 'ls | wc -l', no_match: watch -x ls}

  watchexec|entr:
    values: -e --exts -w --watch -i --ignore -f --filter
    rules: [{id: on-change, code: {shell: $1..}, match: watchexec -e py pytest, no_match: pytest}]

  script:
    values: -t -T -I -O -B -E -m -o
    switches: -a -q -e -f -F -k -r -d -p
    rules:
      - {id: script-command, when: -c|--command, code: {shell: -c|--command}, writes: $1, match: script -qc make /dev/null, no_match: script log}
      - {id: script-words, when: $2, run: $2.., writes: $1, match: script -q /dev/null make, no_match: script log}

  dotenv|dotenv-cli|env-cmd:
    values: -v -c
    loads: -e|-f|--env-file|--file
    rules:
      - {id: dotenv-show, command: get|list|decrypt, effect: secret.read, targets: {resource: $@}, match: dotenv get KEY, no_match: dotenv -- make}
      - {id: dotenv-run, command: [run, '**'], run: $1.., match: dotenv -e .env.test -- make, no_match: dotenv list}

  direnv:
    rules:
      - {id: direnv-exec, command: exec, run: $2.., match: direnv exec . make, no_match: direnv allow}
      - {id: direnv-look, command: status|version|hook|export, effect: info.read, match: direnv status, no_match: direnv allow}
      - {id: direnv-allow, command: allow|permit|grant|deny|block, effect: setting.change, match: direnv allow, no_match: direnv status}

  xargs|gxargs:
    ordered: true
    values: -a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -s --max-chars -R -S --process-slot-var
    switches: -i? -l? -e? -*
    rules: [{id: xargs, reader: xargs, match: ls | xargs -n1 wc -l, no_match: wc -l a}]

  parallel:
    ordered: true
    values: -a --arg-file -j --jobs -P -n -N -L -I -d --colsep --delay --timeout --retries --halt --joblog --results --tmpdir --wd -S --sshlogin
    dry_run: --dry-run|--dryrun
    also: [{when: -S|--sshlogin, effect: remote.shell, targets: {host: -S|--sshlogin}}]
    rules: [{id: parallel, reader: parallel, match: 'parallel gzip ::: a b', no_match: gzip a}]
