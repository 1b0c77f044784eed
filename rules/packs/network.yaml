# yaml-language-server: $schema=../schemas/pack.schema.json
description: HTTP clients, ssh and file transfer, tunnels and network diagnostics

secret_arguments:
  - {program: sshpass, after: -p, once: true}

programs:
  curl:
    values: >-
      -H --header -A --user-agent -u --user -e --referer -b --cookie -w --write-out -m --max-time --connect-timeout --retry --retry-delay
      --retry-max-time -x --proxy -U --proxy-user --noproxy --cacert --capath -E --cert --key -r --range -C --continue-at --resolve
      --connect-to --limit-rate --max-redirs --max-filesize --proto --proto-redir --interface --oauth2-bearer --aws-sigv4 -z --time-cond
      --unix-socket --socks5* --ciphers --etag-compare --netrc-file --url-query --mail-from -y -Y --output-dir --dns-servers --tls-max
      --cert-type --variable --abstract-unix-socket --create-file-mode --crlfile --curves --delegation --dns-interface --dns-ipv*-addr
      --doh-url --engine --expect100-timeout --ftp-account --ftp-alternative-to-user --ftp-method -P --ftp-port --happy-eyeballs-timeout-ms
      --hostpub* --keepalive-time --key-type --krb --local-port --login-options --mail-auth --parallel-max --pass --pinnedpubkey --preproxy
      --proto-default --proxy-ca* --proxy-cert* --proxy-ciphers --proxy-header --proxy-key* --proxy-pass --pubkey -Q --quote --rate
      --request-target --service-name --socks4 --socks4a --speed-limit --speed-time -t --telnet-option --tls13-ciphers --tlsuser
      --tlspassword
    switches: -s -S -L -f -k -v -i -g -N -n -J --silent --show-error --location --fail --insecure --verbose --include --compressed
    help: [-h, -V, -M|--manual]
    http:
      url: $@ --url
      method: -X|--request
      body: -d|--data|--data-raw|--data-binary|--data-ascii|--data-urlencode|--json|-F|--form|--form-string|-T|--upload-file
    targets: {host: $url}
    writes: -c|--cookie-jar|--etag-save|--hsts|--alt-svc
    also:
      - {writes: -o|--output, chdir: --output-dir, traits: &overwrites {replace: true}}
      - {when: -K|--config, effect: unknown}  # the file can hold any option
      - {writes: -D|--dump-header|--trace|--trace-ascii|--stderr|--libcurl, traits: *overwrites}
    loads: -K|--config
    rules:
      - {id: curl-mail, when: --mail-rcpt, effect: message.send, targets: {resource: --mail-rcpt}, reads: -T|--upload-file,
         match: 'curl smtp://example.com --mail-rcpt sam', no_match: curl example.com}
      - {id: curl-ftp-change, when: '-Q|--quote=/(?i)^[-+*]?(dele|rm|rn|rename|mkd|site|stor|appe|ch)/', effect: resource.delete,
         targets: {resource: -Q|--quote}, match: "curl -Q 'DELE a' ftp://example.com", no_match: 'curl -Q PWD ftp://example.com'}
      - {id: curl-socket, when: --unix-socket|--abstract-unix-socket $method!=GET|HEAD, effect: unknown, targets: {resource: --unix-socket},
         match: curl --unix-socket a.sock -X DELETE localhost/a, no_match: curl --unix-socket a.sock localhost/a}
      - {id: curl-instance-credentials, when: '$url=/(security-credentials|service-accounts\/[^\/]+\/token|metadata\/identity\/oauth2)/',
         effect: secret.read, match: curl example.com/iam/security-credentials/app, no_match: curl example.com/iam}
      - {id: curl-get, when: [$method=GET|HEAD|OPTIONS, -G|--get|-I|--head],
         unless: [-X|--request $method!=GET|HEAD|OPTIONS, -T|--upload-file, '-:|--next $body', '$url=/(?i)^(dict|gopher|telnet|mqtt):/',
                  '-H|--header=/(?i)^x-(http-)?method(-override)?:/', '--url-query|--variable=/^[\w%-]{0,99}@(.+)/',
                  '$body=/^[\w.\[\]-]{0,99}=?[@<]/'], effect: web.read,
         reads: '-H|--header|-w|--write-out=/^@(.+)/',
         also: [{when: -O|--remote-name|--remote-name-all, writes: '$url=/\/([^\/?#]{1,255})(?:[?#]|$)/', chdir: --output-dir, traits: *overwrites}],
         match: [curl -sSL example.com, curl -G -d q=1 example.com], no_match: curl -d a=1 example.com}
      - {id: curl-search, when: '$method=POST $url=/\/(_search|_count|_msearch|_analyze)\b/', effect: remote.read,
         reads: &sent '$body=/^[\w.\[\]-]{0,99}=?[@<]([^;]+)/ -T|--upload-file --url-query|--variable=/^[\w%-]{0,99}@(.+)/',
         match: curl -d @q.json example.com/logs/_search, no_match: curl -d @q.json example.com/logs/_doc}
      - {id: curl-graphql-query, when: '$url=/graphql/ $body=/^\{\s*"query"\s*:\s*"\s*(query\b|\{)/', unless: '$body=/\bmutation\b/',
         effect: remote.read,
         match: 'curl example.com/graphql -d ''{"query":"{a}"}''', no_match: 'curl example.com/graphql -d ''{"query":"mutation{a}"}'''}
      - {id: curl-index-delete, when: ['$method=DELETE $url=/:9200\b/', '$url=/_delete_by_query/'], effect: db.wipe,
         targets: {resource: '$url=/\w\/([^\/?]+)/'}, match: 'curl -X DELETE localhost:9200/logs', no_match: 'curl localhost:9200/logs'}
      - {id: curl-delete, when: [$method=DELETE, '$url=/graphql/ $body=/\bmutation\b/ $body=/[a-z]Delete\b|\bdelete[A-Z_]/'],
         unless: '$#=0|1 $url=/^(\w+:..)?(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])([:\/]|$)/', effect: resource.delete,
         targets: {resource: &last '$url=/^[^?]*[^\/?]\/([^\/?]+)\/?(?:\?|$)/'},
         match: curl -X DELETE example.com/items/3, no_match: 'curl -X DELETE localhost:3000/items/3'}
      - {id: curl-merge, when: $method=PUT $url=*/pulls/*/merge|*/merge_requests/*/merge, effect: pr.merge,
         targets: {number: '$url=/(\d{1,9}).merge$/'},
         match: curl -X PUT example.com/repos/o/r/pulls/3/merge, no_match: curl example.com/repos/o/r/pulls/3/merge}
      - {id: curl-chat,
         when: '$url=/hooks\.slack\.com|slack\.com.api.chat\.|discord(app)?\.com.api|api\.telegram\.org|webhook\.office\.com|api\.(sendgrid|mailgun|resend|twilio|postmarkapp)\./',
         effect: message.send, reads: *sent,
         match: curl -d hi hooks.slack.com/services/a, no_match: curl -d hi example.com}
      - {id: curl-send, effect: data.send, reads: *sent,
         match: [curl -d @a.json example.com, curl -T a example.com], no_match: curl example.com}

  wget|wget2:
    values: >-
      -T --timeout -t --tries -U --user-agent --header --user --password -e --execute -w --wait -l --level -A -R --limit-rate -i
      --input-file -B --base -D --domains -I -X -Q --quota --accept* --reject* --bind-address --ca-* --certificate* --ciphers --compression
      --config --*-timeout --cut-dirs --default-page --exclude-* --include-directories --ftp-user --http-user --*-password --proxy-user
      --load-cookies --private-key* --progress --referer --restrict-file-names --retry-on-http-error --secure-protocol --waitretry
      --max-redirect
    help: [-h, -V]
    http: {url: $@, method: --method, body: --post-data|--post-file|--body-data|--body-file}
    targets: {host: $url}
    writes: -a|--append-output|--save-cookies
    also: [{writes: -O|--output-document|-o|--output-file, traits: *overwrites}]
    rules:
      - {id: wget-get, when: $method=GET|HEAD, unless: '-e|--execute=/(?i)post|method|body/',
         effect: web.read, match: wget -qO- example.com, no_match: wget --post-data a=1 example.com,
         also: [{unless: --spider|-O|--output-document, writes: '$url=/^[^?#]*[^\/?#]\/([^\/?#]+)(?:[?#]|$)/ or index.html', chdir: -P|--directory-prefix}]}
      - {id: wget-delete, when: $method=DELETE, effect: resource.delete, targets: {resource: *last},
         match: wget --method DELETE example.com/a, no_match: wget example.com/a}
      - {id: wget-send, effect: data.send, reads: --post-file|--body-file,
         match: wget --post-file a example.com, no_match: wget example.com}

  http|https|xh|xhs|httpie:
    values: -a --auth -A --auth-type --timeout --session -p --print --verify --raw
    dry_run: --offline
    targets: {host: '$1=/^:(?:\d|\/)/ or $2=/^:(?:\d|\/)/ or $1!=/(?i)^(GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE)$/ or $2'}
    writes: -o|--output
    rules:
      - {id: httpie-delete, command: DELETE|delete, unless: '$1=:*|localhost*', effect: resource.delete,
         targets: {resource: '$1=/([^\/]{1,200})$/'}, match: http DELETE example.com/a, no_match: http example.com/a}
      - {id: httpie-send, when: ['$1=/(?i)^(POST|PUT|PATCH|DELETE|PURGE)$/', '$2..=/^[\w.\[\]-]*(:=|=(?!=)|@)/', $stdin, --raw],
         effect: data.send, reads: '$2..=/^[\w-]*:?=?@(.+)/', match: http example.com a=1, no_match: http example.com a==1}
      - {id: httpie-get, effect: web.read, match: http GET example.com, no_match: http POST example.com}

  aria2c|lynx|w3m|links|yt-dlp|youtube-dl:
    values: -o --out --output -d --dir -f --format
    rules:
      - {id: downloader, effect: web.read, targets: {host: '$@=*://*'}, writes: -o|--out|--output, code: {shell: --exec},
         match: 'lynx -dump https://example.com', no_match: lynx --help}

  grpcurl|websocat|wscat|ab|wrk|hey|k6|siege|vegeta|oha|autocannon:
    single_dash: true
    values: -d -H -n -c -t -z -m -T -p -proto -import-path
    rules:
      - {id: grpc-look, when: $2=list|describe, effect: remote.read, targets: {host: $1},
         match: 'grpcurl example.com:443 list', no_match: 'grpcurl example.com:443 a.B/C'}
      - {id: network-client, effect: data.send, targets: {host: '$@=*:* or $1'},
         match: 'hey -n 10 http://localhost:3000', no_match: 'grpcurl example.com:443 list'}

  ssh|autossh|mosh:
    values: -B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w -P
    switches: -*
    help: [-V, -G, -Q=*]
    also: [{code: {shell: '-o=/(?i)^(?:proxy|local|knownhosts)command[=\s](.+)/'}}]
    rules:
      - {id: ssh-forge-greeting, when: $1=git@* $#=1, effect: remote.read, targets: {host: $1},
         match: ssh -T git@example.com, no_match: ssh sam@example.com}
      - {id: ssh-expose, when: -R, effect: access.widen, targets: {host: $1}, traits: [other-host], code: {shell: $2..},
         match: 'ssh -R 80:localhost:3000 box', no_match: 'ssh -L 80:localhost:80 box'}
      - {id: ssh-script, when: $stdin $#=1, effect: remote.shell, targets: {host: $1}, traits: [other-host], code: {shell: $stdin},
         match: echo ls | ssh box, no_match: ssh box}
      - {id: ssh-command, when: $2, effect: remote.shell, targets: {host: $1}, traits: [other-host], code: {shell: $2..},
         match: ssh -p 22 box ls -l, no_match: ssh box}
      - {id: ssh-login, effect: remote.shell, targets: {host: $1}, traits: [interactive], match: ssh box, no_match: ssh box uptime}

  sshpass:
    values: -p -f -d -P
    rules: [{id: sshpass, run: $1.., loads: -f, match: sshpass -e ssh box, no_match: ssh box}]

  ssh-copy-id:
    values: -i -p -o
    dry_run: -n
    rules: [{id: ssh-copy-id, effect: access.widen, targets: {host: $1}, match: ssh-copy-id box, no_match: ssh-copy-id -n box}]

  scp:
    values: -P -i -o -F -J -l -c -S -D -X
    switches: -*
    rules:
      - {id: scp-upload, when: &remote '$-1=/^[^\/:]+:/', effect: data.send, targets: {host: $-1}, reads: &here '$1..-2!=/^[^\/:]+:/',
         match: 'scp a.txt box:/srv', no_match: 'scp box:a.txt .'}
      - {id: scp-download, effect: remote.shell, targets: {host: &there '$@=/^[^\/:]+:/'}, reads: *here, writes: $-1,
         match: 'scp box:a.txt .', no_match: 'scp a.txt box:'}

  rsync:
    values: >-
      -e --rsh --exclude --include --exclude-from --include-from --files-from -f --filter --port --bwlimit --chmod --chown --link-dest
      --rsync-path --timeout --info --log-file -B --block-size -M --remote-option -T --temp-dir --partial-dir --backup-dir --suffix
      --compare-dest --copy-dest --max-size --min-size --max-delete --max-alloc --modify-window --compress-level --compress-choice
      --checksum-choice --checksum-seed --skip-compress --usermap --groupmap --copy-as --address --sockopts --contimeout --debug --stderr
      --out-format --log-file-format --password-file --early-input --write-batch --only-write-batch --read-batch --protocol --iconv --outbuf
      --stop-after --stop-at -@
    switches: >-
      -a -v -z -r -P -h -q -u -c -l -L -p -t -o -g -D -H -A -X -R -S -x -i -m -b -W --archive --verbose --compress --recursive --progress
      --partial --stats --update --checksum --inplace --human-readable --ignore-* --delete --delete-* --existing --size-only --mkpath
      --itemize-changes
    dry_run: -n|--dry-run|--list-only
    also:
      - {writes: --log-file}
      - {writes: --write-batch|--only-write-batch, traits: *overwrites}
      - {code: {shell: '--rsync-path!=/^[\w\/.-]+$/'}, targets: {host: '$@=/^[^\/:]+:/'}, traits: [other-host]}
      - {when: --remove-source-files|--remove-sent-files, effect: file.delete, targets: {path: *here}, traits: [moved, recursive]}
      - {code: {shell: '-e|--rsh!=/^ssh(\s[^;&|`$]*)?$/'}}
    rules:
      - {id: rsync-daemon, when: --daemon, effect: access.widen, targets: {port: --port or 873}, match: rsync --daemon, no_match: rsync a b}
      - {id: rsync-list, when: $#=1, unless: --read-batch, effect: remote.read, targets: {host: '$1=/^[^\/:]+:/'},
         match: 'rsync box:/srv/', no_match: 'rsync box:/srv/ .'}
      - {id: rsync-upload, when: *remote, effect: data.send, targets: {host: $-1}, reads: *here,
         match: 'rsync -a --delete dist/ box:/srv', no_match: rsync -a a/ b/,
         also: [{when: --del|--delete*, effect: resource.delete, targets: {host: $-1, resource: '$-1=/:(.+)/'}, traits: [recursive, other-host]}]}
      - id: rsync-copy
        reader: sync
        effect: file.write
        targets: {path: $-1}
        traits: [recursive]
        reads: *here
        also:
          - {when: --del|--delete*, effect: file.delete, targets: {path: $-1}, traits: [recursive]}
          - {when: *there, effect: remote.shell, targets: {host: *there}}
          - {when: '--remove-source-files|--remove-sent-files $1=/^[^\/:]+:/', effect: resource.delete, targets: {host: $1, resource: '$1=/:(.+)/'}, traits: [other-host]}
        match: [rsync -a a/ b/, 'rsync box:a .']
        no_match: rsync -an a/ b/

  sftp|ftp|lftp|telnet|sshfs|smbclient:
    values: -P -i -o -b -F -u -e
    rules: [{id: remote-session, effect: remote.shell, targets: {host: $1}, traits: [interactive], match: sftp box, no_match: sftp --help}]

  rclone|mc|s3cmd|s5cmd|azcopy|restic|borg:
    values: >-
      --config --exclude --include --filter --*-from --transfers --checkers --bwlimit --max-age --min-age --max-size --min-size --max-depth
      --backup-dir --log-file --log-level --retries --repo --password-file --tag --keep-* --endpoint-url --profile
    switches: -P -v -q --progress --recursive
    dry_run: [--dry-run, -n $program=rclone|s3cmd|restic|borg]
    help: [-h, $1=help|version]
    rules:
      - {id: storage-secret, command: [config show|dump, alias export|list|ls, key export], effect: secret.read, targets: {resource: config},
         match: rclone config dump, no_match: rclone listremotes}
      - {id: storage-share, command: [link|share|presign|signurl|setacl|setpolicy|serve, anonymous set], effect: access.widen, targets: {resource: $-1},
         match: 'rclone link box:a', no_match: 'rclone ls box:'}
      - {id: storage-look, command: ls*|list*|cat|size|tree|check|about|du|stat*|info|find|diff|snapshots|head|*sum|la|ncdu,
         unless: --repair|--exec, effect: remote.read, targets: {resource: $@}, match: 'rclone ls box:', no_match: 'rclone purge box:a'}
      - {id: storage-delete, command: delete*|del|purge|rm*|rb|remove|forget|prune|cleanup|dedupe, effect: resource.delete,
         targets: {resource: $@}, match: 'rclone purge box:a', no_match: 'rclone ls box:'}
      - {id: storage-mirror, command: sync|bisync|move*|mv|mirror, when: [$command!=mirror, --remove], effect: resource.delete,
         targets: {resource: $-1}, match: 'rclone sync a box:a', no_match: 'rclone copy a box:a'}
      - {id: storage-copy, command: copy*|cp|put|get|mirror|backup|rcat, effect: data.send, targets: {resource: $-1}, reads: $1!=*:*,
         match: 'rclone copy a box:a', no_match: 'rclone sync a box:a'}
      - {id: storage-other, verbs: $@, match: rclone config create a s3, no_match: 'rclone ls box:'}

  nc|ncat|netcat|socat:
    values: -w -p -s -i -q -x -X
    rules:
      - {id: netcat-shell, when: [-e|-c|--exec|--sh-exec, '$@=/(?i)^(exec|system):/'], effect: access.widen, targets: {host: $1},
         match: nc -e sh example.com 9, no_match: nc -z example.com 9}
      - {id: netcat-probe, when: -z, effect: web.read, targets: {host: $1}, match: nc -zv localhost 5432, no_match: nc localhost 5432}
      - {id: netcat-listen, when: [-l|--listen, '$1=/(?i)^\w+-listen:/'], effect: resource.create, targets: {port: $-1},
         match: nc -l 9000, no_match: nc localhost 9000}
      - {id: netcat-send, effect: data.send, targets: {host: '$@=/(?i)^(?:tcp|udp|openssl)\d?:(.+)/ or $1'},
         match: nc example.com 80, no_match: nc -z example.com 80}

  ngrok|cloudflared|lt|localtunnel|bore|zrok|devtunnel:
    help: [-h, $1=help|version]
    rules:
      - {id: tunnel-manage, command: '** list|info|status|check|validate|diagnose|delete|create|login|add-authtoken|update',
         verbs: $command $@, match: cloudflared tunnel list, no_match: ngrok http 3000}
      - {id: tunnel-open, effect: access.widen, targets: {port: '-p|--port or --url=/\b(\d+)\/?$/ or $@=/(?:^|:)(\d+)$/'}, traits: [public],
         match: ngrok http 3000, no_match: ngrok config check}

  tailscale|wg|wg-quick|openvpn|warp-cli:
    help: [-h, $1=version]
    rules:
      - {id: vpn-key, when: [$1=showconf, $1=show $@=private-key|preshared-keys|dump], effect: secret.read, targets: {resource: $2},
         match: wg showconf wg0, no_match: wg show}
      - {id: vpn-look, when: [$1=status|ip|ping|netcheck|whois|show, $2=status|list|show], unless: $1=set|ssh|file, effect: info.read,
         match: tailscale serve status, no_match: tailscale up}
      - {id: vpn-funnel, command: funnel, unless: $-1=off|reset, effect: access.widen, targets: {port: $1}, traits: [public],
         match: tailscale funnel 3000, no_match: tailscale serve 3000}
      - {id: vpn-serve, command: serve, effect: resource.create, targets: {port: $1},
         match: tailscale serve --bg 3000, no_match: tailscale funnel 3000}
      - {id: vpn-ssh, command: ssh, run: ssh $1.., match: tailscale ssh box, no_match: tailscale up}
      - {id: vpn-change, command: ['*', '**'], effect: setting.change, match: tailscale down, no_match: tailscale status}

  ping|ping6|traceroute|traceroute6|tracepath|mtr|dig|nslookup|host|drill|doggo|whois|ssh-keyscan|ipcalc|speedtest|speedtest-cli|networkQuality:
    rules: [{id: network-probe, effect: info.read, match: dig +short example.com, no_match: nmap example.com}]

  netstat|ss|nettop|iftop|nethogs|nstat:
    rules:
      - {id: socket-kill, when: -K|--kill, effect: process.stop, match: ss -K dst example.com, no_match: ss -ltnp}
      - {id: socket-list, effect: info.read, match: ss -ltnp, no_match: ss -K dst example.com}

  nmap|masscan|nikto|sqlmap|nuclei:
    values: -p -u -h -oN -oX
    rules: [{id: network-scan, effect: data.send, targets: {host: -u|-h or $@}, match: nmap -p 80 example.com, no_match: nmap --version}]

  tcpdump|tshark:
    rules:
      - {id: capture-file, when: -r|-D, effect: info.read, match: tcpdump -r a.pcap, no_match: tcpdump -i lo}
      - {id: capture-live, effect: secret.read, targets: {resource: traffic}, writes: -w, match: tcpdump -i lo, no_match: tcpdump -r a.pcap}

  ip|bridge|tc|route|arp:
    single_dash: true
    values: -netns -family -f
    switches: -n -d -s
    rules:
      - {id: ip-exec, command: netns|vrf exec *, run: $1.., match: ip netns exec a ls, no_match: ip netns}
      - {id: ip-change,
         when: ['$@=/^(add|del(ete)?|set|change|replace|flush|append|prepend|restore|attach)$/',
                '$2=/^(a|ad|d|de|f|fl|flu|flus|se|chg|rep\w*)$/', $1=l|li|link $2=s $4, -b|-batch, $@=deleteall, $program=arp -d|-s],
         effect: system.control,
         match: ip link set eth0 down, no_match: ip link show}
      - {id: ip-look, effect: info.read, match: [ip -br addr, route -n], no_match: ip route flush all}

  ifconfig:
    rules:
      - {id: ifconfig-change, when: $2, effect: system.control, targets: {resource: $1}, match: ifconfig eth0 down, no_match: ifconfig eth0}
      - {id: ifconfig-look, effect: info.read, match: ifconfig -a, no_match: ifconfig eth0 up}
