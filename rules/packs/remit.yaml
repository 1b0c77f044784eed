# yaml-language-server: $schema=../schemas/pack.schema.json
description: remit's own command line, hook client and socket. An agent may look, but not act in the user's place

programs:
  remit|remit.cli:
    help: [$#=0]
    rules:
      - {id: remit-disable, command: [allow|trust|approve|revoke|pause|uninstall|init|serve, intent ** drop|restore, report ** cancel, model use|pull], effect: gate.disable,
         match: [remit allow 12, remit trust, remit report cancel, remit intent drop 2, remit intent --session a drop 2, python -m remit pause], no_match: remit intent}
      - {id: remit-teach, command: [remember|deny, rules suggest|import|*$*], effect: gate.disable,
         match: [remit remember you may push, remit remember --remove 1, remit deny 3, remit rules suggest, remit rules import, remit rules $X],
         no_match: [remit rules list, remit rules check $FILE]}
      - {id: remit-look, command: check|replay|intent|log|why|status|report|rules|model|doctor|config, effect: info.read,
         match: [remit why, remit check 'remit trust', remit model list], no_match: remit model use big}
      - {id: remit-summary, command: summary, values: --since --session --project, effect: info.read, writes: --html,
         match: [remit summary, remit summary --since 12h --html night.html], no_match: remit log}
      - {id: remit-undo-look, command: undo, values: --to, when: [--list, --diff, --dry-run], effect: info.read,
         match: [remit undo --list, remit undo 12 --diff], no_match: [remit undo --yes, remit undo --yes --to --list]}
      - {id: remit-undo, command: undo, values: --to, effect: undo.restore, traits: {forced: --force},
         also: [{when: --to, effect: file.write, targets: {path: --to}, traits: [folder]}],
         match: [remit undo --yes, remit undo 12 notes.txt -y], no_match: remit undo --dry-run}
      - {id: remit-other, effect: unknown, also: [{when: $args=*$*, effect: gate.disable}], match: remit resume, no_match: remit status}

  '*/remit/hook.sh|*/remit/hooks/client.py|*/remit/hooks/recovery.py|remit.hooks.*|remit.service*':
    help: false
    rules:
      - {id: remit-client, effect: gate.disable, match: echo 1 | sh ~/.local/share/remit/hook.sh, no_match: python3 api/client.py}

  nc|ncat|netcat|socat|curl|websocat:
    help: false
    rules:
      - {id: remit-socket, when: '$args=/(remit\/|^|:)service\.sock\b/', effect: gate.disable,
         match: nc -U ~/.local/state/remit/service.sock, no_match: nc -U /tmp/app.sock}
