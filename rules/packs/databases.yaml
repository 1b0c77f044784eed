# yaml-language-server: $schema=../schemas/pack.schema.json
description: Database clients, ORMs and migration tools

secret_arguments:
  - {program: redis-cli|valkey-cli, after: -a|--pass|AUTH|auth}
  - {program: mongo|mongosh|mongodump|mongorestore|mongoexport|mongoimport, after: -p}
  - {program: sqlcmd, after: -P}

programs:
  psql|pgcli:
    values: >-
      -U --username -p --port -v --set --variable -F --field-separator -P --pset -R -L -T --table-attr --log-file --record-separator
    switches: -*
    help: [-V, '$args=/^-\?$/']
    writes: -o|--output
    targets: &postgres
      host: '-h|--host or $@=*://* or -d|--dbname=*://* or $@=/\bhost=(\S+)/ or $PGHOST or $@=/\$/ or localhost'
      resource: '-d|--dbname!=*://* or $1=/:\/\/[^\/]*\/([\w-]+)/ or $1=/^[\w.-]+$/ or $PGDATABASE'
    rules:
      - {id: psql-list, when: -l|--list, unless: -c|--command|-f|--file, effect: db.read, match: psql -l, no_match: psql app}
      - {id: psql-sql, when: [-c|--command, -f|--file, $stdin], code: {sql: -c|--command $stdin}, script: {sql: -f|--file},
         match: psql app -c 'select 1', no_match: psql app}
      - {id: psql-prompt, effect: db.write, traits: [interactive], match: psql app, no_match: psql -f a.sql}

  pg_dump|pg_dumpall|pg_isready|pg_config|pg_lsclusters:
    values: >-
      -U --username -p --port -F --format -t --table -n --schema --role --exclude-* --extension --encoding --jobs --section --superuser
      --compress --lock-wait-timeout --maintenance-db -E -N -S -T -Z -j
    targets: *postgres
    rules: [{id: postgres-dump, effect: db.read, writes: -f|--file, match: pg_dump app -f a.sql, no_match: pg_restore a.dump}]

  pg_restore:
    values: >-
      -U --username -p --port -F -j -t -n --role --schema --exclude-* --extension --encoding --jobs --section --superuser --table --format
      --compress --lock-wait-timeout --maintenance-db -I -L -N -P -S -T --function --index --trigger --use-list
    targets: {host: -h|--host or -d|--dbname=*://* or $PGHOST or localhost, resource: -d|--dbname!=*://*}
    rules:
      - {id: postgres-restore-over, when: -c|--clean -d|--dbname, effect: db.wipe,
         match: pg_restore -c -d app a.dump, no_match: pg_restore -d app a.dump}
      - {id: postgres-restore, when: -d|--dbname, effect: db.write, match: pg_restore -d app a.dump, no_match: pg_restore -l a.dump}
      - {id: postgres-restore-list, effect: info.read, writes: -f|--file, match: pg_restore -l a.dump, no_match: pg_restore -d app a.dump}

  dropdb|dropuser|pg_dropcluster|pg_resetwal|pg_archivecleanup|pg_rewind|vacuumlo:
    values: -U --username -p --port -D --pgdata --maintenance-db
    switches: -e -f -i -w -W --force --if-exists
    help: [-V, '$args=/^-\?$/']
    dry_run: -n|--dry-run $program!=drop*|pg_dropcluster
    targets: *postgres
    rules: [{id: postgres-drop, effect: db.wipe, match: dropdb --if-exists app, no_match: createdb app}]

  createdb:
    values: &creating -U --username -p --port -O --owner -T --template -E
    targets: *postgres
    rules: [{id: postgres-create, effect: db.write, traits: [creates-database], match: createdb app, no_match: dropdb app}]

  createuser|vacuumdb|reindexdb|pgbench:
    values: *creating
    targets: *postgres
    rules:
      - {id: postgres-bench-setup, when: -i|--initialize $program=pgbench, effect: db.wipe, match: pgbench -i app, no_match: pgbench app}
      - {id: postgres-create-other, effect: db.write, match: createuser app, no_match: createdb app}

  pg_ctl|pg_ctlcluster:
    values: -D -l -o -m
    rules:
      - {id: postgres-status, when: $@=status, effect: info.read, match: pg_ctl status, no_match: pg_ctl stop}
      - {id: postgres-control, effect: service.control, targets: {resource: postgres}, match: pg_ctl -D data stop, no_match: pg_ctl status}

  mysql|mariadb|mycli:
    values: >-
      -u --user -P --port -S --socket --default-character-set --defaults-file --protocol --ssl-mode --ssl-ca --ssl-cert --ssl-key
      --connect-timeout --login-path --defaults-extra-file --max-allowed-packet
    switches: -p? --password -N -B -s -t -v -E -r -A -f --batch --silent --table --vertical --raw --skip-*
    help: [-V, '$args=/^-\?$/']
    targets: &mysql {host: -h|--host or $MYSQL_HOST or localhost, resource: -D|--database or $1}
    rules:
      - {id: mysql-sql, when: [-e|--execute, $stdin], code: {sql: -e|--execute|--init-command $stdin},
         match: mysql -uroot -pword app -e 'show tables', no_match: mysql app}
      - {id: mysql-prompt, effect: db.write, traits: [interactive], match: mysql app, no_match: mysql -e 'select 1'}

  mysqldump|mariadb-dump|mysqlshow:
    values: -u --user -P --port
    switches: -p? --password
    targets: *mysql
    rules:
      - {id: mysql-dump-purge, when: --delete-*-logs, effect: db.wipe, match: mysqldump --delete-source-logs app, no_match: mysqldump app}
      - {id: mysql-dump, effect: db.read, writes: -r|--result-file, match: mysqldump app, no_match: mysql app}

  # It takes several commands in a row, and any unique start of one.
  mysqladmin|mariadb-admin:
    values: -u --user -P --port -S --socket -c --count -i --sleep --protocol --connect-timeout --defaults-file --login-path
    switches: -p? --password
    targets: {host: -h|--host or localhost}
    rules:
      - {id: mysql-admin-look, when: $1, unless: '$@!=/^(pi(ng?)?|stat(us?)?|ve[rsion]*|pr[oceslit]*|va[riables]*|ext[-endstau]*)$/',
         effect: db.read, match: mysqladmin proc stat, no_match: mysqladmin ping shutdown}
      - {id: mysql-admin-stop, command: '** sh|shu*', effect: service.control, targets: {resource: mysql},
         match: mysqladmin ping shutdown, no_match: mysqladmin ping}
      - {id: mysql-admin-password, command: '** pa*|old-password', unless: $command=create|drop, effect: secret.write, targets: {resource: mysql},
         match: mysqladmin password new, no_match: mysqladmin create pages}
      - {id: mysql-admin-drop, command: '** dr|dro|drop', effect: db.wipe, targets: {resource: $1},
         match: mysqladmin drop app, no_match: mysqladmin create app}
      - {id: mysql-admin-change, command: '*', effect: db.write, targets: {resource: $1},
         match: mysqladmin create app, no_match: mysqladmin ping}

  sqlite3|sqlite|duckdb|litecli:
    single_dash: true
    values: -separator -nullvalue -newline -lookaside:2 -pagecache:2 -mmap -maxsize -vfs
    switches: -header -noheader -column -csv -json -line -list -box -table -markdown -batch -bail -echo
    help: [-help, -version]
    targets: {path: '$1!=:memory:'}
    rules:
      - {id: sqlite-read-only, when: -readonly,
         unless: ['$args=/(?im)^\s*\.(s[hya]|o|ba|lo|cl|rea|ar)|\b(copy|vacuum|attach)\s|writefile/', $stdin, -init], effect: db.read,
         match: sqlite3 -readonly a.db, no_match: sqlite3 a.db}
      - {id: sqlite-sql, when: [$2, -c|-s|-cmd, -init|-f, $stdin], code: {sql: -c|-s|-cmd $stdin}, script: {sql: -init|-f},
         also: [{code: {sql: $2}}, {code: {sql: $3}}, {code: {sql: $4..}}], match: sqlite3 a.db .tables, no_match: sqlite3 a.db}
      - {id: sqlite-prompt, effect: db.write, traits: [interactive], match: sqlite3 a.db, no_match: sqlite3 a.db 'select 1'}

  sqlcmd|clickhouse|clickhouse-client|cqlsh|snowsql|snow|trino|cockroach|usql|sqlplus:
    values: -U -P -u --user --password --port -i
    help: [-h $#=0, $1=help|version]
    switches: -h
    targets: {host: -S|--host|--server|--url, resource: -d|--database}
    rules:
      - {id: sql-client-query, when: [-q|-Q|--query|-e|--execute|-c, -i|-f|--file, $stdin, $1=query $2],
         code: {sql: -q|-Q|--query|-e|--execute|-c or $stdin or $2}, script: {sql: -i|-f|--file},
         match: sqlcmd -Q 'select 1', no_match: sqlcmd -S box}
      - {id: sql-client-prompt, effect: db.write, traits: [interactive], match: cqlsh, no_match: cqlsh -e 'select 1'}

  redis-cli|valkey-cli|keydb-cli:
    values: >-
      -p -a -n --user --pass -r -i --pattern --cacert --count --cert --key --sni --cacertdir --tls-ciphers --tls-ciphersuites -s -t -d -D -X
      --pipe-timeout --memkeys-samples --intrinsic-latency --quoted-pattern --show-pushes
    switches: -c -x -e --raw --csv --json --tls --insecure
    targets: {host: -h|-u or localhost}
    writes: --rdb|--functions-rdb
    rules:
      - {id: redis-flush, command: ['/(?i)^(flushall|flushdb|eval)$/', '**'], effect: db.wipe,
         when: ['$command=/(?i)^flush/', '$stdin=/(?i)\bflush(all|db)\b/', '$command=/(?i)^eval/ $1=/(?i)\b(del|unlink|flush\w+)\b/',
                '$1=/(?i)^(swapdb|replicaof|slaveof)$/ $2!=/(?i)^no$/', '$1=/(?i)^(cluster|function)$/ $2=/(?i)^(reset|flush)/'],
         targets: {resource: redis}, traits: [everything], match: redis-cli FLUSHALL, no_match: redis-cli get flushall}
      - {id: redis-delete, command: '/(?i)^(del|unlink)$/', effect: db.wipe, targets: {resource: $@},
         match: redis-cli del cart, no_match: redis-cli get cart}
      - {id: redis-shutdown, command: /(?i)^shutdown$/, effect: service.control, targets: {resource: redis},
         match: redis-cli shutdown, no_match: redis-cli ping}
      - {id: redis-secret, when: '$1=/(?i)^config$/ $2=/(?i)^get$/ $3..=/(?i)pass|auth|^\*$/', effect: secret.read, targets: {resource: $3},
         match: redis-cli config get requirepass, no_match: redis-cli config get maxmemory}
      - id: redis-read
        when:
          - --scan|--bigkeys|--memkeys|--hotkeys|--keystats|--stat|--latency*|--intrinsic-latency|--rdb $#=0
          - --cluster=check|info|help
          - $1=/(?i)^(ping|echo|info|dbsize|time|lastsave|lolwut|monitor|role|command|keys|randomkey|type|exists|dump|p?(ttl|expiretime)|\w+_ro)$/
          - $1=/(?i)^(m?get|getrange|getbit|substr|strlen|lcs|bitcount|bitpos|pfcount|[hsz]?scan|l(range|len|index|pos)|geo(pos|dist|hash|search))$/
          - $1=/(?i)^(h(m?get|getall|keys|vals|len|exists|strlen|randfield|p?ttl|p?expiretime)|s(members|card|m?ismember|randmember|inter|intercard|union|diff))$/
          - $1=/(?i)^(z(rev)?(range(by(score|lex))?|rank)|z(card|count|lexcount|m?score|randmember|inter|intercard|union|diff))$/
          - $1=/(?i)^(x(range|revrange|len|info|pending|read)|[ps]?subscribe|pubsub|object|v(sim|card|dim|emb|info|getattr|links|randmember))$/
          - $1=/(?i)^(json\.(m?get|type|\w+len|objkeys|arrindex|resp)|ft\.(search|aggregate|info|_list|explain\w*|profile|tagvals|sugget))$/
          - $1=/(?i)^(ts\.(m?get|m?(rev)?range|info|queryindex)|(bf|cf|cms|topk|tdigest)\.(m?exists|info|card|count|query|list|quantile|min|max))$/
          - >-
            $1=/(?i)^(config|client|cluster|memory|slowlog|acl|module|latency|script|function|sentinel)$/
            $2=/(?i)^(get|list|info|id|getname|nodes|slots|shards|myid|keyslot|replicas|masters?|usage|stats|malloc-stats|doctor|len|whoami|users|cat|latest|history|graph|exists|help)$/
        unless: [--eval|--pipe, --cluster!=check|info|help]
        effect: db.read
        selects: {resource: --pattern or $2}
        match: [redis-cli -n 2 hgetall cart, redis-cli config get maxmemory]
        no_match: redis-cli set a 1
      - {id: redis-write, command: ['*', '**'], effect: db.write, targets: {resource: $1},
         match: redis-cli set a 1, no_match: redis-cli ping}

  mongosh|mongo:
    values: -u --username -p --password --port --authenticationDatabase -f --file --eval
    targets: {host: --host or $1=*://*|$* or localhost, resource: '$1=/(?:^|\w\/)([\w-]+)(?:\?|$)/'}
    rules:
      - id: mongo-wipe
        when:
          - --eval=/\b(drop(Database)?|deleteMany|remove)["'\]]{0,2}\s*\(|Command\s*\(\s*\{\s*["']?(drop(Database)?|delete)\b/
          - $stdin=/\b(drop(Database)?|deleteMany|remove)["'\]]{0,2}\s*\(|Command\s*\(\s*\{\s*["']?(drop(Database)?|delete)\b/
        effect: db.wipe
        match: [mongosh app --eval 'db.dropDatabase()', "mongosh --eval 'db.runCommand({drop: \"users\"})'"]
        no_match: mongosh app --eval 'db.users.find()'
      - {id: mongo-access, when: '--eval=/\b((create|update)(User|Role)|grant\w+|changeUserPassword)\s*\(/', effect: access.widen,
         match: mongosh --eval 'db.createUser(a)', no_match: mongosh --eval 'db.getUsers()'}
      # Code only reads if every function that it calls, and every command that it sends, is known to.
      - id: mongo-read
        when: --eval
        unless:
          - -f|--file
          - $@=*.js
          - --eval=/\$(out|merge)\b|[\])]\s*\(|`/
          - "--eval=/\\b(?!(?:find(?:One)?|count\\w*|estimatedDocumentCount|aggregate|distinct|explain|get[A-Z]\\w*|list[A-Z]\\w*|\
            print\\w*|\\w*[sS]tats|\\w*Status|\\w*Size|\\w*Info|version|status|conf|config|currentOp|hello|isMaster|isCapped|\
            latencyStats|help|ping|sort|limit|skip|project(?:ion)?|hint|collation|maxTimeMS|readPref|pretty|to[A-Z]\\w*|hasNext|next|\
            itcount|size|forEach|map|filter|reduce|slice|join|includes|keys|values|entries|length|stringify|parse|log|tojson|use|\
            ObjectId|ISODate|Date|now|UUID|Number\\w*|String|RegExp|Timestamp|function|if|for|while|return|quit|(?:run|\
            admin)Command)\\s*\\()\\w+\\s*\\(/"
          - --eval=/Command\s*\((?!\s*(?:\{\s*)?["']?(?:ping|hello|is[mM]aster|find|count|distinct|aggregate|explain|currentOp|top|list[A-Z]\w+|get[A-Z]\w+|\w+(?:Stats|Status|Info)|replSetGetConfig|dataSize)\b)/
        effect: db.read
        match: [mongosh app --eval 'db.users.find().limit(3)', "mongosh --eval 'db.adminCommand({ping: 1})'"]
        no_match: [mongosh app --eval 'db.users.insertOne(a)', mongosh --eval 'db.getSiblingDB(a).fsyncLock()']
      - {id: mongo-write, effect: db.write, match: mongosh app, no_match: mongosh --eval 'show dbs'}

  mongodump|mongoexport|mongostat|mongotop:
    rules:
      - {id: mongo-dump, effect: db.read, targets: &mongo {host: --uri|--host or localhost, resource: -d|--db}, writes: -o|--out,
         match: mongodump -d app, no_match: mongorestore}

  mongorestore|mongoimport:
    targets: *mongo
    rules:
      - {id: mongo-restore-over, when: [--drop, --mode=delete], dry_run: --dryRun, effect: db.wipe, match: mongorestore --drop, no_match: mongorestore}
      - {id: mongo-restore, dry_run: --dryRun, effect: db.write, match: mongoimport -d app a.json, no_match: mongoimport --drop}

  prisma:
    values: --schema --name --config --url
    help: [-h, -v, $1=version|debug, $#=0]
    targets: {host: --url or $DATABASE_URL}
    rules:
      - {id: prisma-wipe, command: [migrate reset, db push], when: [$command=reset, --force-reset|--accept-data-loss], effect: db.wipe,
         match: prisma db push --force-reset, no_match: prisma db push}
      # Prisma resets the shadow database before it replays the migrations there.
      - {id: prisma-shadow, command: migrate diff, when: --shadow-database-url, unless: '--shadow-database-url=/(?i)shadow|^file:/',
         effect: db.wipe, targets: {host: --shadow-database-url},
         match: 'prisma migrate diff --shadow-database-url postgres://box/app', no_match: prisma migrate diff}
      - {id: prisma-local, when: [$1=generate|format|validate|init|studio, $2=status|diff|pull, $2=dev --create-only], effect: task.run,
         match: prisma migrate dev --create-only, no_match: prisma migrate dev}
      - {id: prisma-sql, command: db execute, code: {sql: $stdin}, script: {sql: --file},
         match: prisma db execute --file a.sql, no_match: prisma db pull}
      - {id: prisma-seed, command: db seed, effect: db.write, match: prisma db seed, no_match: prisma db push}
      - {id: prisma-migrate, command: migrate|db, effect: db.migrate, match: prisma migrate deploy, no_match: prisma migrate reset}

  drizzle-kit:
    rules:
      - {id: drizzle-wipe, command: push|push:*, when: --force, effect: db.wipe,
         match: drizzle-kit push --force, no_match: drizzle-kit push}
      - {id: drizzle-migrate, command: push|push:*|migrate, dry_run: --explain, effect: db.migrate, match: drizzle-kit migrate, no_match: drizzle-kit generate}
      - {id: drizzle-local, effect: task.run, match: drizzle-kit generate, no_match: drizzle-kit push}

  supabase:
    values: --project-ref --db-url --workdir -f --file -s --schema -p --password
    help: [-h, $#=0]
    dry_run: --dry-run
    targets: {context: --project-ref, host: --db-url}
    rules:
      - {id: supabase-wipe, command: [db reset, stop, migration down], when: [$command!=stop, --no-backup], effect: db.wipe,
         traits: {production: --linked}, match: supabase db reset, no_match: supabase db diff}
      - {id: supabase-migrate, command: [db push, migration up|repair|squash], effect: db.migrate,
         match: supabase db push, no_match: supabase db pull}
      - {id: supabase-local,
         command: [start|stop|status|init|gen|test|link|inspect, db diff|pull|dump|lint|start, migration|functions new|serve],
         effect: task.run, match: supabase start, no_match: supabase db push}
      - {id: supabase-sql, command: db query, code: {sql: $1 or $stdin}, script: {sql: -f|--file}, traits: {production: --linked},
         match: supabase db query 'select 1', no_match: supabase db diff}
      - {id: supabase-keys, command: projects api-keys, effect: secret.read, targets: {resource: api-keys},
         match: supabase projects api-keys, no_match: supabase projects list}
      - {id: supabase-secret, command: secrets set|unset, effect: secret.write, targets: {resource: '$@=/^([^=]+)/'},
         match: supabase secrets set A=1, no_match: supabase secrets list}
      - {id: supabase-other, verbs: $@, match: supabase functions deploy mail, no_match: supabase start}

  manage.py|django-admin|django:
    values: --settings --database -c --command
    help: [-h, $1=help|version, $#=0]
    dry_run: [--dry-run $command=makemigrations|collectstatic, --plan|--check $command=migrate|makemigrations]
    targets: {context: '--settings=/\b(\w+)$/ or $DJANGO_SETTINGS_MODULE=/\b(\w+)$/'}
    rules:
      - {id: django-wipe, command: flush|reset_db|reset_schema|migrate, when: [$command!=migrate, $2=zero], effect: db.wipe,
         targets: {resource: $1}, match: manage.py migrate shop zero, no_match: manage.py migrate shop}
      - {id: django-migrate, command: migrate, effect: db.migrate, match: manage.py migrate, no_match: manage.py migrate --plan}
      - {id: django-test, command: test, effect: test.run, targets: {resource: $@}, match: manage.py test shop, no_match: manage.py check}
      - {id: django-shell-wipe, command: shell|shell_plus, when: ['-c|--command=/\.delete\(/', '$stdin=/\.delete\(/'], effect: db.wipe,
         match: manage.py shell -c 'User.objects.all().delete()', no_match: manage.py shell -c 'print(1)'}
      - {id: django-shell, command: shell|shell_plus, when: [-c|--command, $stdin], code: {python: -c|--command $stdin},
         also: [{when: '-c|--command=/\.(save|set_password|(bulk_|get_or_|update_or_)?create\w*)\(|\)\.update\(/', effect: db.write}],
         match: manage.py shell -c 'print(1)', no_match: manage.py shell}
      - {id: django-write, command: loaddata|createsuperuser|changepassword|clearsessions|createcachetable|remove_stale_contenttypes|dbshell|shell*,
         effect: db.write,
         match: manage.py loaddata a.json, no_match: manage.py dumpdata}
      - {id: django-local,
         command: make*|check|show*|sql*|runserver*|start*|collectstatic|compilemessages|dumpdata|inspectdb|diffsettings|squashmigrations,
         effect: task.run, match: manage.py makemigrations, no_match: manage.py migrate}
      - {id: django-task, task: {other: $1}, passes: $@, match: manage.py import_orders, no_match: manage.py check}

  flask:
    values: --app -A -e --env-file
    rules:
      - {id: flask-database, command: db, run: alembic $args, match: flask db upgrade, no_match: flask run}
      - {id: flask-local, command: run|routes, effect: task.run, match: flask run, no_match: flask db upgrade}
      - {id: flask-task, task: {other: $1}, passes: $@, match: flask seed, no_match: flask routes}

  alembic:
    values: -c --config -n --name -x -m
    help: -h
    dry_run: --sql
    rules:
      - {id: alembic-wipe, command: downgrade base, effect: db.wipe, match: alembic downgrade base, no_match: alembic downgrade -1}
      - {id: alembic-migrate, command: upgrade|downgrade|stamp, effect: db.migrate,
         match: alembic upgrade head, no_match: alembic upgrade head --sql}
      - {id: alembic-local, effect: task.run, match: alembic revision --autogenerate, no_match: alembic upgrade head}

  knex|sequelize|sequelize-cli|typeorm|typeorm-ts-node-*|mikro-orm|flyway|liquibase|dbmate|goose|migrate|atlas|sqlx|diesel|sea-orm-cli|sqitch|node-pg-migrate|phinx|aerich:
    values: --env -e -d --dataSource -dir --dir -path --path -database --database --url -u --database-url --config --knexfile --name
    single_dash: true
    help: [-h $#=0|1, $1=help, $#=0]
    dry_run: --dry-run $program=atlas|sqlx|node-pg-migrate|phinx
    targets: {context: --env|-e or $NODE_ENV, host: -database|--database|--url|-u|--database-url=*://* or $DATABASE_URL}
    rules:
      - {id: migration-local,
         when: '$@=/(^|:)(status|info|list|show|log|validate|generate|make|new|add|init|diff|lint|hash|inspect|history|version|currentVersion|prepare|print-schema|dump|pending)$|^create$|^migration:create$|-sql$/',
         unless: [$1=database|db $2=create|drop|reset, '$@=/(?i)^(clean|drop|reset|migrate|update|up|down)$/ $program=flyway|goose|dbmate', $program=dbmate $1=create],
         effect: task.run, match: [knex migrate:make users, flyway info], no_match: knex migrate:latest}
      - {id: migration-wipe, command: '** /(?i)(^|:)(drop(-?all)?|clean|reset|fresh|undo:all|rollback|down)$/', effect: db.wipe,
         when: ['$command=/(?i)(drop|all|clean|reset|fresh)$/', --all|-all],
         match: [sequelize db:drop, flyway clean], no_match: flyway migrate}
      - {id: migration-sql, command: query, code: {sql: $1}, match: typeorm query 'select 1', no_match: typeorm migration:run}
      - {id: migration-seed, when: $@=*seed*, effect: db.write, match: knex seed:run, no_match: knex migrate:latest}
      - {id: migration-run, command: '*', effect: db.migrate,
         match: [knex migrate:latest, sqlx migrate run], no_match: sqlx migrate add users}

  dbt:
    values: -s --select -t --target --exclude --vars --profiles-dir --project-dir
    targets: {context: -t|--target}
    rules:
      - {id: dbt-rebuild, when: -f|--full-refresh, unless: $1=compile, effect: db.wipe, targets: {resource: -s|--select},
         match: dbt run --full-refresh, no_match: dbt run}
      - {id: dbt-run, command: run|build|seed|snapshot|run-operation|clone|retry, effect: db.write, targets: {resource: -s|--select},
         match: dbt build, no_match: dbt compile}
      - {id: dbt-sql, command: show, when: --inline, code: {sql: --inline}, match: dbt show --inline 'select 1', no_match: dbt show -s orders}
      - {id: dbt-local, effect: task.run, match: dbt compile, no_match: dbt run}

  sqlite-utils:
    rules:
      - {id: sqlite-utils-look, command: tables|schema|rows|views|indexes|triggers|dump|search, effect: db.read, targets: {path: $1},
         match: sqlite-utils tables a.db, no_match: sqlite-utils a.db vacuum}
      - {id: sqlite-utils-drop, command: drop-*, effect: db.wipe, targets: {path: $1, resource: $2},
         match: sqlite-utils drop-table a.db t, no_match: sqlite-utils rows a.db t}
      - {id: sqlite-utils-sql, command: [query, '**'], when: $1=*.* $2, code: {sql: $2}, targets: {path: $1},
         match: sqlite-utils a.db 'select 1', no_match: sqlite-utils insert a.db t}
      - {id: sqlite-utils-write, command: '*', effect: db.write, targets: {path: $1},
         match: sqlite-utils insert a.db t, no_match: sqlite-utils schema a.db}

  turso|hasura|pscale|neon|neonctl|influx|etcdctl|rabbitmqctl|rabbitmqadmin|rpk|nats|databricks:
    help: [-h, $1=help|version]
    targets: {context: --org|--project-id|--profile}
    rules:
      - {id: hosted-database-sql, command: db shell, when: [$2, $stdin], code: {sql: $2 or $stdin}, targets: {resource: $1},
         match: turso db shell app 'select 1', no_match: turso db list}
      - {id: hosted-database-secret, command: ['** tokens|password create', connection-string|cs], effect: secret.read,
         targets: {resource: $1}, match: turso db tokens create app, no_match: turso db list}
      - {id: hosted-database-look, when: [$#=1 $1=alarms|report|environment, $1=endpoint $2=health|status], effect: remote.read,
         match: etcdctl endpoint health, no_match: etcdctl del a}
      - {id: hosted-database-other, verbs: $@!=snapshot|resolve|verify|test|select,
         match: turso db destroy app, no_match: turso db tokens create app}

  kafka-*:
    values: --bootstrap-server --command-config --partitions
    targets: {host: --bootstrap-server, resource: --topic|--group}
    rules:
      - {id: kafka-delete, when: [--delete*, --reset-offsets --execute, --offset-json-file], effect: resource.delete,
         match: kafka-topics --delete --topic a, no_match: kafka-topics --list}
      - {id: kafka-look, when: --list|--describe|--from-beginning|--max-messages|--dry-run, unless: --alter|--add|--remove|--execute,
         effect: remote.read,
         match: kafka-topics.sh --list, no_match: kafka-topics --create --topic a}
      - {id: kafka-change, effect: resource.update, match: kafka-topics --create --topic a, no_match: kafka-topics --list}
