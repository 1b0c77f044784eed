# yaml-language-server: $schema=../schemas/pack.schema.json
description: Ruby's gems, Bundler, Rake and Rails

programs:
  bundle|bundler:
    values: >-
      --group -g --path --jobs -j --without --with --source --git --gemfile --retry --trust-policy --target-rbconfig --require --branch
      --ref --github --glob --version
    subcommands: >-
      add binstubs cache check clean config console doctor env exec fund gem help info init install issue licenses list lock open outdated
      platform plugin pristine remove show update version e=exec ex=exec exe=exec i=install ls=list package=cache pack=cache
    help: [-h, -v $#=0, $1=help|version]
    rules:
      - {id: bundle-exec, command: exec, run: $1.., match: bundle exec rspec -f d, no_match: bundle install}
      - {id: bundle-look, command: [list|show|info|outdated|check|platform|doctor|env|audit|licenses, config get|list], effect: info.read,
         match: bundle outdated, no_match: bundle update}
      - {id: bundle-add, command: add, values: -v, effect: package.add, targets: {package: $@},
         match: bundle add puma, no_match: bundle install}
      - {id: bundle-update, command: update|remove, effect: package.update, targets: {package: $@},
         traits: {uninstalls: $command=remove}, match: bundle update puma, no_match: bundle add puma}
      - {id: bundle-setting, command: config, when: $2, unless: --local, effect: setting.change,
         match: bundle config set --global jobs 4, no_match: bundle config set --local path vendor}
      - {id: bundle-clean-machine, command: clean, when: --force, dry_run: --dry-run, effect: software.remove,
         match: bundle clean --force, no_match: bundle clean}
      - {id: bundle-plugin, command: plugin install, effect: software.install, targets: {package: $@},
         match: bundle plugin install a, no_match: bundle install}
      - {id: bundle-install, effect: package.install, match: [bundle, bundle install], no_match: bundle add puma}

  gem:
    values: >-
      -v --source -s -i --install-dir --host -k --key --version --platform -n --bindir -P --trust-policy --otp --build-root --config-file -C
    subcommands: >-
      build cert check cleanup contents dependency environment exec fetch generate_index help info install list lock mirror open outdated
      owner pristine push query rdoc rebuild search server signin signout sources specification stale uninstall unpack update which yank
      i=install login=signin logout=signout
    help: [-h, $1=help, $#=0]
    rules:
      - {id: gem-look, command: list|search|info|which|contents|env*|dependency|outdated|specification|query|check, effect: info.read,
         match: gem list, no_match: gem install puma}
      - {id: gem-install, command: install|update|pristine, dry_run: --explain, effect: software.install, targets: {package: $@},
         match: gem install puma, no_match: gem list}
      - {id: gem-remove, command: uninstall|cleanup, dry_run: -n|-d|--dry-run|--dryrun $command=cleanup, switches: -n,
         effect: software.remove, targets: {package: $@},
         match: gem uninstall puma, no_match: gem list}
      - {id: gem-push, command: push, effect: package.publish, targets: {resource: $1}, match: gem push a.gem, no_match: gem build}
      - {id: gem-yank, command: yank, effect: resource.delete, targets: {resource: $1},
         match: gem yank demo -v 1.0.0, no_match: gem push a.gem}
      - {id: gem-owner, command: owner, when: -a|--add|-r|--remove, effect: access.widen, targets: {resource: $@},
         match: gem owner demo --add sam, no_match: gem owner demo}
      - {id: gem-setting, command: signin|signout|sources, when: [$command!=sources, -a|--add|-r|--remove|--append|--prepend],
         effect: setting.change, match: gem signout, no_match: gem sources}
      - {id: gem-exec, command: exec, run: $1.., match: gem exec rake, no_match: gem list}
      - {id: gem-build, command: build|fetch|unpack|owner|sources|stale, effect: task.run, match: gem build a.gemspec, no_match: gem push a.gem}

  rails|rake:
    help: [-h, -T|--tasks, -D|--describe, -P|--prereqs, -W|--where, -v $#=0]
    dry_run: -n|--dry-run $program=rake
    targets: {context: '-e|--environment or $RAILS_ENV or $@=/^RAILS_ENV=(.+)/'}
    rules:
      - {id: rails-test-database, when: [$RAILS_ENV=test $@=db:*, $@=RAILS_ENV=test $@=db:*, $1=db:test:* $#=1], unless: $@=*:all,
         effect: task.run, match: RAILS_ENV=test rails db:reset, no_match: rails db:reset}
      - {id: rails-wipe,
         command: '** db:drop*|db:reset*|db:purge*|db:setup*|db:schema:load*|db:structure:load|db:truncate_all|db:seed:replant|db:migrate:reset|db:fixtures:load',
         effect: db.wipe, match: rails db:drop db:create, no_match: rails db:migrate}
      - {id: rails-look, command: routes|about|stats|notes|middleware|db:version|db:migrate:status*|zeitwerk:check, unless: '$@=*:*',
         effect: info.read,
         match: rails routes, no_match: rails db:migrate}
      - {id: rails-migrate, command: '** db:migrate*|db:rollback*|db:forward|db:prepare|db:create*', effect: db.migrate,
         match: rails db:migrate, no_match: rails db:migrate:status}
      - {id: rails-seed, command: '** db:seed', effect: db.write, match: rails db:seed, no_match: rails db:seed:replant}
      - {id: rails-credentials, command: credentials:show|credentials:fetch|credentials:edit|encrypted:show, effect: secret.read,
         targets: {resource: credentials}, match: rails credentials:show, no_match: rails routes}
      - {id: rails-runner-wipe, command: runner|r, when: '$1=/\b(delete_all|destroy_all|truncate|drop_table)\b/', effect: db.wipe,
         match: rails runner User.delete_all, no_match: rails runner 'p User.count'}
      - {id: rails-runner, command: runner|r, when: $1!=*.rb, code: {ruby: $1},
         also: [{when: '$1=/\.(destroy(_by)?|delete(_by)?|update(_all|_columns?|_attribute)?|save|create|insert(_all)?|upsert(_all)?|execute)\b/', effect: db.write}],
         match: rails runner 'p User.count', no_match: rails runner a.rb}
      - {id: rails-console, command: console|c|dbconsole|db, effect: db.write, traits: [interactive],
         match: rails console, no_match: rails server}
      - {id: rails-test, command: test|t|spec|test:*|spec:*, effect: test.run, targets: {resource: $@},
         match: rails test, no_match: rails server}
      - {id: rails-task, when: [$#=0, $1=generate|g|destroy|d|server|s|new|runner|r|assets:*|tmp:*|log:clear|db:schema:dump],
         effect: task.run, match: rails g model User, no_match: rake release}
      - {id: rake-task, task: {other: $@!=*=*}, match: rake release, no_match: rake test}

  rspec|cucumber|minitest|parallel_rspec:
    values: -e --example -t --tag -f --format --seed -r --require
    rules: [{id: ruby-test, effect: test.run, targets: {resource: $@}, match: rspec spec/a_spec.rb, no_match: rspec --help}]

  rubocop|standardrb|brakeman|reek|srb|steep|tapioca|erb_lint|erblint|yard|jekyll|puma|rackup|sidekiq|bundler-audit|bundle-audit|spring:
    rules: [{id: ruby-tool, effect: task.run, match: rubocop -a, no_match: rubocop --help}]
