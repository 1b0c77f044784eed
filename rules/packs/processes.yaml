# yaml-language-server: $schema=../schemas/pack.schema.json
description: Processes, services, terminal multiplexers and schedulers

programs:
  ps|pstree|top|htop|btop|atop|procs|pmap|pwdx|pidstat:
    rules: [{id: process-list, effect: info.read, selects: {process: -p|--pid|-C}, match: ps aux, no_match: kill 12}]

  pgrep|pidof:
    values: -u -U -g -G -P -t -d
    rules:
      - {id: process-find, effect: info.read, selects: {process: $@}, traits: {everything: $#=0},
         match: pgrep -f vite, no_match: pkill vite}

  lsof:
    values: -i -p -c -u -s -d -F?
    rules:
      - {id: lsof, effect: info.read, selects: {port: '-i=/(?<![\d,])([\d,]+)$/ $@=/^(?:tcp)?:(\d+)$/', process: -c},
         match: 'lsof -ti :3000', no_match: kill 12}

  fuser:
    values: -n
    rules:
      - {id: fuser-kill-port, when: [-k|--kill $@=*/tcp|*/udp, -k|--kill -n], effect: process.stop, targets: {port: $@},
         match: fuser -k 3000/tcp, no_match: fuser 3000/tcp}
      - {id: fuser-kill, when: -k|--kill, effect: process.kill, targets: {process: $@}, match: fuser -km /mnt, no_match: fuser /mnt}
      - {id: fuser-look, effect: info.read, selects: {port: $@=*/tcp|*/udp}, match: fuser 3000/tcp, no_match: fuser -k 3000/tcp}

  kill:
    single_dash: true
    values: -s -n --signal
    rules:
      - {id: kill-probe, when: ['-0', -l, -L, -s=0, --list], effect: info.read, match: kill -0 12, no_match: kill -9 12}
      - {id: kill-everything, when: ['$args=-1 $#=0', $--=-1, $@=0|1], effect: process.stop, traits: [everything],
         match: kill -9 -1, no_match: kill -1 12}
      - {id: kill, effect: process.stop, targets: {process: $@}, match: [kill 12, kill -TERM %1], no_match: kill -l}

  pkill|killall:
    single_dash: true
    values: -u -U -g -G -P -t -s --signal -F --pidfile
    switches: -f -i -x -n -o -e -v -q -9 -KILL -TERM -INT -HUP --full --exact --newest --oldest
    rules:
      - {id: pkill-probe, when: -0|-l|--list, unless: $1 -l, effect: info.read, match: pkill -0 vite, no_match: pkill vite}
      - {id: pkill-child, when: -P|-F|--pidfile, effect: process.stop, targets: {process: -P|-F|--pidfile},
         match: pkill -P 12, no_match: pkill vite}
      - {id: pkill, effect: process.kill, targets: {process: $@}, traits: {everything: $#=0},
         match: [pkill -f vite, killall -9 node], no_match: pkill -0 vite}

  renice:
    rules: [{id: renice, effect: setting.change, targets: {process: $-1}, match: renice 5 12, no_match: renice --help}]

  systemctl:
    values: >-
      -t --type -p --property -n --lines -o --output -H --host -M --machine -s --signal --state --job-mode --kill-whom --kill-who
      --kill-value --root --image --what --timestamp --check-inhibitors --preset-mode --boot-loader-* --message --when --drop-in -P
    switches: -*
    help: -h
    targets: {host: -H|--host}
    traits: {other-host: -H|--host}
    rules:
      - {id: systemctl-look, when: [$#=0, $1=status|show*|cat|list-*|is-*|get-default|help|whoami, $1=log-*|service-watchdogs $#=1,
                                    $1=service-log-* $#=2], effect: info.read,
         match: systemctl status nginx, no_match: systemctl stop nginx}
      - {id: systemctl-power, command: reboot|poweroff|halt|suspend*|hibernate|*sleep|kexec|rescue|emergency|default|exit|isolate|set-default|soft-reboot|switch-root,
         dry_run: --dry-run $command!=isolate|set-default|switch-root, effect: system.control, match: systemctl reboot, no_match: systemctl restart nginx}
      - {id: systemctl-control, command: '*', effect: service.control, targets: {resource: '$@=/^(.+?)(?:\.service)?$/'},
         match: systemctl --user restart api, no_match: systemctl is-active api}

  service|rc-service:
    rules:
      - {id: service-look, when: [$2=status|configtest, $#=0], effect: info.read, match: service nginx status, no_match: service nginx stop}
      - {id: service-control, command: '* *', effect: service.control,
         targets: {resource: '$command!=start|stop|restart|reload|force-reload'},
         match: service nginx restart, no_match: service --status-all}

  launchctl:
    rules:
      - {id: launchctl-look,
         command: list|print*|blame|dump*|manager*|getenv|version|help|error|procinfo|hostinfo|plist|resolveport|variant, effect: info.read,
         match: launchctl list, no_match: launchctl unload a.plist}
      - {id: launchctl-reboot, command: reboot, effect: system.control, match: launchctl reboot, no_match: launchctl list}
      - {id: launchctl-setting, command: setenv|unsetenv|limit|config, effect: setting.change, targets: {resource: $1},
         match: launchctl setenv A 1, no_match: launchctl getenv A}
      - {id: launchctl-control, command: '*', effect: service.control, targets: {resource: '$-1=/([^\/]{1,200}?)(?:\.plist)?$/'},
         match: launchctl kickstart -k gui/501/api, no_match: launchctl list}

  pm2|supervisorctl|forever:
    values: -n --name -i -c --lines --env
    help: -h
    rules:
      - {id: supervisor-look, command: list|ls|l|status|logs|log|tail|show|describe|info|monit|jlist|prettylist|pid|ping|report|avail,
         effect: info.read, match: pm2 logs api, no_match: pm2 stop api}
      - {id: supervisor-deploy, command: deploy, effect: deploy.run, targets: {context: $1},
         match: pm2 deploy staging, no_match: pm2 start app.js}
      - {id: supervisor-start, command: start, effect: task.run, targets: {resource: --name|-n or $1}, traits: [background],
         also: [{script: {javascript: $1=*.js|*.mjs|*.cjs|*.ts, python: $1=*.py, shell: $1=*.sh}, code: {shell: '$1=/\s/'}}],
         match: pm2 start app.js, no_match: pm2 stop app}
      - {id: supervisor-all, command: [kill|shutdown|stopall, stop|delete|del all], effect: process.stop, traits: [everything],
         match: pm2 delete all, no_match: pm2 delete api}
      - {id: supervisor-secrets, command: env, effect: secret.read, targets: {resource: $1}, match: pm2 env 0, no_match: pm2 list}
      - {id: supervisor-control, command: '*', effect: service.control, targets: {resource: $@}, match: pm2 restart api, no_match: pm2 list}

  nginx|apachectl|apache2ctl|httpd|caddy|haproxy|traefik|prometheus|grafana-server|redis-server|mongod|mysqld|postgres|memcached|minio|mailpit:
    help: [-h|-v|-V|--help-*, $1=version|help]
    rules:
      - {id: server-check, when: ['-t|-T|-S|-M $program=nginx|apache*|httpd', $1=configtest|validate|fmt|adapt|status|list-modules], effect: info.read,
         match: nginx -t, no_match: nginx -s reload}
      - {id: server-control, when: [-s|-k|--shutdown, $1=stop|reload|restart|graceful*], effect: service.control,
         match: nginx -s reload, no_match: nginx -t}
      - {id: server-trust, command: trust|untrust, effect: system.control, match: caddy trust, no_match: caddy run}
      - {id: server-run, effect: task.run, match: redis-server --port 6380, no_match: caddy stop}

  tmux:
    leading: true
    values: -L -S -f -T
    help: -V
    also: [{code: {shell: -c}}]
    rules:
      - {id: tmux-look, command: ls|list-*|lsw|lsp|capture-pane|capturep|display|display-message|has|has-session|show*|info|wait|wait-for,
         unless: &chained '$args=/#\(|;$/', effect: info.read, match: tmux capture-pane -p -t dev, no_match: 'tmux ls \; kill-server'}
      - {id: tmux-kill-server, command: kill-ser*, effect: process.stop, targets: {process: tmux}, traits: [everything],
         match: tmux kill-server, no_match: tmux kill-session -t dev}
      - {id: tmux-kill, command: kill*, effect: process.stop, targets: {process: -t}, traits: {everything: -a},
         match: tmux kill-session -t dev, no_match: tmux ls}
      - {id: tmux-control-keys, command: send|send-keys, values: -t -N, unless: '$@!=/^(Enter|C-.|Escape|Up|Down|Left|Right|Tab|)$/',
         effect: task.run, match: tmux send-keys -t dev C-c, no_match: tmux send-keys ls Enter}
      - {id: tmux-keys, command: send|send-keys, values: -t -N, effect: task.run, code: {shell: $@!=Enter|C-?|Escape|ENTER|KPEnter},
         match: tmux send-keys -t dev ls Enter, no_match: tmux ls}
      - {id: tmux-run, command: new|new-session|new-window|neww|split-window|splitw|respawn-*|run|run-shell|popup|display-popup|pipe-pane,
         values: -s -n -t -x -y -e -F -l -p, chdir: -c, effect: task.run, targets: {program: -s|-n}, traits: [background],
         code: {shell: $1..}, match: tmux new -d -s dev 'npm start', no_match: tmux ls}
      - {id: tmux-arrange, command: select*|resize*|rename*|attach*|a|detach*|switch*|clear-history|start-server|load-buffer|set-buffer,
         unless: *chained, effect: task.run, match: tmux select-pane -t 1, no_match: tmux ls}
      - {id: tmux-other, command: '*', effect: unknown, targets: {process: -t}, match: tmux paste-buffer -t dev, no_match: tmux ls}

  screen:
    values: -S -p -c -t -T
    rules:
      - {id: screen-look, when: $args=-ls|-list $#=0, effect: info.read, match: screen -ls, no_match: screen -dmS dev ls}
      - {id: screen-quit, when: -X $1=quit|kill, effect: process.stop, targets: {process: -S},
         match: screen -S dev -X quit, no_match: screen -ls}
      - {id: screen-keys, when: -X $1=stuff, code: {shell: $2}, match: screen -S dev -X stuff ls, no_match: screen -ls}
      - {id: screen-run, effect: task.run, targets: {program: -S}, traits: [background], run: $1..,
         match: screen -dmS dev npm start, no_match: screen -ls}

  crontab:
    values: -u
    rules:
      - {id: crontab-look, when: [-l, -T], unless: -r, effect: info.read, match: crontab -l, no_match: crontab -r}
      - {id: crontab-remove, when: -r, effect: resource.delete, targets: {resource: crontab}, traits: [everything],
         match: crontab -r, no_match: crontab -l}
      - {id: crontab-replace, effect: setting.change, targets: {resource: crontab}, match: crontab jobs.txt, no_match: crontab -l}

  at|batch:
    rules:
      - {id: at-look, when: -l|-c, effect: info.read, match: at -l, no_match: at noon}
      - {id: at-schedule, effect: setting.change, code: {shell: $stdin}, script: {shell: -f}, match: echo ls | at noon, no_match: at -l}

  # Batch clusters: Slurm, PBS and LSF
  squeue|sinfo|sacct|sstat|sprio|sshare|seff|qstat|bjobs|bqueues|atq:
    values: -u --user -p --partition -t --states -o --format -n --name -j --jobs
    rules: [{id: batch-look, effect: remote.read, selects: {resource: -j|--jobs|-n|--name}, match: squeue --me, no_match: scancel 12}]

  scancel|qdel|bkill|atrm:
    values: -u --user -p --partition -t --state -n --name -A --account -s --signal -q --qos
    rules:
      - {id: batch-cancel, effect: resource.delete, targets: {resource: $@ -n|--name, context: -p|--partition},
         traits: {everything: [-u|--user|--me|-p|--partition|-t|--state|-A|--account $#=0, $1=all|0]},
         match: [scancel 12 13, scancel -u sam], no_match: squeue -u sam}

  sbatch|srun|salloc|qsub|bsub:
    values: -p --partition -J --job-name -N -n -c -t --time --mem --gres -o -e -A
    dry_run: --test-only
    rules:
      - {id: batch-submit, effect: resource.create, targets: {resource: -J|--job-name or $1, context: -p|--partition},
         match: sbatch train.sh, no_match: sbatch --test-only train.sh}

  scontrol|sacctmgr|airflow|temporal|prefect|dagster|ray:
    rules: [{id: scheduler-other, verbs: $@!=snapshot|resolve|verify|test|select, match: scontrol show job 12, no_match: scontrol --help}]
