# yaml-language-server: $schema=../schemas/pack.schema.json
description: Google Cloud

programs:
  gcloud:
    values: >-
      --project --account --configuration --region --zone --location --format --filter --limit --sort-by --verbosity
      --impersonate-service-account --billing-project --member --role --image --source --instance --cluster --secret --service --keyring
      --command --data-file --tag --platform --runtime --network --machine-type --size --database --user --topic --config --set-* --update-*
      --service-account --source-ranges --allow --message --access-token-file --flags-file --flatten --trace-token --page-size --freshness
      --order
    switches: -q --quiet --async --log-http
    help: [-h, $1=help|version|topic|info|cheat-sheet, $#=0]
    dry_run: --dry-run|--validate-only
    targets: {context: --project|--configuration or $CLOUDSDK_CORE_PROJECT}
    rules:
      - {id: gcloud-secret-read, command: ['** print-*-token', '** versions access', '** kms decrypt', '** get-key-string|get-auth-string|fetch-*-token',
                                           '** kms asymmetric-decrypt|raw-decrypt', '** config config-helper'],
         effect: secret.read, targets: {resource: --secret or token},
         match: gcloud secrets versions access latest --secret db, no_match: gcloud secrets list}
      - {id: gcloud-storage-public, command: storage buckets|objects update, effect: access.widen, targets: {resource: $@}, traits: [public],
         when: ['--predefined-*acl|--canned-acl=/(?i)^(public|authenticated)/', '--add-*acl-grant=/(?i)all(Authenticated)?Users/', --no-public-access-prevention],
         match: 'gcloud storage objects update gs://site/a --predefined-acl publicRead', no_match: 'gcloud storage objects update gs://site/a'}
      - {id: gcloud-storage, command: '** storage cp|mv|rsync|rm|cat|ls|du|hash|sign-url', run: gsutil $command!=storage|alpha|beta $args,
         match: 'gcloud storage rm gs://logs/a', no_match: gcloud storage buckets list}
      - {id: gcloud-shell, command: '** ssh|scp|connect|start-iap-tunnel', effect: remote.shell, targets: {host: $1}, traits: [other-host],
         code: {shell: --command}, match: gcloud compute ssh box --command uptime, no_match: gcloud compute instances list}
      - {id: gcloud-access,
         command: ['** add-iam-policy-binding|set-iam-policy', '** firewall-rules create|update', '** service-accounts keys create'],
         effect: access.widen, targets: {resource: '--member=/([^:]{1,200})$/ or $1'},
         traits: {public: [--member=allUsers|allAuthenticatedUsers, --source-ranges=0.0.0.0/0]},
         match: gcloud projects add-iam-policy-binding p --member user:sam --role viewer, no_match: gcloud projects get-iam-policy p}
      - {id: gcloud-secret-write,
         command: ['** secrets create|delete', '** secrets versions add|destroy|disable', '** set-password|reset-windows-password'],
         effect: secret.write, targets: {resource: --secret or $1},
         match: gcloud secrets versions add db, no_match: gcloud secrets describe db}
      - {id: gcloud-delete, command: '** delete|destroy|remove-iam-policy-binding|purge|cancel|delete-*', effect: resource.delete,
         targets: {resource: $@}, traits: {holds-data: $command=*volume*},
         match: gcloud redis instances delete cache --region x, no_match: gcloud redis instances list}
      - {id: gcloud-deploy, command: ['** deploy|replace|update-traffic|set-traffic|promote', '** deploy releases create'],
         unless: [$@=list|describe|get-*|read|tail], effect: deploy.run, targets: {resource: $1}, traits: {public: --allow-unauthenticated},
         match: gcloud run deploy api --source ., no_match: gcloud deploy releases list}
      - {id: gcloud-setting,
         command: ['** get-credentials', config set|unset, config configurations activate|create,
                   auth login|revoke|activate-*|configure-docker|application-default, init], effect: setting.change,
         targets: {resource: $@}, match: gcloud config set project p, no_match: gcloud config list}
      - {id: gcloud-component, command: components install|update|remove|reinstall, effect: software.install, targets: {package: $@},
         match: gcloud components update, no_match: gcloud components list}
      - {id: gcloud-restore, command: '** sql backups restore', effect: db.wipe, targets: {resource: --restore-instance},
         match: gcloud sql backups restore 1, no_match: gcloud sql backups list}
      - {id: gcloud-power, command: '** instances stop|reset|restart|suspend|failover', effect: service.control, traits: [other-host],
         targets: {resource: $@}, match: gcloud compute instances stop box, no_match: gcloud compute instances start box}
      - {id: gcloud-create, command: '** create|create-*|clone', effect: resource.create, targets: {resource: $1},
         traits: {creates: $command=create|create-*|run}, match: gcloud pubsub topics create list, no_match: gcloud pubsub topics list}
      - {id: gcloud-sql, command: '** spanner databases execute-sql', code: {sql: --sql}, targets: {resource: $1},
         match: gcloud spanner databases execute-sql app --sql 'select 1', no_match: gcloud spanner databases list}
      - {id: gcloud-update,
         command: '** update|patch|start|resize|enable|disable|add-*|set-*|remove-*|import|export|submit|execute|call|publish|pull|ack|write',
         effect: resource.update, targets: {resource: $1}, match: gcloud services enable run, no_match: gcloud services list}
      - {id: gcloud-look, command: ['** list|list-*|describe|describe-*|get|get-*|read|tail|search*|log|show|wait|browse|lookup|tail-*',
                   '** test-iam-permissions|print-settings|analyze-*|lint-*|query|query-*|check-*|fetch-*|show-*|validate|validate-*|test-ip'],
         effect: remote.read, targets: {resource: $@}, match: gcloud run services describe api, no_match: gcloud run services delete api}
      - {id: gcloud-emulator, command: '** emulators', effect: task.run, match: gcloud emulators pubsub env-init, no_match: gcloud info}
      - {id: gcloud-other, command: ['* * *', '* *', '*'], effect: resource.update, targets: {resource: $@},
         match: gcloud projects undelete p, no_match: gcloud projects list}

  gsutil:
    values: >-
      -o -h -u -i -x -y -z -j -L -s --additional-headers --cache-control --canned-acl --content-* --custom-metadata --custom-time
      --decryption-keys --encryption-key --gzip-in-flight --gzip-local --if-*-match --manifest-path --predefined-acl
      --remove-custom-metadata --update-custom-metadata --retain-until --retention-mode --storage-class --exclude --access-token-file
      --account --billing-project --configuration --flags-file --flatten --format --impersonate-service-account --project --trace-token
      --verbosity
    switches: >-
      -m -q -r -R -n -c -C -e -p -P -Z -J -U -v -f -l --recursive --no-clobber --continue-on-error --preserve-* --checksums-only
      --delete-unmatched-* --gzip-*-all --quiet
    help: [$1=help|version, $#=0]
    rules:
      - {id: gsutil-look, command: [ls|cat|du|stat|hash, '* get|list'], unless: $command=rm|rb|cp|mv|rsync,
         effect: remote.read, targets: {resource: $@},
         match: 'gsutil ls gs://logs', no_match: 'gsutil rm gs://logs/a'}
      - {id: gsutil-remove, command: rm|rb, effect: resource.delete, targets: {resource: $@}, traits: {recursive: -r|-R|--recursive},
         match: 'gsutil -m rm -r gs://logs', no_match: gsutil ls}
      - id: gsutil-upload
        command: cp|mv|rsync
        when: $-1=gs://*
        effect: resource.update
        targets: {resource: $-1}
        traits: {public: '-a|--canned-acl|--predefined-acl=/(?i)^(public|authenticated)/'}
        dry_run: &no-change [-n $command=rsync, --dry-run]
        reads: $1..-2!=gs://*
        also: &moves
          - {when: $command=mv $1=gs://*, effect: resource.delete, targets: {resource: $1}}
          - {when: -d|--delete-unmatched-* $-1=gs://*, effect: resource.delete, targets: {resource: $-1}, traits: [recursive]}
          - {when: -d|--delete-unmatched-*, effect: file.delete, targets: {path: $-1!=gs://*}, traits: [recursive]}
        match: 'gsutil rsync -d dist gs://site'
        no_match: 'gsutil cp gs://site/a .'
      - {id: gsutil-download, command: cp|mv|rsync, dry_run: *no-change, effect: remote.read, targets: {resource: $1}, writes: $-1,
         also: *moves, match: 'gsutil cp gs://site/a .', no_match: 'gsutil cp a gs://site'}
      - {id: gsutil-access, command: iam|acl|defacl|signurl|sign-url, switches: -u, effect: access.widen, targets: {resource: $-1},
         traits: {public: '$@=/(?i)^allUsers|^public-/'},
         match: 'gsutil iam ch allUsers:objectViewer gs://site', no_match: 'gsutil iam get gs://site'}
      - {id: gsutil-other, command: '*', effect: resource.update, targets: {resource: $-1},
         match: 'gsutil mb gs://site', no_match: gsutil ls}

  bq:
    values: --project_id --dataset_id --location --format -n --max_rows --destination_table --source_format
    help: [$1=help|version, $#=0]
    dry_run: --dry_run
    targets: {context: --project_id}
    rules:
      - {id: bigquery-look, command: ls|show|head|wait|get-iam-policy, effect: remote.read, targets: {resource: $1},
         match: bq ls, no_match: bq rm sales}
      - {id: bigquery-replace, when: [--replace, $1=cp -f|--force], effect: db.wipe, targets: {resource: --destination_table or $2},
         match: bq load --replace sales.t a.csv, no_match: bq load sales.t a.csv}
      - {id: bigquery-sql, command: query, code: {sql: $1.. or $stdin},
         also: [{when: --destination_table, effect: db.write, targets: {resource: --destination_table}}], match: bq query 'select 1', no_match: bq ls}
      - {id: bigquery-remove, command: rm|truncate, effect: db.wipe, targets: {resource: $1}, match: bq rm -r -f sales, no_match: bq ls}
      - {id: bigquery-other, command: '*', effect: db.write, targets: {resource: $1}, match: bq mk sales, no_match: bq show sales}
