# yaml-language-server: $schema=../schemas/pack.schema.json
description: Amazon Web Services

secret_arguments:
  - {program: aws, command: configure set, after: '*secret*|*token*'}
  - {program: aws, command: ssm put-parameter, after: --value}
  - {program: aws, after: --*-password|--auth-token}

programs:
  aws|awslocal:
    values: >-
      --* --*-ids... --*-names... --*-arns... --instance-ids... --resources... --names... --profile --region --output --query --endpoint-url
      --color --ca-bundle --cli-*-timeout --cli-binary-format --exclude --include --acl --storage-class --content-type --cache-control --sse
      --expires-in --grants... --sse-c --sse-c-* --sse-kms-key-id --website-redirect --content-* --source-region --expires --metadata
      --metadata-directive --copy-props --index-document --error-document --expected-size --page-size --request-payer --checksum-*
      --case-conflict --max-items --starting-token
    switches: >-
      --no-* --debug --recursive --force --force-* --dry-run --dryrun --delete --quiet --only-show-errors --with-decryption
      --skip-final-snapshot --human-readable --summarize --follow --overwrite --publicly-accessible --size-only --exact-timestamps
      --follow-symlinks --interactive --apply-immediately --cli-auto-prompt --help --version --include-value --include-values --publish
      --use-device-code --ignore-glacier-warnings --validate-same-s3-paths
    help: [$1=help, $-1=help, $#=0]
    dry_run: --dry-run|--dryrun|--generate-cli-skeleton
    targets: {context: --profile or $AWS_PROFILE}
    rules:
      # Credentials
      - {id: aws-secret-read, effect: secret.read,
         match: aws secretsmanager get-secret-value --secret-id db, no_match: aws secretsmanager list-secrets,
         targets: {resource: --secret-id|--secret-id-list|--role-arn},
         command: [secretsmanager *get-secret-value, sts assume-*|get-session-token|get-federation-token, configure export-credentials,
                   kms decrypt,
                   '* get-login|get-*password|get-token|get-*-token|get-tokens-*|generate-*auth-token|get-password-data|get-*credentials',
                   '* get-*credentials-*|get-*-access-details|get-compute-access|get-data-access|get-resource-api-key|get-session-endpoint',
                   '* download-default-key-pair|get-stream-key|batch-get-stream-key|get-ingest-configuration|get-oidc-info|get-opentdf-config',
                   cognito-idp describe-user-pool-client, kms generate-data-key|generate-data-key-pair, acm export-certificate,
                   storagegateway describe-chap-credentials, ec2 describe-vpn-connections, datazone get-connection],
         unless: $command=get-random-password}
      - {id: aws-secret-value,
         when: [$1=ssm $2=get-parameter* --with-decryption, $2=get-api-key* --include-value*, $1=configure $2=get $3=*secret*|*token*],
         effect: secret.read, targets: {resource: --name|--names|--path or $3},
         match: aws ssm get-parameter --name db --with-decryption, no_match: aws ssm get-parameter --name db}
      - {id: aws-secret-write, effect: secret.write, targets: {resource: --secret-id|--name|--user-name|--username|--key-id},
         command: [secretsmanager create-*|put-secret-value|update-secret*|rotate-*|delete-secret,
                   iam *-access-key|create-login-profile|update-login-profile|change-password, kms schedule-key-deletion|disable-key,
                   '* admin-*set-user-password'], match: aws iam create-access-key, no_match: aws iam list-access-keys}
      - {id: aws-configure-look, command: configure list*|get, effect: info.read,
         match: aws configure list, no_match: aws configure set region x}
      - {id: aws-configure, command: [configure|login|logout, sso login|logout, eks update-kubeconfig, codeartifact login],
         effect: setting.change, targets: {resource: --name or $2}, match: aws sso login, no_match: aws configure get region}

      # S3
      - {id: aws-s3-remove, command: s3 rm|rb, effect: resource.delete, targets: {resource: $@}, traits: {recursive: --recursive|--force},
         match: 'aws s3 rm s3://logs/a --recursive', no_match: 'aws s3 rm s3://logs/a --dryrun'}
      - id: aws-s3-upload
        command: s3 cp|sync|mv
        when: $2=s3://*
        effect: resource.update
        targets: {resource: $2}
        traits: {public: [--acl=public-*|authenticated-read, --grants=*AllUsers*|*AuthenticatedUsers*]}
        reads: $1!=s3://*
        also: &moves
          - {when: $command=mv $1=s3://*, effect: resource.delete, targets: {resource: $1}}
          - {when: --delete $2=s3://*, effect: resource.delete, targets: {resource: $2}, traits: [recursive]}
          - {when: --delete, effect: file.delete, targets: {path: $2!=s3://*}, traits: [recursive]}
          - {when: $command=mv, effect: file.delete, targets: {path: $1!=s3://*}, traits: [moved]}
        match: 'aws s3 sync dist s3://site --delete'
        no_match: 'aws s3 cp s3://site/a a'
      - {id: aws-s3-download, command: s3 cp|sync|mv, effect: remote.read, targets: {resource: $1}, writes: $2, also: *moves,
         match: 'aws s3 cp s3://site/a a', no_match: 'aws s3 cp a s3://site'}
      - {id: aws-s3-share, command: s3 presign|website, effect: access.widen, targets: {resource: $1},
         match: 'aws s3 presign s3://site/a', no_match: aws s3 ls}
      - {id: aws-s3-create, command: s3 mb, effect: resource.create, targets: {resource: $1},
         match: 'aws s3 mb s3://site', no_match: aws s3 ls}

      # Queries and shells
      - {id: aws-sql, command: [athena start-query-execution, rds-data|redshift-data|dynamodb execute-statement, timestream-query query],
         when: --query-string|--sql|--statement=?*, code: {sql: --query-string|--sql|--statement}, targets: {resource: --database},
         match: aws athena start-query-execution --query-string 'select 1', no_match: aws athena list-sessions}
      - {id: aws-shell, command: [ssm start-session|send-command, ecs execute-command, ec2-instance-connect *], effect: remote.shell,
         targets: {host: --target|--instance-id*|--task}, traits: [other-host],
         code: {shell: '--command --parameters=/^commands=\[?"?([^\]"]+)/'},
         match: aws ssm start-session --target i-1, no_match: aws ssm list-commands}
      - {id: aws-get-object, command: s3api get-object, effect: remote.read, targets: {resource: --key}, writes: $1,
         values: --bucket --key --range --version-id, match: aws s3api get-object --bucket b --key k out, no_match: aws s3api head-object}
      - id: aws-look
        command:
          - '* describe*|list*|get*|batch-get-*|batch-describe-*|admin-get-*|admin-list-*|head-*|search*|lookup-*|filter-*|select*|simulate-*'
          - '* ls|wait|scan|query|tail|validate-*|estimate-*|detect-*|check-*|preview-*|transact-get-*|receive-message|download-*|test-dns-answer'
          - '* count-*|view-*|is-*|batch-check-*|discover-instances|query-*'
          - history show
          - ddb select
          - cloudtrail start-query
          - kms verify
          - logs test-metric-filter
          - events test-event-pattern
          - logs start-query|stop-query|start-live-tail
          - iam generate-*
          - sts decode-*
        effect: remote.read
        targets:
          resource: &name >-
            $@=s3://* or --key or --instance-id|--instance-ids|--db-snapshot-identifier|--nodegroup-name|--addon-name|--service|--task|--log-stream-name|--job-id
            or --name|--id|--bucket|--username|--stack-name|--function-name|--table-name|--repository-name|--queue-url|--db-instance-identifier
            or --*-identifier or --*-name|--*-names or --*-id|--*-ids $@ or --*-arn|--*-arns|--resources or --cluster
        match: [aws --profile qa ec2 describe-instances, aws s3 ls]
        no_match: aws ec2 terminate-instances --instance-ids i-1

      # Changes
      - id: aws-access
        command:
          - iam attach-*|put-*-policy|add-*|create-policy-version|set-default-policy-version|update-assume-role-policy|delete-*-permissions-boundary
          - '* authorize-*|add-permission|add-*-permission|put-*-acl|put-bucket-policy|put-resource-policy|put-key-policy|set-repository-policy|create-grant'
          - '* modify-*snapshot-attribute|modify-image-attribute|delete-bucket-policy|open-instance-public-ports|create-function-url-config'
          - '* delete-public-access-block|put-public-access-block|create-account-assignment|associate-access-policy|admin-add-user-to-group'
        effect: access.widen
        targets: {resource: --user-name|--role-name|--group-name|--group-id|--bucket|--function-name|--repository-name|--username|--*-arn}
        traits: {public: [--acl=public-*, --cidr=0.0.0.0/0]}
        match: aws iam attach-role-policy --role-name ci --policy-arn x
        no_match: aws iam create-role --role-name ci
      - {id: aws-deploy, effect: deploy.run, targets: {resource: *name},
         match: aws cloudformation deploy --stack-name api, no_match: aws cloudformation create-change-set,
         command: [cloudformation deploy|create-stack|update-stack|execute-change-set|rollback-stack, lambda update-function-code,
                   ecs update-service|deploy, '* create-deployment|start-deployment|start-pipeline-execution',
                   elasticbeanstalk update-environment]}
      - {id: aws-power, command: '* stop-instances|reboot-*|stop-db-*|stop-task|failover-*', effect: service.control, traits: [other-host],
         targets: {resource: *name},
         match: aws ec2 stop-instances --instance-ids i-1 i-2, no_match: aws ec2 start-instances --instance-ids i-1}
      - {id: aws-message, command: [ses|sesv2 send-*, sns publish*], effect: message.send,
         targets: {resource: --to|--phone-number|--topic-arn}, match: aws sns publish --topic-arn x, no_match: aws sqs send-message}
      - {id: aws-data-wipe, command: [rds backtrack-db-cluster, s3api put-bucket-lifecycle*], effect: resource.delete, targets: {resource: *name},
         match: aws s3api put-bucket-lifecycle-configuration --bucket logs, no_match: aws s3api get-bucket-lifecycle-configuration}
      - {id: aws-delete,
         command: '* delete*|batch-delete-*|admin-delete-*|terminate-*|deregister-*|purge-*|release-*|remove-*|cancel-*|close-account|revoke-*|detach-*',
         effect: resource.delete, targets: {resource: *name}, traits: {holds-data: $command=*volume*},
         match: aws rds delete-db-instance --db-instance-identifier db, no_match: aws rds describe-db-instances}
      - {id: aws-create, command: '* create*|admin-create-*|run-*|register-*|allocate-*|request-*|import-*|copy-*', effect: resource.create,
         targets: {resource: *name},
         traits: {public: &open [--acl=public-*, --publicly-accessible, --auth-type=NONE], creates: $command=create|*create-*|run-*},
         match: aws sqs create-queue --queue-name jobs, no_match: aws sqs list-queues}
      - {id: aws-update, command: ['* *', '*'], effect: resource.update, targets: {resource: *name}, traits: {public: *open},
         match: aws lambda invoke --function-name f out, no_match: aws lambda list-functions}

  aws-vault:
    rules:
      - {id: aws-vault-exec, command: exec, when: $2, targets: {context: $1}, run: $2..,
         match: aws-vault exec qa -- aws s3 ls, no_match: aws-vault list}
      - {id: aws-vault-export, command: exec|export|login, effect: secret.read, targets: {resource: $1},
         match: aws-vault export qa, no_match: aws-vault list}
      - {id: aws-vault-other, verbs: $@, match: aws-vault list, no_match: aws-vault export qa}

  sam|eb|amplify|ampx|chalice|zappa:
    values: --stack-name --profile --region -t --template --config-env -e --env -n --name --stage
    help: -h
    targets: {context: --profile|--config-env|--env|--stage}
    rules:
      - {id: aws-app-local, command: build|validate|local|init|codegen|mock|generate, effect: task.run,
         match: sam build, no_match: sam deploy}
      - {id: aws-app-deploy, command: deploy|sync|push|publish|update|sandbox|pipeline-deploy, unless: $1=delete|secret, effect: deploy.run,
         targets: {resource: --stack-name or $1}, match: sam deploy --guided, no_match: sam logs}
      - {id: aws-app-secrets, command: [printenv, sandbox secret get], effect: secret.read, targets: {resource: $1},
         match: eb printenv, no_match: eb status}
      - {id: aws-app-other, verbs: $@, targets: {resource: --stack-name}, match: eb terminate qa, no_match: sam build}
