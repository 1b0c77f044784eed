# yaml-language-server: $schema=../schemas/pack.schema.json
description: Where tools look for the cluster, account or database that they act on

destinations:
  - programs: kubectl|oc|kubecolor|helm|helmfile|flux|skaffold|tilt|kapp|istioctl|linkerd|cilium|velero|kn|stern
    where:
      _config: --kubeconfig or $KUBECONFIG or ~/.kube/config
      context: [--context|--kube-context or $HELM_KUBECONTEXT, {file: '{_config}', yaml: current-context}]
      namespace: [-n|--namespace or $HELM_NAMESPACE, {file: '{_config}', yaml: 'contexts/name={context}/context/namespace'}]
      cluster: [--cluster, {file: '{_config}', yaml: 'contexts/name={context}/context/cluster'}]
      server: [-s|--server|--kube-apiserver or $HELM_KUBEAPISERVER, {file: '{_config}', yaml: 'clusters/name={cluster}/cluster/server'}]
    hints:
      file: -f|--values|--filename|-k|--kustomize!=-
      environment: {file: --values|-f=*values*, yaml: [environment, global/environment]}
    switches:
      - {programs: kubectl|oc|kubecolor, when: $1=config $2=use-context|use, sets: {context: $3}}
      - {programs: kubectl|oc|kubecolor, when: $1=config $2=set $3=current-context, sets: {context: $4}}
      - {programs: kubectl|oc|kubecolor, when: $1=config $2=set-context -n|--namespace, sets: {namespace: -n|--namespace}}
      - {programs: kubectl|oc|kubecolor, when: $1=config $2=set-context --cluster, sets: {cluster: --cluster}}
      - {programs: kubectl|oc|kubecolor, when: $1=ctx|login $2, sets: {context: $2!=-}}
      - {programs: kubectl|oc|kubecolor, when: $1=ns|project $2, sets: {namespace: $2!=-}}
      - {programs: kubectx, when: $1, sets: {context: $1!=-}}
      - {programs: kubens, when: $1, sets: {namespace: $1!=-}}
      - {programs: aws, when: $1=eks $2=update-kubeconfig, sets: {context: --alias or --name}}
      - {programs: eksctl, when: [$1=create $2=cluster, $2=write-kubeconfig], sets: {context: --name|--cluster}}
      - {programs: gcloud, when: $@=clusters $@=get-credentials|create, sets: {context: $-1}}
      - {programs: az, when: $1=aks $2=get-credentials, sets: {context: -n|--name}}
      - {programs: doctl, when: $@=kubeconfig $@=save, sets: {context: $-1}}
      - {programs: kind, when: [$1=create $2=cluster, $2=kubeconfig $1=export], sets: {context: kind-kind}}
      - {programs: k3d, when: $1=cluster $2=create, sets: {context: k3d-k3s-default}}
      - {programs: minikube, when: $1=start, sets: {context: minikube}}

  - programs: terraform|tofu|terragrunt
    where:
      _data: $TF_DATA_DIR or .terraform
      workspace: [$TF_WORKSPACE, {file: '{_data}/environment', text: '/(\S+)/'}]
    hints:
      folder: .
      file: -var-file
      environment:
        - '-var=/^(?:env|environment|stage)=(.+)/'
        - {file: -var-file terraform.tfvars *.auto.tfvars, text: '/(?m)^\s*(?:env|environment|stage)\s*=\s*"([\w-]+)"/'}
      profile: $AWS_PROFILE
    switches:
      - {programs: terraform|tofu|terragrunt, when: $1=workspace $2=select|new, sets: {workspace: $3}}

  - programs: pulumi
    where:
      # Pulumi keeps the selected stack in a file whose name holds the project's name and a hash of its path.
      _project: {file: Pulumi.yaml Pulumi.yml, yaml: name}
      stack: [-s|--stack or $PULUMI_STACK, {file: '~/.pulumi/workspaces/{_project}-*-workspace.json', yaml: stack}]
    hints: {folder: .}
    switches:
      - {programs: pulumi, when: $1=stack $2=select|init, sets: {stack: -s|--stack or $3}}

  - programs: aws|cdk|aws-cdk|sam|eb|eksctl
    where:
      profile: --profile or $AWS_PROFILE or $AWS_DEFAULT_PROFILE
      host: --endpoint-url or $AWS_ENDPOINT_URL
      _config: $AWS_CONFIG_FILE or ~/.aws/config
      _section: ['{profile}', default]
      account: {file: '{_config}', ini: ['profile {_section}/sso_account_id', '{_section}/sso_account_id']}

  - programs: gcloud|gsutil|bq
    where:
      _config: $CLOUDSDK_CONFIG or ~/.config/gcloud
      configuration: [--configuration or $CLOUDSDK_ACTIVE_CONFIG_NAME, {file: '{_config}/active_config', text: '/(\S+)/'}]
      project:
        - --project|--project_id or $CLOUDSDK_CORE_PROJECT
        - {file: '{_config}/configurations/config_{configuration}', ini: core/project}
    switches:
      - {programs: gcloud, when: $1=config $2=set $3=project|core/project, sets: {project: $4}}
      - {programs: gcloud, when: $1=config $2=configurations $3=activate|create, sets: {configuration: $4}}

  - programs: az
    where:
      _config: $AZURE_CONFIG_DIR or ~/.azure
      subscription: [--subscription, {file: '{_config}/azureProfile.json', yaml: subscriptions/isDefault=True/name}]
    switches:
      - {programs: az, when: $1=account $2=set, sets: {subscription: -s|--subscription|-n|--name}}

  - programs: docker|docker-compose
    usually_local: true
    elsewhere: {container.run: remote.shell}
    where:
      _config: --config or $DOCKER_CONFIG or ~/.docker
      context:
        - -c|--context
        - {when: [-H|--host, $DOCKER_HOST], value: default}
        - $DOCKER_CONTEXT
        - {file: '{_config}/config.json', yaml: currentContext}
      host:
        - -H|--host
        - {file: '{_config}/contexts/meta/*/meta.json', yaml: 'Name={context}/Endpoints/docker/Host'}
        - $DOCKER_HOST
    switches:
      - {programs: docker, when: $1=context $2=use, sets: {context: $3}}

  - programs: podman|podman-compose
    usually_local: true
    elsewhere: {container.run: remote.shell}
    where: {host: --url or $CONTAINER_HOST, connection: -c|--connection or $CONTAINER_CONNECTION}

  - programs: psql|pgcli|pg_dump|pg_dumpall|pg_restore|dropdb|dropuser|createdb|createuser|vacuumdb|reindexdb|pgbench
    where:
      _services: $PGSERVICEFILE or ~/.pg_service.conf
      service: '$@=/\bservice=([\w.-]+)/ or -d|--dbname=/\bservice=([\w.-]+)/ or $PGSERVICE'
      host:
        - '$1=/^\w+:\/\/[^\/]|\bhost=/ or -d|--dbname=/^\w+:\/\/[^\/]|\bhost=/ or -h|--host'
        - '$1=/^\$/ or -d|--dbname=/^\$/'
        - {file: '{_services}', ini: '{service}/host'}
        - $PGHOST or $PGHOSTADDR or localhost
    hints: {database: $PGDATABASE}

  - programs: mysql|mariadb|mycli|mysqldump|mariadb-dump|mysqladmin|mariadb-admin
    where:
      login: --login-path
      _files: --defaults-file|--defaults-extra-file or ~/.my.cnf /etc/mysql/my.cnf /etc/my.cnf
      host:
        - -h|--host or $@=*://*
        - {when: --login-path, file: ~/.mylogin.cnf}
        - {file: '{_files}', text: '/(?m)^\s*host\s*=\s*"?([\w.:-]+)/'}
        - $MYSQL_HOST or localhost

  - programs: redis-cli|valkey-cli|keydb-cli
    where: {host: -u or -h or localhost}

  - programs: mongosh|mongo|mongodump|mongoexport|mongorestore|mongoimport
    where: {host: '--uri|--host or $1=*://*|$* or localhost'}

  - programs: prisma
    usually_local: true
    where:
      _schema: --schema or prisma/schema.prisma schema.prisma
      _variable: [{file: '{_schema}', text: '/\burl\s*=\s*env\("(\w+)"\)/'}, DATABASE_URL]
      host:
        - --url
        - {file: '{_schema}', text: '/\burl\s*=\s*"([^"]+)"/'}
        - {variable: '{_variable}'}
        - {file: .env prisma/.env, dotenv: '{_variable}'}
        - {file: prisma.config.*}

  - programs: rails|rake
    usually_local: true
    where:
      _environment: '-e|--environment or $@=/^RAILS_ENV=(.+)/ or $RAILS_ENV or $RACK_ENV or development'
      host:
        - '$@=/^DATABASE_URL=(.+)/ or $DATABASE_URL'
        - {file: '.env.{_environment}.local .env.local .env.{_environment} .env', dotenv: DATABASE_URL}
        - {file: config/database.yml, yaml: ['{_environment}/url', '{_environment}/host', '{_environment}/primary/url', '{_environment}/primary/host']}
    hints: {environment: '{_environment}'}

  - programs: artisan
    usually_local: true
    where:
      _environment: --env or $APP_ENV
      host:
        - $DB_URL or $DATABASE_URL or $DB_HOST
        - {file: '.env.{_environment} .env', dotenv: [DB_URL, DATABASE_URL, DB_HOST]}
    hints: {environment: ['{_environment}', {file: .env, dotenv: APP_ENV}]}

  - programs: alembic
    usually_local: true
    where:
      host:
        - $DATABASE_URL or $SQLALCHEMY_DATABASE_URI
        - {file: .env, dotenv: [DATABASE_URL, SQLALCHEMY_DATABASE_URI]}
        - {file: -c|--config or alembic.ini, ini: alembic/sqlalchemy.url}

  - programs: manage.py|django-admin|django
    usually_local: true
    where:
      host:
        - $DATABASE_URL or $DB_HOST or $POSTGRES_HOST
        - {file: .env, dotenv: [DATABASE_URL, DB_HOST, POSTGRES_HOST]}
        - {file: '*/settings.py', text: '/["\x27]HOST["\x27]\s*:\s*["\x27]([\w.-]+)/'}
    hints: {settings: --settings or $DJANGO_SETTINGS_MODULE}

  - programs: drizzle-kit|knex|sequelize|sequelize-cli|typeorm|typeorm-ts-node-*|mikro-orm|dbmate|goose|migrate|sqlx|diesel|sea-orm-cli|node-pg-migrate|flyway
    usually_local: true
    where:
      host:
        - -database|--database|-url|--url|-u|--database-url=*:* or $@=*://* or $DATABASE_URL or $GOOSE_DBSTRING or $FLYWAY_URL or $DB_HOST
        - {file: .env .env.local, dotenv: [DATABASE_URL, GOOSE_DBSTRING, DB_HOST]}
        # Settings in code are not followed.
        - {file: knexfile.* drizzle.config.* mikro-orm.config.* .sequelizerc config/config.js* flyway.* ormconfig.*}
        - {file: -d|--dataSource|--config|--knexfile}
    hints: {environment: --env or $NODE_ENV}

  - programs: fly|flyctl
    where:
      app: [-a|--app or $FLY_APP, {file: -c|--config or fly.toml, toml: app}]
    hints: {file: -c|--config}

  - programs: heroku
    where: {app: -a|--app or -r|--remote or $HEROKU_APP}

  - programs: vercel|vc|netlify|ntl
    effects: deploy.run
    where:
      target: [{when: [--prod|--production, $1=promote|rollback|alias|redeploy], value: production}, --target or preview]

  # These hand the command inside them variables that remit can't see.
  - {programs: aws-vault, wraps: $1=exec, where: {profile: $2}}
  - {programs: doppler|infisical, wraps: $1=run, where: {config: -c|--config|--env}}
  - {programs: railway, wraps: $1=run, where: {environment: -e|--environment}}
  - {programs: op|direnv|chamber|bws|sops, wraps: $1=run|exec|exec-env}
  - {programs: env, wraps: -i|--ignore-environment|-u|--unset}

  # After one of these, localhost may be another machine.
  - {programs: ssh|autossh, tunnels: [-L, '$args=/^-[46AaCfgNnqTtv]+L|(?i:localforward)/'], hints: {host: '$args=/:([\w.-]+):\d+$/ $1'}}
  - {programs: kubectl|oc|kubecolor, tunnels: $1=port-forward|proxy}
  - {programs: aws, tunnels: [$2=start-session $args=*PortForwarding*, $2=open-tunnel]}
  - {programs: gcloud, tunnels: [$@=start-iap-tunnel, '$@=ssh $args=/^(?:--ssh-flag=)?-[fNT]*L/']}
  - {programs: az, tunnels: $@=tunnel|create-remote-connection}
  - {programs: fly|flyctl|tsh, tunnels: $1=proxy}
  - {programs: pscale|boundary, tunnels: $1=connect}
  - {programs: gh, tunnels: $2=ports $3=forward}
  - {programs: cloudflared, tunnels: $1=access}
  - {programs: socat, tunnels: '$1=/(?i)^\w+-listen:/', hints: {host: '$2=/^\w+:([\w.-]+):\d/'}}
  - {programs: cloud-sql-proxy|cloud_sql_proxy|alloydb-auth-proxy|kubefwd, tunnels: true}

  # Where a package comes from, if not from the registry.
  - programs: npm|pnpm|yarn|bun
    effects: [package.add, software.install]
    hints:
      source: '$2..=/^(?:@?[\w.\/-]+@)?((?:git[+:@]|github:|gitlab:|bitbucket:|gist:|https?:|npm:).+|\w[\w.-]*\/[\w.-]+(?:#.*)?$)/'
  - programs: pip|pip3|pipx|uv|poetry|pdm|pipenv|cargo|bundle|gem
    effects: [package.add, software.install]
    hints:
      source: '--git|--github or $@=/((?:(?:git|hg|svn|bzr)\+\w+|https?):\/\/\S+)/ or -e|--editable=*://*'

  # Any other program, such as a task that remit knows only by its name.
  - effects: db.*
    where:
      host: [$DATABASE_URL, {file: .env, dotenv: DATABASE_URL}]
  - effects: test.run
    where: {host: $DATABASE_URL}
