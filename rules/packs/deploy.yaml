# yaml-language-server: $schema=../schemas/pack.schema.json
description: Hosting platforms, smaller clouds, and release tools

secret_arguments:
  - {program: heroku, command: 'config:set|config:add', after: '*_*'}
  - {program: fly|flyctl|supabase, command: secrets set, after: '*_*'}

programs:
  vercel|vc:
    values: -t --token -S --scope -e --env -b --build-env --target --environment -A --local-config -m --meta
    chdir: --cwd
    help: [-h, -v, $1=help|whoami]
    rules:
      - {id: vercel-local, command: dev|build|link|init, effect: task.run, match: vercel build --prod, no_match: vercel --prod}
      - {id: vercel-pull, command: [pull, env pull], effect: secret.read, targets: {resource: env, context: --environment}, writes: $1,
         match: vercel env pull, no_match: vercel env ls}
      - {id: vercel-secret, command: env|secrets add|rm|remove|update, effect: secret.write, targets: {resource: $1, context: $2},
         match: vercel env add KEY preview, no_match: vercel env ls}
      - {id: vercel-deploy, command: [deploy|redeploy|promote|rollback, '**'], when: [$command, $#=0, $1=.|./*|dist|out|public],
         effect: deploy.run, targets: {context: --target}, traits: {production: --prod},
         match: [vercel --prod, vercel deploy], no_match: vercel ls}
      - {id: vercel-other, verbs: $@, match: vercel domains rm example.com, no_match: vercel deploy}

  netlify|ntl|netlify-cli:
    values: -s --site -d --dir -a --auth -m --message --context --alias
    help: [-h, $#=0]
    rules:
      - {id: netlify-local, command: dev|build|serve|link|functions:serve|functions:create, effect: task.run,
         match: netlify dev, no_match: netlify deploy}
      - {id: netlify-deploy, command: deploy, effect: deploy.run, targets: {resource: -s|--site},
         traits: {production: -p|--prod|--prod-if-unlocked}, match: netlify deploy --prod, no_match: netlify build}
      - {id: netlify-secret-read, command: env:get|env:list, effect: secret.read, targets: {resource: $1},
         match: netlify env:get KEY, no_match: netlify env:set KEY 1}
      - {id: netlify-secret, command: env:*, effect: secret.write, targets: {resource: $1},
         match: netlify env:set KEY 1, no_match: netlify env:list}
      - {id: netlify-other, verbs: &after-colon '$1=/([^:]{1,99})$/ $2..', match: netlify sites:delete demo, no_match: netlify dev}

  fly|flyctl:
    values: -c --config -r --region -o --org -i --image -t --access-token --strategy --dockerfile
    help: [-h, $1=help|version|doctor, $#=0]
    targets: {context: -a|--app}
    rules:
      - {id: fly-deploy, command: deploy|launch, dry_run: --build-only|--no-deploy, effect: deploy.run, targets: {resource: -a|--app},
         match: fly deploy -a api, no_match: fly status}
      - {id: fly-token, command: [auth token, tokens create], effect: secret.read, targets: {resource: token},
         match: fly auth token, no_match: fly auth whoami}
      - {id: fly-secret, command: secrets set|unset|import, effect: secret.write, targets: {resource: &keys '$@=/^([^=]+)/'},
         match: fly secrets set A=1, no_match: fly secrets list}
      - {id: fly-shell, command: [ssh|console|proxy|sftp, postgres|pg|mpg|redis connect], effect: remote.shell, targets: {host: -a|--app},
         traits: [other-host], code: {shell: -C|--command}, match: fly ssh console -C ls, no_match: fly logs}
      - {id: fly-look, when: [$#=1 $1=releases|dashboard|services|image|apps|regions|volumes|ips|certs|secrets, $1=scale $2=show, $1=platform], effect: remote.read,
         match: fly releases, no_match: fly deploy}
      - {id: fly-other, verbs: $@!=snapshot|resolve|verify|test|select, match: fly volumes destroy vol-1, no_match: fly deploy}

  heroku:
    values: -c --confirm -n --num --team
    help: [-h, $1=help|version, $#=0]
    targets: {context: -a|--app|-r|--remote}
    rules:
      - {id: heroku-secret-read, command: config|config:get|auth:token|pg:credentials:url|redis:credentials, effect: secret.read,
         targets: {resource: $1 or config}, match: heroku config -a api, no_match: heroku ps}
      - {id: heroku-secret, command: config:*|pg:credentials:rotate, effect: secret.write, targets: {resource: *keys},
         match: heroku config:set A=1, no_match: heroku config:get A}
      - {id: heroku-wipe, command: pg:reset|pg:backups:restore|pg:copy|pg:push, effect: db.wipe, targets: {resource: -a|--app},
         match: heroku pg:reset, no_match: heroku pg:info}
      - {id: heroku-sql, command: pg:psql|psql, when: -c|--command, code: {sql: -c|--command},
         match: heroku pg:psql -c 'select 1', no_match: heroku pg:psql}
      - {id: heroku-run, command: run|run:*|ps:exec|pg:psql|psql|redis:cli, effect: remote.shell, targets: {host: -a|--app},
         traits: [other-host], code: {shell: $@}, match: heroku run rails db:migrate -a api, no_match: heroku logs}
      - {id: heroku-deploy, command: container:release|container:push|rollback|releases:rollback|pipelines:promote, effect: deploy.run,
         targets: {resource: -a|--app}, match: heroku rollback, no_match: heroku releases}
      - {id: heroku-access, command: access:add|access:update|members:add|apps:transfer, effect: access.widen, targets: {resource: $1},
         match: heroku access:add sam, no_match: heroku access}
      - {id: heroku-look,
         command: [apps|ps|addons|releases|releases:output|domains|pipelines|access|buildpacks|certs|regions|stack|maintenance|features|teams,
                   local|redis|spaces|orgs|members|drains|labs|keys|plugins, pg|pg:backups|pg:ps|pg:locks|pg:outliers|pg:blocking|pg:diagnose],
         unless: $1=on|off|add|create|set|enable|disable|destroy|remove|delete|clear|restore|rollback|scale|stop|restart|kill|reset|capture,
         effect: remote.read, match: heroku ps, no_match: heroku ps:stop web}
      - {id: heroku-delete, command: 'destroy|*:destroy', effect: resource.delete, targets: {resource: $1 or -a|--app},
         match: heroku apps:destroy -a api, no_match: heroku apps}
      - {id: heroku-other, verbs: *after-colon, match: heroku ps:scale web=2, no_match: heroku ps}

  wrangler:
    values: -c --config --name --project-name --branch --binding --namespace-id --command --file
    help: [-h, -v, $1=whoami|docs, $#=0]
    dry_run: --dry-run
    targets: {context: -e|--env}
    rules:
      - {id: wrangler-sql, command: d1 execute, code: {sql: --command}, script: {sql: --file}, targets: {resource: $1},
         traits: {production: --remote}, match: wrangler d1 execute app --command 'select 1', no_match: wrangler d1 list}
      - {id: wrangler-local, when: [$1=dev|types|init|check, $1=pages $2=dev, --local $1=d1|kv*|r2, $2=migrations $3=create], effect: task.run,
         match: wrangler types, no_match: wrangler deploy}
      - {id: wrangler-migrate, command: d1 migrations apply, effect: db.migrate, targets: {resource: $1}, traits: {production: --remote},
         match: wrangler d1 migrations apply app, no_match: wrangler d1 migrations list app}
      - {id: wrangler-deploy, command: [deploy|publish|rollback, pages|versions|triggers deploy|publish|upload], effect: deploy.run,
         targets: {resource: --name|--project-name}, match: wrangler pages deploy dist, no_match: wrangler deploy --dry-run}
      - {id: wrangler-secret, command: '** secret put|delete|bulk', effect: secret.write, targets: {resource: $1},
         match: wrangler secret put KEY, no_match: wrangler secret list}
      - {id: wrangler-token, command: auth token, effect: secret.read, targets: {resource: token}, match: wrangler auth token, no_match: wrangler whoami}
      - {id: wrangler-restore, command: d1 time-travel restore, effect: db.wipe, targets: {resource: $1}, traits: [production],
         match: wrangler d1 time-travel restore app, no_match: wrangler d1 time-travel info app}
      - {id: wrangler-other, verbs: $@, match: wrangler r2 bucket delete logs, no_match: wrangler dev}

  firebase|firebase-tools:
    values: --only --except --token -m --message
    help: [-h, -V, $1=help, $#=0]
    dry_run: --dry-run $command=deploy
    targets: {context: -P|--project}
    rules:
      - {id: firebase-emulate, command: emulators:exec, code: {shell: $1},
         match: firebase emulators:exec 'npm test', no_match: firebase emulators:start}
      - {id: firebase-local, command: emulators:*|serve|init|use|target*, effect: task.run,
         match: firebase emulators:start, no_match: firebase deploy}
      - {id: firebase-deploy, command: 'deploy|*:deploy|hosting:clone|appdistribution:distribute', effect: deploy.run,
         targets: {resource: --only}, match: firebase deploy --only hosting, no_match: firebase serve}
      - {id: firebase-wipe, command: firestore:delete|firestore:bulkdelete|database:remove|database:set, effect: db.wipe, targets: {resource: $1},
         traits: {everything: --all-collections}, match: firebase firestore:delete users -r, no_match: firebase database:get /users}
      - {id: firebase-secret-read, command: functions:secrets:access|functions:config:get|auth:export|login:ci, effect: secret.read,
         targets: {resource: $1}, match: firebase functions:secrets:access KEY, no_match: firebase functions:list}
      - {id: firebase-secret, command: functions:secrets:set|functions:secrets:destroy, effect: secret.write, targets: {resource: $1},
         match: firebase functions:secrets:set KEY, no_match: firebase use}
      - {id: firebase-other, verbs: *after-colon, match: firebase projects:list, no_match: firebase deploy}

  railway:
    values: -s --service
    help: [-h, $1=help|whoami, $#=0]
    targets: {context: -e|--environment}
    rules:
      - {id: railway-deploy, command: up|deploy|redeploy, effect: deploy.run, targets: {resource: -s|--service},
         match: railway up, no_match: railway logs}
      - {id: railway-run, command: run, run: $1.., match: railway run npm test, no_match: railway up}
      - {id: railway-secret, command: variables|variable|vars, when: [--set, $1=set|delete], effect: secret.write,
         targets: {resource: '--set=/^([^=]+)/ $2..=/^([^=]+)/'}, match: railway variables --set A=1, no_match: railway variables}
      - {id: railway-secret-read, command: variables|variable|vars, effect: secret.read, targets: {resource: variables},
         match: railway variables, no_match: railway status}
      - {id: railway-down, command: down, effect: resource.delete, targets: {resource: -s|--service},
         match: railway down, no_match: railway up}
      - {id: railway-other, verbs: $@, match: railway volume delete, no_match: railway up}

  serverless|sls|sst|kamal|dep|mina|convex|modal|shopify|eas|deployctl|dokku|render|encore|cog|sanity:
    values: --region -r -f --function --platform -p --config -c --message -m
    help: [-h, $1=help|version]
    dry_run: [--dry-run $program=convex|sanity, --plan $program=dep]
    targets: {context: -s|--stage|-d|--destination|--env|--environment|--profile|--channel}
    traits: {production: --prod}
    rules:
      - {id: platform-local, unless: [$1=set|import|push],
         command: [dev|serve|offline|package|print|diff|codegen|types|init|config|details|doctor|typegen, invoke local,
                   theme|app dev|check|build], effect: task.run, match: serverless package, no_match: serverless deploy}
      - {id: platform-secret-read, command: secret|secrets|env list|get|print|pull|load, effect: secret.read, targets: {resource: $1},
         match: sst secret list, no_match: sst secret set A 1}
      - {id: platform-secret, command: secret|secrets|env set|create|remove|delete|push, effect: secret.write, targets: {resource: $1},
         match: sst secret set A 1, no_match: sst secret list}
      - {id: platform-deploy, command: [deploy|redeploy|rollback|setup|submit|update|push, theme|app push|publish|deploy|release],
         unless: $1=list, effect: deploy.run, match: sst deploy --stage qa, no_match: sst dev}
      - {id: platform-other, verbs: $@!=snapshot|resolve|verify|test|select, match: serverless remove, no_match: serverless deploy}

  gh-pages|surge:
    help: $1=list|whoami
    rules: [{id: static-deploy, effect: deploy.run, match: gh-pages -d dist, no_match: gh-pages --help}]

  doctl|hcloud|linode-cli|vultr-cli|scw|oci|ibmcloud|openstack|civo|flarectl|sentry-cli|datadog-ci|twilio|okta|sf|cf:
    values: --context --profile --region --format -o --output --org --project
    help: [-h, $1=help|version, $#=0]
    targets: {context: --context|--profile|--project}
    rules:
      - {id: cloud-secret, command: ['** databases|db connection|conn', '** kubeconfig show|view', '** auth token', '** oauth-tokens|oauth-token', '** token issue',
                                     '** org:display|force:org:display', org display, env|service-key],
         effect: secret.read, targets: {resource: $1}, match: doctl databases connection 1, no_match: doctl databases list}
      - {id: cloud-delete, command: '** delete|destroy|terminate|rm|remove|purge', effect: resource.delete,
         targets: {resource: $@ or --*-id}, match: doctl compute snapshot delete 1, no_match: hcloud server list}
      - {id: cloud-look, when: $#=1 $1=apps|services|routes|spaces|orgs|marketplace|regions|target|api, unless: -o|-s|-g|-r|-c, effect: remote.read,
         match: cf apps, no_match: cf delete api}
      - {id: cloud-other, verbs: $@!=snapshot|resolve|verify|test|select, match: hcloud server list, no_match: hcloud version}

  stripe:
    help: [-h, $1=help|version]
    traits: {production: --live}
    rules:
      - {id: stripe-key, when: [$1=config, --print-secret], effect: secret.read, targets: {resource: config},
         match: stripe config --list, no_match: stripe listen}
      - {id: stripe-listen, command: listen, effect: task.run, match: stripe listen, no_match: stripe trigger a}
      - {id: stripe-other, verbs: $@, match: stripe refunds create --live, no_match: stripe listen}

  changeset|@changesets/cli|vsce|@vscode/vsce|ovsx|jsr|web-ext:
    help: -h
    dry_run: --dry-run $program=jsr
    rules:
      - {id: release-publish, command: publish|sign, effect: package.publish, match: changeset publish, no_match: changeset version}
      - {id: release-unpublish, command: unpublish|delete-publisher, effect: resource.delete, targets: {resource: $1},
         match: vsce unpublish a.b, no_match: vsce package}
      - {id: release-prepare, effect: task.run, match: vsce package, no_match: vsce publish}

  semantic-release|release-it|np|release-please|bumpp|release-plz:
    help: [-h, -V]
    dry_run: [-d $program=semantic-release|release-it, --dry-run $program!=bumpp|np, --noop $program=semantic-release, --preview $program=np,
              --changelog|--release-version $program=release-it]
    rules: [{id: release-tool, effect: package.publish, match: release-it minor, no_match: semantic-release --dry-run}]

  standard-version|commit-and-tag-version|bump2version|bumpversion|bump-my-version|cz|towncrier:
    dry_run: --dry-run
    rules: [{id: release-bump, effect: task.run, match: bump2version patch, no_match: cz bump --dry-run}]
