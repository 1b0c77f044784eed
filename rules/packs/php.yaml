# yaml-language-server: $schema=../schemas/pack.schema.json
description: PHP's Composer, Laravel, Symfony and WordPress tools

programs:
  composer|composer.phar:
    values: >-
      --prefer-install --ignore-platform-req --audit-format --apcu-autoloader-prefix --with --stability -s --repository -f --format
      --timeout
    subcommands: >-
      about archive audit browse bump check-platform-reqs clear-cache completion config create-project depends diagnose dump-autoload exec
      fund global help init install licenses list outdated prohibits reinstall remove require run-script search self-update show status
      suggests update validate i=install r=require u=update upgrade=update rm=remove uninstall=remove cc=clear-cache clearcache=clear-cache
      dumpautoload=dump-autoload selfupdate=self-update run=run-script info=show home=browse why=depends why-not=prohibits
    chdir: -d|--working-dir
    help: [-h, -V, $1=help|list, $#=0]
    dry_run: --dry-run $command=install|require|update|remove|bump|dump-autoload
    rules:
      - {id: composer-look,
         command: about|browse|show|outdated|depends|prohibits|validate|audit|licenses|search|status|diagnose|check-platform-reqs|fund|suggests,
         effect: info.read, match: composer show, no_match: composer install}
      - {id: composer-install, command: install|dump-autoload|archive|reinstall|clear-cache|init|bump, effect: package.install,
         match: composer install, no_match: composer require a/b}
      - {id: composer-add, command: require, effect: package.add, targets: {package: '$@=/^([^:]+)/'},
         match: composer require a/b, no_match: composer install}
      - {id: composer-update, command: update|remove, effect: package.update, targets: {package: $@},
         traits: {uninstalls: $command=remove}, match: composer update, no_match: composer install}
      - {id: composer-global-look, command: global show|info|outdated|audit|why|licenses, effect: info.read,
         match: composer global show, no_match: composer global update}
      - {id: composer-token, command: config, when: ['$1=/oauth|token|http-basic|bearer/ $#=1', -l|--list -g|--global], effect: secret.read,
         targets: {resource: $1}, match: composer config github-oauth.example.com, no_match: composer config vendor-dir}
      - {id: composer-config, command: config, unless: -g|--global $2, effect: task.run, match: composer config a b, no_match: composer config -g a b}
      - {id: composer-global, command: global|self-update, effect: software.install, targets: {package: $2..},
         match: composer global require a/b, no_match: composer require a/b}
      - {id: composer-create, command: create-project, effect: code.fetch, targets: {package: $1},
         match: composer create-project a/b, no_match: composer init}
      - {id: composer-setting, command: config, when: -g|--global $2, effect: setting.change, targets: {resource: $1},
         match: composer config -g a b, no_match: composer config a b}
      - {id: composer-exec, command: exec, run: $1.., match: composer exec phpunit, no_match: composer test}
      - {id: composer-run, command: run-script, task: {composer: $1}, match: composer run test, no_match: composer test}
      - {id: composer-script, task: {composer: $1}, bare_task: true, match: composer test, no_match: composer install}

  php:
    ordered: true
    values: -d -c -t -r -S
    rules:
      - {id: php-framework, when: $1=artisan|*/artisan|bin/console|*/bin/console|vendor/bin/*|*composer.phar, run: $1..,
         match: php artisan migrate, no_match: php -l a.php}
      - {id: php-look, when: -l|--syntax-check|-v|-m|--modules|-i|--info|--ini|--r?|--rfunction|--rclass, effect: info.read,
         match: php -l a.php, no_match: php a.php}
      - {id: php-code, when: [-r|--run|-a, $stdin $#=0], effect: unknown, match: php -r 'echo 1;', no_match: php a.php}
      - {id: php-serve, when: -S, effect: task.run, match: 'php -S localhost:8000', no_match: php a.php}
      - {id: php-script, when: $1=*.php $2, effect: task.run, traits: [guess], task: {other: '$1=/(\w+)\.php$/'}, passes: $2..,
         match: php tool.php list, no_match: php -l a.php}

  sail:
    rules:
      - {id: sail-run, command: artisan|composer|php|npm|yarn|npx|mysql|psql, run: $command $1..,
         match: sail artisan migrate, no_match: sail up}
      - {id: sail-test, command: test|pest|phpunit|pint, effect: test.run, match: sail test, no_match: sail up}
      - {id: sail-compose, run: docker-compose $args, match: sail down -v, no_match: sail test}

  artisan:
    values: --database --class --filter --path --execute
    subcommands: >-
      migrate migrate:fresh migrate:refresh migrate:reset migrate:rollback migrate:install migrate:status db:wipe db:seed db:show db:table
      db:monitor db model:prune model:show queue:flush queue:clear queue:failed queue:forget queue:work key:generate tinker test down dusk
    help: [-h, -V, $1=help|list, $#=0]
    dry_run: --pretend $command=migrate|migrate:rollback|migrate:reset|model:prune
    targets: {context: --env or $APP_ENV}
    rules:
      - {id: artisan-test-database, command: migrate*|db:wipe|db:seed, when: --env=testing, unless: --database, effect: db.migrate,
         also: [{when: $command=migrate:fresh|migrate:refresh|migrate:reset|db:wipe, effect: db.wipe}],
         match: artisan migrate --env=testing, no_match: artisan migrate}
      - {id: artisan-wipe, command: migrate:fresh|migrate:refresh|migrate:reset|db:wipe|model:prune|queue:flush|queue:clear|queue:forget|queue:prune-*|horizon:clear,
         effect: db.wipe, targets: {resource: --database}, match: artisan migrate:fresh --seed, no_match: artisan migrate}
      - {id: artisan-look, command: 'about|env|*:list|*:status|*:show|db:table|db:monitor|queue:failed', effect: info.read,
         match: artisan route:list, no_match: artisan migrate}
      - {id: artisan-migrate, command: migrate|migrate:*, effect: db.migrate, targets: {resource: --database},
         match: artisan migrate, no_match: artisan migrate:status}
      - {id: artisan-tinker-wipe, command: tinker, when: '--execute=/(truncate|delete|forceDelete|drop\w{0,20})\(/', effect: db.wipe,
         match: "artisan tinker --execute 'User::truncate()'", no_match: artisan tinker}
      - {id: artisan-data, command: db:seed|db|tinker, effect: db.write, match: artisan db:seed, no_match: artisan db:show}
      - {id: artisan-down, command: down, effect: service.control, match: artisan down, no_match: artisan serve}
      - {id: artisan-secret, command: env:decrypt, effect: secret.read, targets: {resource: env}, match: artisan env:decrypt, no_match: artisan env}
      - {id: artisan-key, command: key:generate|passport:keys, effect: file.write, targets: {path: .env},
         match: artisan key:generate, no_match: artisan serve}
      - {id: artisan-test, command: test|dusk, effect: test.run, targets: {resource: $@}, match: artisan test, no_match: artisan serve}
      - {id: artisan-task,
         command: 'make:*|serve|optimize*|*:cache|*:clear|vendor:publish|storage:link|queue:work|ide-helper:*|package:discover|schema:dump',
         effect: task.run, match: artisan make:model User, no_match: artisan migrate}
      - {id: artisan-other, task: {other: $1}, match: artisan reports:send, no_match: artisan serve}

  console|symfony:
    subcommands: >-
      doctrine:database:drop doctrine:database:create doctrine:schema:drop doctrine:schema:create doctrine:schema:update
      doctrine:schema:validate doctrine:fixtures:load doctrine:migrations:migrate doctrine:migrations:execute doctrine:migrations:status
      doctrine:migrations:diff cache:clear
    targets: {context: -e|--env or $APP_ENV}
    dry_run: [--dry-run $command=doctrine:migrations:*]
    rules:
      - {id: symfony-show-sql, when: --dump-sql, unless: -f|--force, effect: info.read,
         match: console doctrine:schema:update --dump-sql, no_match: console doctrine:schema:update --dump-sql --force}
      - {id: symfony-sql, command: '** dbal:run-sql|doctrine:query:sql', code: {sql: $1},
         match: console dbal:run-sql 'select 1', no_match: console cache:clear}
      - {id: symfony-wipe, command: '** doctrine:*:drop|d:d:d|doctrine:fixtures:load|d:f:l', unless: --append, effect: db.wipe,
         match: console doctrine:database:drop --force, no_match: console doctrine:migrations:migrate}
      - {id: symfony-migrate,
         command: '** doctrine:*:migrate|doctrine:*:execute|doctrine:*:update|doctrine:*:create|doctrine:fixtures:load|d:m:m',
         effect: db.migrate, match: symfony console doctrine:migrations:migrate, no_match: console doctrine:migrations:status}
      - {id: symfony-task,
         command: '** debug:*|lint:*|make:*|cache:*|assets:*|doctrine:*:status|doctrine:*:diff|doctrine:*:validate|server:*|serve',
         effect: task.run, match: console cache:clear, no_match: console doctrine:schema:drop}

  wp:
    values: --path --url --user --format
    dry_run: [--dry-run $command=search-replace, --dry-run $1=plugin|theme|language $@=update]
    help: [$1=help, --info]
    rules:
      - {id: wordpress-wipe, command: [db reset|drop|clean|import, site empty], effect: db.wipe,
         match: wp db reset --yes, no_match: wp db check}
      - {id: wordpress-query, command: db query, code: {sql: $1 or $stdin}, match: wp db query 'select 1', no_match: wp db check}
      - {id: wordpress-replace, command: search-replace, effect: db.write,
         match: wp search-replace a b, no_match: wp search-replace a b --dry-run}
      - {id: wordpress-code, command: eval|eval-file|shell, effect: unknown, match: wp eval 'echo 1;', no_match: wp db check}
      - {id: wordpress-secret, command: config get|list, unless: '$1!=/(?i)pass|key|salt|secret/', effect: secret.read, targets: {resource: $1},
         match: wp config get DB_PASSWORD, no_match: wp config get DB_NAME}
      - {id: wordpress-other, verbs: $@, match: wp plugin list, no_match: wp db reset}

  drush:
    rules:
      - {id: drupal-wipe, command: sql:drop|sql-drop|sql:sync|sql-sync|sql:create|site:install|si|sql:sanitize, effect: db.wipe,
         match: drush sql:drop, no_match: drush cr}
      - {id: drupal-sql, command: sql:query|sqlq, code: {sql: $1}, match: drush sqlq 'select 1', no_match: drush sql:drop}
      - {id: drupal-migrate, command: updatedb|updb|config:import|cim|deploy, effect: db.migrate, match: drush updb, no_match: drush status}
      - {id: drupal-local, command: status|st|cr|cache:rebuild|cex|config:export|pml|pm:list|ws|watchdog:show, effect: task.run,
         match: drush cr, no_match: drush updb}

  phpunit|pest|paratest|behat|codecept|phpspec|infection:
    values: --filter -c --configuration --testsuite --group
    rules: [{id: php-test, effect: test.run, targets: {resource: $@}, match: vendor/bin/phpunit --filter A, no_match: phpunit --help}]

  phpstan|psalm|phpcs|phpcbf|php-cs-fixer|pint|rector|phpmd|parallel-lint:
    rules: [{id: php-tool, effect: task.run, match: vendor/bin/phpstan analyse, no_match: phpstan --help}]
