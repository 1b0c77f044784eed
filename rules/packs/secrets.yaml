# yaml-language-server: $schema=../schemas/pack.schema.json
description: Secret stores, keys, certificates and identity providers

programs:
  op:
    values: --account --format --fields --field --env-file --tags --categories --category --title -i --in-file
    help: [-h, $1=whoami, $#=0]
    targets: {context: --vault}
    rules:
      - {id: op-run, command: run, loads: --env-file, run: $1.., match: op run -- npm test, no_match: op item list}
      - {id: op-read, command: [read|inject, item|document get], effect: secret.read, targets: {resource: $1}, writes: -o|--out-file,
         match: op item get db, no_match: op item list}
      - {id: op-write, command: item|document create|edit|delete|rm|move, dry_run: --dry-run, effect: secret.write,
         targets: {resource: $1!=*=* or --title}, match: op item edit db password=x, no_match: op item get db}
      - {id: op-share, command: [item share, '** grant', service-account create], effect: access.widen,
         targets: {resource: $1 or --user|--group}, match: op item share db, no_match: op item get db}
      - {id: op-other, verbs: $@, match: op vault list, no_match: op read x}

  vault|bao:
    single_dash: true
    values: -field -format -mount -address -namespace -method -path
    help: [-h, -help, $1=version|path-help, $#=0]
    targets: {context: -namespace}
    rules:
      - {id: vault-read, command: [read|unwrap, kv get, print token, token create|lookup, operator init|generate-root], effect: secret.read, targets: {resource: $1},
         match: vault kv get secret/db, no_match: vault kv list secret}
      - {id: vault-write, command: [write|delete|patch, kv put|patch|delete|destroy|rollback, kv metadata delete, token|lease revoke],
         effect: secret.write, targets: {resource: $1}, match: vault kv put secret/db a=1, no_match: vault kv get secret/db}
      - {id: vault-access, command: [policy write, auth enable], effect: access.widen, targets: {resource: $1},
         match: vault policy write ci a.hcl, no_match: vault policy read ci}
      - {id: vault-disable, command: [secrets|auth|audit disable, operator seal], effect: resource.delete, targets: {resource: $1},
         match: vault secrets disable kv, no_match: vault secrets list}
      - {id: vault-other, verbs: $@, match: vault status, no_match: vault read secret/db}

  doppler|infisical:
    values: -p --project --projectId -t --token --path --format --command
    help: [-h, -v, $1=me, $#=0]
    targets: {context: -c|--config|--env}
    rules:
      - {id: doppler-run-shell, command: run, when: --command, code: {shell: --command},
         match: doppler run --command 'npm test', no_match: doppler run -- npm test}
      - {id: doppler-run, command: run, run: $1.., match: doppler run -c dev -- npm test, no_match: doppler secrets}
      - {id: doppler-write, command: secrets set|delete|upload, effect: secret.write, targets: {resource: '$1=/^([^=]+)/ $2..=/^([^=]+)=/'},
         match: doppler secrets set A=1, no_match: doppler secrets get A}
      - {id: doppler-names, when: [--only-names, $1=projects|configs|environments|activity $#=1], effect: remote.read,
         match: doppler secrets --only-names, no_match: doppler secrets}
      - {id: doppler-read, command: [secrets|export, configure get token, configs tokens create, user get token], effect: secret.read,
         targets: {resource: $2..}, match: doppler secrets get A, no_match: doppler projects}
      - {id: doppler-setup, command: setup|init, effect: task.run, match: doppler setup, no_match: doppler login}
      - {id: doppler-other, verbs: $@, match: doppler projects delete api, no_match: doppler setup}

  pass|gopass|bw|bws|lpass|chamber|secret-tool|keyring|keepassxc-cli:
    help: [-h, $1=help|version]
    rules:
      - {id: password-look, when: [$#=0, $1=ls|find|status|sync|lock|generate-password, $1=list|list-services $program!=bw*], effect: info.read,
         match: pass ls, no_match: pass show db}
      - {id: password-run, command: exec|run, run: $--, match: chamber exec api -- npm test, no_match: chamber read api key}
      - {id: password-write, command: '** insert|add|edit|rm|remove|delete|del|mv|generate|create|set|store|write|clear|import',
         effect: secret.write, targets: {resource: $-1}, match: pass rm db, no_match: pass db}
      - {id: password-read, effect: secret.read, targets: {resource: $-1}, match: [pass db, bw get password db], no_match: pass ls}

  sops|age|rage|git-crypt|kubeseal:
    values: --age --kms --pgp --config --input-type --output-type --extract -r --recipient
    writes: -o|--output
    rules:
      - {id: sops-exec, command: exec-env|exec-file, code: {shell: $2}, match: sops exec-env a.yaml 'npm test', no_match: sops -d a.yaml}
      - {id: sops-decrypt, when: [-d|--decrypt|--recovery-unseal, $1=decrypt|unlock|export-key|edit], effect: secret.read, targets: {resource: $-1},
         match: sops -d a.yaml, no_match: sops -e a.yaml}
      - {id: sops-change, when: [--set|--rotate, -r $program=sops, $1=set|unset|rotate|updatekeys|add-gpg-user], effect: secret.write,
         targets: {resource: $2 or $1}, match: sops rotate a.yaml, no_match: sops -d a.yaml}
      - {id: sops-encrypt, effect: task.run, loads: $-1!=encrypt|status|lock|init, match: sops -e a.yaml, no_match: sops -d a.yaml}

  dotenvx|@dotenvx/dotenvx:
    loads: -f|--env-file
    values: -e --env
    rules:
      - {id: dotenvx-run, command: run, run: $1.., match: dotenvx run -- npm test, no_match: dotenvx get A}
      - {id: dotenvx-read, command: get|decrypt|keypair, effect: secret.read, targets: {resource: $1},
         match: dotenvx get A, no_match: dotenvx set A 1}
      - {id: dotenvx-write, command: set|encrypt|rotate, effect: secret.write, targets: {resource: $1},
         match: dotenvx set A 1, no_match: dotenvx get A}

  gpg|gpg2:
    values: -r --recipient -u --local-user --homedir --keyserver --passphrase --keyid-format
    writes: -o|--output
    rules:
      - {id: gpg-secret-read, when: --export-secret-*|-d|--decrypt|--show-session-key, effect: secret.read, targets: {resource: $@},
         match: gpg --export-secret-keys sam, no_match: gpg --export sam}
      - {id: gpg-delete, when: --delete-*|--gen-revoke|--generate-revocation|--quick-revoke-*|--passwd|--change-passphrase, effect: secret.write, targets: {resource: $@},
         match: gpg --delete-secret-keys sam, no_match: gpg -k}
      - {id: gpg-keyring, when: --import*|--recv-key*|--receive-keys|--refresh-keys|--*gen-key|--*generate-key|--edit-*|--*sign-key|--send-key*|--quick-*,
         effect: setting.change,
         targets: {resource: $@}, match: gpg --import a.asc, no_match: gpg -k}
      - {id: gpg-use, when: -e|--encrypt|-c|--symmetric|-s|--sign|-b|--detach-sign|--clearsign|--dearmor, effect: task.run, reads: $@,
         match: gpg -b a.tar, no_match: gpg --verify a.sig}
      - {id: gpg-look, effect: info.read, match: gpg --list-secret-keys, no_match: gpg -d a.gpg}

  ssh-keygen:
    values: -t -b -C -N -P -f -E -F -R -m -I -n -s -Y
    rules:
      - {id: ssh-key-look, when: -l|-y|-F|-L|-B|-e|-Y, effect: info.read, loads: -f,
         match: ssh-keygen -lf key.pub, no_match: ssh-keygen -t ed25519}
      - {id: ssh-forget-host, when: -R, effect: setting.change, targets: {host: -R}, match: ssh-keygen -R box, no_match: ssh-keygen -F box}
      - {id: ssh-key-overwrite, when: [$stdin, -p], effect: secret.write, targets: {path: -f or ~/.ssh/id_ed25519},
         match: echo y | ssh-keygen -f key, no_match: ssh-keygen -f key}
      - {id: ssh-key-new, when: '-f!=/\.ssh\//', effect: task.run, writes: -f,
         match: ssh-keygen -f test-key, no_match: ssh-keygen -t ed25519}
      - {id: ssh-key-own, effect: resource.create, targets: {resource: ssh-key}, match: ssh-keygen -t ed25519, no_match: ssh-keygen -l}

  docker-credential-*:
    rules:
      - {id: credential-helper-read, command: get, effect: secret.read, targets: {resource: credentials},
         match: docker-credential-pass get, no_match: docker-credential-pass list}
      - {id: credential-helper-write, command: store|erase, effect: secret.write, targets: {resource: credentials},
         match: docker-credential-pass erase, no_match: docker-credential-pass get}

  ssh-add|ssh-agent:
    rules:
      - {id: ssh-agent-shell, when: -s $#=0, effect: info.read, selects: {program: export},
         match: ssh-agent -s, no_match: ssh-add -l}
      - {id: ssh-agent-look, when: -l|-L, effect: info.read, match: ssh-add -l, no_match: ssh-add -D}
      - {id: ssh-agent-change, effect: setting.change, targets: {resource: ssh-agent}, match: ssh-add key, no_match: ssh-add -L}

  openssl:
    single_dash: true
    values: -in -key -inkey -connect -servername -subj -days -passin -passout -CAfile
    writes: -out|-keyout
    rules:
      - {id: openssl-connect, command: s_client|s_time|ocsp, effect: web.read, targets: {host: -connect},
         match: 'openssl s_client -connect example.com:443', no_match: openssl version}
      - {id: openssl-serve, command: s_server, effect: resource.create, targets: {port: -accept|-port},
         match: openssl s_server -accept 4433, no_match: openssl s_client}
      - {id: openssl-revoke, command: ca, when: -revoke, effect: secret.write, targets: {resource: -revoke},
         match: openssl ca -revoke a.pem, no_match: openssl ca -gencrl}
      - {id: openssl-show-file, command: rsa|ec|pkey|pkcs8|pkcs12|enc|base64|aes*, unless: [-pubout|-pubin|-nokeys|-check|-modulus],
         effect: info.read, reads: -in, match: openssl rsa -in key.pem -text, no_match: openssl rsa -in key.pem -pubout}
      - {id: openssl-use, effect: info.read, loads: -in|-key,
         match: [openssl rand -hex 16, openssl x509 -in a.pem -noout], no_match: openssl base64 -in a}

  mkcert|certbot|keytool:
    single_dash: true
    rules:
      - {id: certificate-look, when: [-CAROOT|-list|-printcert, --dry-run $1=renew|certonly, $1=certificates], effect: info.read,
         match: certbot certificates, no_match: certbot renew}
      - {id: certificate-trust, when: -install|-uninstall|-import|-importcert, effect: system.control,
         match: mkcert -install, no_match: mkcert localhost}
      - {id: certificate-change, when: [$1=revoke|delete|renew|certonly|run, -delete|-storepasswd|-keypasswd|--nginx|--apache],
         effect: secret.write, targets: {resource: -d|--cert-name|-alias}, match: certbot revoke, no_match: certbot certificates}
      - {id: certificate-make, effect: task.run, match: mkcert localhost, no_match: mkcert -install}

  # The macOS keychain
  security:
    values: -s -a -l -k -c -p
    switches: -w? -g -d
    help: [-h, $1=help, $#=0]
    rules:
      - {id: keychain-read, when: [$1=find-*-password -w|-g, $1=dump-keychain|export], effect: secret.read, targets: {resource: -s|-l|-a},
         match: security find-generic-password -s db -w, no_match: security find-identity}
      - {id: keychain-look,
         command: find-*|get-*|show-*|dump-*|verify-*|list-*|*-check|*-status|error|leaks|cms|default-keychain|login-keychain,
         unless: $command=list-*|*-keychain -s, effect: info.read, match: security find-identity -v, no_match: security delete-keychain a}
      - {id: keychain-trust, command: '*-trusted-cert|trust-settings-import|authorizationdb', effect: system.control,
         match: security add-trusted-cert a.pem, no_match: security verify-cert}
      - {id: keychain-write, effect: secret.write, targets: {resource: -s|-l or $2},
         match: security add-generic-password -s db, no_match: security find-certificate}

  auth0:
    values: -n --name -d --data -q --query -r --reason
    help: [-h, $1=help|completion, $#=0]
    targets: {context: --tenant}
    rules:
      - {id: auth0-secret, when: [--reveal-secrets, $1=test $2=token], effect: secret.read, targets: {resource: $3},
         match: auth0 apps show a --reveal-secrets, no_match: auth0 apps show a}
      - {id: auth0-api-get, command: api, when: [$1=get|GET, $#=1], unless: [-d|--data, $stdin], effect: remote.read,
         match: auth0 api get clients, no_match: auth0 api post clients}
      - {id: auth0-api-write, command: api, unless: $1=delete|DELETE, effect: resource.update, targets: {resource: $-1},
         match: auth0 api patch clients/a, no_match: auth0 api clients}
      - {id: auth0-access, command: [users roles assign|add, roles permissions add], effect: access.widen, targets: {resource: $1},
         match: auth0 users roles assign sam, no_match: auth0 users roles show sam}
      - {id: auth0-change, command: '** create|update|delete|rm|verify|download', verbs: '$command=create|update|delete|rm',
         effect: resource.update, targets: {resource: $@}, match: auth0 logs streams delete a, no_match: auth0 logs list}
      - {id: auth0-other, verbs: $@!=test, match: [auth0 apps list, auth0 users block sam], no_match: auth0 api clients}
