# yaml-language-server: $schema=../schemas/pack.schema.json
description: JavaScript's package managers, runners, linters, test and build tools

secret_arguments:
  - {program: npm|pnpm|yarn, command: set, after: '*_authToken|*_auth|*_password|npmAuthToken'}

programs:
  npm|pnpm|yarn|yarnpkg|bun|cnpm:
    values: >-
      --workspace -F --filter --registry --tag --access --otp --loglevel --cache --userconfig --omit --include --reporter --scope --location
      --depth --preid --package --env-file --config --workspace-concurrency --save-prefix --preload --backend --cpu --os --libc
      --network-concurrency --network-timeout --mutex --modules-folder --cache-folder --global-folder --link-folder --use-yarnrc --cache-dir
      --store-dir --virtual-store-dir --modules-dir --lockfile-dir --global-dir --package-import-method --child-concurrency --node-linker
      --hoist-pattern --public-hoist-pattern --filter-prod --resume-from --test-pattern --changed-files-ignore-pattern --publish-branch
      --audit-level --allow-build --save-catalog-name --pack-destination --fetch-* --proxy --https-proxy --ca --cafile --mode --new-version
      --message --linker --concurrent-scripts --minimum-release-age --auth-type --gzip-level --elide-lines --shell
      --trust-policy --trust-policy-* --preferred-cache-folder --severity --fields --strategy --require
    switches: >-
      -D -P -O -E -S -g -r -s -y -f --save* --dev --peer --optional --exact --global --silent --recursive --force --frozen-lockfile
      --if-present --bun --watch --parallel
    chdir: --prefix|-C|--dir|--cwd
    help: [-h $#=0|1, $1=help, -v $#=0]
    loads: --env-file
    rules:
      - {id: js-token, command: [config|c get, get], when: '$1=/(?i)_auth|password|token/', effect: secret.read, targets: {resource: $1},
         match: npm config get _authToken, no_match: npm config get registry}
      - id: js-look
        command:
          - help|ls|list|ll|la|why|explain|outdated|root|prefix|bin|fund|query|sbom|licenses|doctor|completion|help-search|find-dupes|versions|get|diff
          - view|v|info|show|search|s|se|find|ping|whoami|stars|repo|bugs|issues|home|docs|cat-file|cat-index|find-hash|ignored-builds
          - stage|trust list|ls|view
          - dist-tag l|sl
          - config|c|pkg|profile|cache|store|owner|author|access|team|org|token|dist-tag|dist-tags|tag|global|workspaces|plugin ls*|list*|get|dir|path|status|info|verify|bin
          - pm ls|bin|whoami|view|why|hash*|untrusted|default-trusted|scan
          - npm info|whoami|audit
          - npm tag|stage list
          - env list|ls
          - plugin runtime|check
        effect: info.read
        match: [npm ls --depth 0, npm view left-pad version, bun pm ls]
        no_match: npm owner add sam
      - {id: js-look-bare, when: [$1=audit $2!=fix, $1=audit|version|run|run-script|config|dist-tag|token $#=1, $1=star --list, $1=pm $2=cache $#=2],
         unless: --fix|--major|--minor|--patch|--new-version, effect: info.read, match: [npm audit, npm run], no_match: npm audit fix}

      # The registry
      # Yarn 1 has no dry run, and ignores the option.
      - {id: js-publish, command: [publish, npm publish], dry_run: &honoured [--dry-run $program!=yarn*, -n|--dry-run $command=npm],
         effect: package.publish, traits: {everything: -r|--recursive|--workspaces|--ws},
         match: [npm pub --access public, yarn publish --dry-run], no_match: npm publish --dry-run}
      - {id: js-unpublish, command: unpublish|deprecate, dry_run: --dry-run $program=npm $command=unpublish,
         effect: resource.delete, targets: {resource: $1},
         match: npm unpublish demo@1.0.0, no_match: npm view demo}
      - {id: js-dist-tag, command: [dist-tag|dist-tags|tag add|a|set|s|rm|r|del|d|remove, npm tag add|remove, npm stage approve|reject], effect: package.publish,
         targets: {package: $1}, match: npm dist-tag add demo@1.0.0 latest, no_match: npm dist-tag ls}
      - {id: js-access, command: owner|author|access|team|org *, effect: access.widen,
         targets: {resource: $@}, match: npm owner add sam demo, no_match: npm owner ls demo}
      - {id: js-token-change, command: token create|revoke|rm|remove|delete, effect: secret.write, targets: {resource: $1},
         match: npm token create, no_match: npm token list}
      - {id: js-setting, command: [config|c|profile set|delete|del|rm|unset|edit|fix, login|logout|adduser|set|setup, npm login|logout],
         unless: $program=yarn* $command=set $1=resolution,
         effect: setting.change, targets: {resource: '$1=/^([^=]+)/'}, match: npm config set fund false, no_match: npm config get fund}

      # Dependencies
      - {id: js-global-remove, command: uninstall|uni|un|remove|rm|r|unlink, when: &global [-g|--global, -L|--location=global],
         effect: software.remove, targets: {package: $@}, match: npm rm -g serve, no_match: npm rm serve}
      - {id: js-global-install, command: install|i|add|a|install-test|update|up|upgrade|link, when: *global, dry_run: *honoured,
         effect: software.install, targets: {package: $@}, match: npm i -g serve, no_match: npm i serve}
      - {id: js-yarn-global, command: [global add|upgrade*, self-update, env use|add], effect: software.install, targets: {package: $@},
         match: yarn global add serve, no_match: yarn global list}
      - {id: js-yarn-global-remove, command: [global remove, env remove|rm], effect: software.remove, targets: {package: $@},
         match: yarn global remove serve, no_match: yarn remove serve}
      - {id: js-add, command: install|i|add|a|install-test|it, when: '$@=/^(?!\.|packages\/|apps\/)/', dry_run: *honoured,
         effect: package.add,
         targets: {package: '$@=/^((?!\.|packages\/|apps\/).+)/'}, match: [npm i -D vitest, pnpm add -w zod], no_match: npm install}
      - {id: js-install,
         command: [install|i|ci|it|install-test|install-ci-test|rebuild|rb|dedupe|ddp|prune|fetch|import|shrinkwrap, workspaces focus],
         effect: package.install, match: [npm ci, pnpm install --frozen-lockfile], no_match: npm install zod}
      - {id: js-yarn-install, when: $#=0, unless: -e|--eval|-p|--print|$stdin, effect: package.install,
         match: yarn --immutable, no_match: yarn build}
      - {id: js-update,
         command: [uninstall|uni|un|remove|rm|r|update|up|upgrade|upgrade-interactive|upgradeInteractive|link|ln|unlink|unplug|patch|patch-*|add, audit fix, audit,
                   set resolution],
         effect: package.update, targets: {package: $@}, traits: {uninstalls: $command=uninstall|remove},
         match: [npm rm zod, npm audit fix], no_match: npm ls}
      - {id: js-housekeeping,
         command: [pack|init|version|approve-builds|*-scripts, pkg set|delete|fix, cache add|clean|clear|rm|delete|npx, store add|prune,
                   autoclean|constraints, plugin remove, pm cache|pack|trust|version|pkg|migrate], unless: $command=init $1, effect: task.run,
         match: [npm pack, npm version patch], no_match: npm init vite}

      # Running
      - {id: js-create, command: [create|init, plugin import], effect: code.fetch, targets: {package: $1}, match: npm create vite, no_match: npm init -y}
      - {id: js-download, command: dlx, values: -p, effect: code.fetch, targets: {package: $1},
         when: &downloaded ['$1=/^(https?:|git[+:]|github:|gist:|create-|@[\w-]+.create\b)/'], match: pnpm dlx create-vite, no_match: pnpm dlx tsc}
      - {id: js-deploy-folder, command: deploy, when: $program=pnpm -F|--filter $#=1, effect: task.run,
         also: [{effect: file.write, targets: {path: $1}, traits: [folder]}], match: pnpm -F web deploy out, no_match: pnpm -F web deploy}
      - {id: js-exec-text, command: exec|dlx, when: [-c|--shell-mode $1, '$1=/\s/'], code: {shell: $1..},
         match: [pnpm -c exec ls, yarn exec 'ls -l'], no_match: pnpm exec tsc -c}
      - {id: js-recursive, command: recursive|multi|m, when: $program=pnpm $1, run: pnpm -r $args,
         match: pnpm recursive publish, no_match: pnpm -r publish}
      - {id: js-node, command: node, when: $program=yarn*, run: node $1.., match: yarn node a.js, no_match: yarn nodemon}
      - {id: js-exec, command: exec|x|dlx, values: -p, when: $1, run: $1.., match: pnpm exec tsc --noEmit, no_match: pnpm run tsc}
      - {id: js-workspace, command: workspace *, run: yarn $1.., match: yarn workspace web build, no_match: yarn build}
      - {id: js-workspaces, command: workspaces foreach|run, values: -j --jobs --from --exclude, run: yarn $1..,
         match: yarn workspaces foreach -A run build, no_match: yarn workspaces list}
      - {id: js-eval, when: [-e|--eval $#=0, -p|--print $#=0, $stdin $#=0], code: {javascript: -e|--eval|-p|--print or $stdin},
         match: bun -e 'console.log(1)', no_match: bun test}
      - {id: js-file, command: [run, '**'], when: &file '$1=/\.[cm]?[jt]sx?$/', script: {javascript: $1..},
         match: bun run tools/gen.ts, no_match: bun run gen}
      - id: js-binary
        command: [run, '**']
        when: >-
          $1=tsc|tsgo|tsx|ts-node|node|biome|eslint|prettier|oxlint|jest|vitest|mocha|playwright|cypress|vite|next|nuxt|astro|turbo|nx|lerna|changeset|prisma|drizzle-kit|knex|sequelize|typeorm|supabase|wrangler|vercel|netlify|firebase|cdk|sst|serverless|sls|rimraf|shx|dotenv|cross-env|vsce|eas|expo|convex
        run: $1..
        match: [pnpm prisma migrate reset, yarn run tsc]
        no_match: pnpm build
      - {id: js-test, command: test|t|tst, effect: test.run, targets: {resource: $@}, task: {npm: test},
         match: npm test, no_match: npm run build}
      - {id: js-run, command: run|run-script, help: false, task: {npm: $1}, match: npm run build -- --watch, no_match: npm run}
      - {id: js-script, help: false, task: {npm: $1}, bare_task: true, match: [pnpm lint, npm start], no_match: pnpm install}

  # npm takes any unique start of a name, and gives no value to an option that it does not know. Only here does -w take one.
  npm|cnpm:
    values: >-
      -w -L -m -c --call --_auth --allow-directory --allow-file --allow-git --allow-remote --allow-scripts --also --before --enjoy-by
      --cache-max --cache-min --cert --cidr --diff --diff-*-prefix --diff-unified --editor --expect-result-count --expires --git
      --globalconfig --heading --init-author-* --init-license --init-module --init-type --init-version --install-strategy --key
      --local-address --lockfile-version --logs-dir --logs-max --maxsockets --min-release-age* --name --node-gyp --node-options --noproxy
      --only --orgs --orgs-permission --packages --packages-and-scopes-permission --password --provenance-file --reg --replace-registry-host
      --sbom-* --scopes --script-shell --search* --tag-version-prefix --token-description --umask --user-agent --viewer --which
    subcommands: >-
      access adduser approve-scripts audit bugs cache ci completion config dedupe deny-scripts deprecate diff dist-tag docs doctor edit exec
      explain explore find-dupes fund get help help-search hook init install install-ci-test install-scripts install-test link ll login
      logout ls org outdated owner pack ping pkg prefix profile prune publish query rebuild repo restart root run sbom search set shrinkwrap
      stage star stars start stop team test token trust undeprecate uninstall unpublish unstar update version view whoami author=owner
      home=docs issues=bugs info=view show=view find=search add=install unlink=uninstall remove=uninstall rm=uninstall r=uninstall
      un=uninstall rb=rebuild list=ls ln=link create=init i=install it=install-test cit=install-ci-test u=update up=update c=config s=search
      se=search tst=test t=test ddp=dedupe v=view run-script=run clean-install=ci clean-install-test=install-ci-test x=exec why=explain
      la=ll verison=version ic=ci innit=init in=install ins=install inst=install insta=install instal=install isnt=install isnta=install
      isntal=install isntall=install install-clean=ci isntall-clean=ci hlep=help dist-tags=dist-tag upgrade=update udpate=update rum=run
      sit=install-ci-test urn=run ogr=org add-user=adduser
    switches: -*
    rules:
      - {id: js-exec-shell, command: exec, when: -c|--call, unless: $1, code: {shell: -c|--call},
         match: npm exec -c 'tsc -b', no_match: npm exec tsc}
      - {id: npm-explore, command: explore *, code: {shell: $1..}, effect: task.run, match: npm explore demo -- ls, no_match: npm explain demo}
      - {id: npm-trust, command: trust *, unless: $command=list|ls, effect: access.widen, targets: {resource: $1},
         match: npm trust github demo, no_match: npm trust list}
      - {id: npm-stage, command: stage *, unless: $command=list|ls|view|download, effect: package.publish, targets: {resource: $1},
         match: npm stage approve 1, no_match: npm stage list}
      - {id: npm-service, command: stop|restart, task: {npm: $command}, match: npm restart, no_match: npm start}
      - {id: npm-account, command: [star|unstar|undeprecate, hook add|rm|update, profile *2fa|*tfa], unless: --list,
         effect: resource.update, targets: {resource: $1},
         match: npm hook rm a, no_match: npm stars}

  bun:
    rules:
      - {id: bun-upgrade, command: upgrade, effect: software.install, targets: {package: bun}, match: bun upgrade, no_match: bun update}
      - {id: bun-feedback, command: feedback, effect: message.send, targets: {resource: bun}, reads: $@,
         match: bun feedback notes.txt, no_match: bun test}

  npx|pnpx|bunx:
    values: >-
      -p --package --registry --cache --prefix -w --workspace --call --loglevel --userconfig --node-options --shell --script-shell
    switches: -y --yes --no -q --quiet --bun --silent --offline --prefer-offline
    help: false
    rules:
      - {id: npx-shell, when: -c|--call $#=0, code: {shell: -c|--call}, match: npx -c 'eslint .', no_match: npx eslint -c a.js}
      - {id: npx-remote, when: *downloaded, effect: code.fetch,
         targets: {package: $1}, match: npx create-vite demo, no_match: npx vite}
      - {id: npx-run, when: $1, run: $1.., match: npx -y prettier@3 --check ., no_match: npx --version}
      - {id: npx-look, effect: info.read, match: npx --version, no_match: npx tsc}

  deno:
    values: >-
      -c --config --import-map --filter --location -L --log-level --cert --seed --ext --target -o --output --token --set-version --name -n
      --root --os --arch
    switches: -*
    help: [-h, -V, $1=help]
    rules:
      - {id: deno-look, command: info|doc|types|outdated|completions, unless: -u|--update, effect: info.read, match: deno info, no_match: deno run a.ts}
      - {id: deno-test, command: test|bench, effect: test.run, targets: {resource: $@}, match: deno test -A, no_match: deno lint}
      - {id: deno-task, command: task, task: {deno: $1}, match: deno task dev, no_match: deno run dev.ts}
      - {id: deno-eval, command: eval, code: {javascript: $1}, match: deno eval 'console.log(1)', no_match: deno run a.ts}
      - {id: deno-global, when: [$1=install|i -g|--global, $1=upgrade], effect: software.install, targets: {package: $2..},
         match: deno upgrade, no_match: deno install}
      - {id: deno-uninstall, command: uninstall, when: -g|--global, effect: software.remove, targets: {package: $@},
         match: deno uninstall -g serve, no_match: deno remove zod}
      - {id: deno-add, command: add|install|i, when: $1, unless: -e|--entrypoint, effect: package.add, targets: {package: '$@=/^(?:npm:|jsr:)?(.+)/'},
         match: deno add npm:zod, no_match: deno install}
      - {id: deno-publish, command: publish, dry_run: --dry-run, effect: package.publish,
         match: deno publish, no_match: deno publish --dry-run}
      - {id: deno-deploy, command: deploy, effect: deploy.run, traits: {production: --prod}, match: deno deploy, no_match: deno check}
      - {id: deno-build, command: fmt|lint|check|compile|bundle|cache|coverage|init|install|i|remove|uninstall|update|outdated|clean, effect: task.run,
         match: deno fmt, no_match: deno test}
      - {id: deno-remote, command: [run|serve|x, '**'], when: '$1=/^(https?|npm|jsr):/', effect: code.fetch, targets: {package: $1},
         match: 'deno run https://example.com/a.ts', no_match: deno run a.ts}
      - {id: deno-run, command: [run|serve, '**'], when: $1, script: {javascript: $1..}, match: deno run -A a.ts, no_match: deno fmt}

  corepack:
    rules:
      - {id: corepack-run, command: pnpm|yarn|npm, run: $command $1.., match: corepack pnpm test, no_match: corepack enable}
      - {id: corepack-setup, effect: software.install, targets: {package: $2}, match: corepack enable, no_match: corepack pnpm test}

  jest|vitest|mocha|ava|tap|uvu|jasmine|karma|cypress|testcafe|wdio|detox|stryker|cucumber-js|vscode-test|tsd|web-test-runner|wtr|bats:
    values: -t --testNamePattern -c --config --reporter --project -g --grep --timeout --spec
    rules: [{id: js-test-tool, effect: test.run, targets: {resource: $@!=run}, match: vitest run src/a.test.ts, no_match: vitest --help}]

  playwright|@playwright/test:
    values: -c --config --project -g --grep --reporter --workers
    rules:
      - {id: playwright-test, command: test, effect: test.run, targets: {resource: $@},
         match: playwright test login, no_match: playwright install}
      - {id: playwright-system, when: [$1=install-deps, --with-deps], effect: software.install,
         match: playwright install --with-deps, no_match: playwright install}
      - {id: playwright-other, effect: task.run, match: playwright install chromium, no_match: playwright test}

  c8|nyc:
    values: -r --reporter --include --exclude
    rules:
      - {id: js-coverage-report, when: [$#=0, $1=report|check-coverage|merge], effect: task.run, match: c8 report, no_match: c8 mocha}
      - {id: js-coverage-run, run: $1.., match: c8 mocha, no_match: c8 report}

  prettier|eslint|eslint_d|biome|@biomejs/biome|oxlint|oxfmt|stylelint|standard|xo|dprint|tslint|markdownlint|markdownlint-cli|markdownlint-cli2|ultracite|rome:
    values: --config --ignore-path --ext --rule --format --max-warnings --parser --plugin --log-level --reporter --config-path --max-diagnostics
    rules:
      - {id: js-lint-fix, when: --write|-w|--fix|--apply|--apply-unsafe, effect: task.run, writes: '$@!=check|format|lint|ci|migrate',
         match: prettier --write src, no_match: prettier --check src}
      - {id: js-lint, effect: task.run, match: eslint src, no_match: eslint --fix src}

  next|nuxt|nuxi|astro|remix|react-router|gatsby|svelte-kit|vitepress|eleventy|react-scripts|vue-cli-service|storybook|nest|redocly:
    rules:
      - {id: js-framework-add, command: add, effect: package.add, targets: {package: $@}, match: astro add react, no_match: astro build}
      - {id: js-framework-deploy, command: deploy|push|publish, effect: deploy.run, match: redocly push, no_match: redocly lint}
      - {id: js-framework, effect: task.run, match: next build, no_match: astro add react}

  tsc|tsgo|vue-tsc|svelte-check|flow|babel|swc|tsc-alias|tailwindcss|postcss|sass|lessc|terser|svgo|node-gyp|tree-sitter:
    rules: [{id: js-compile, effect: task.run, match: tsc --noEmit, no_match: tsc --version}]

  vite|webpack|webpack-cli|webpack-dev-server|rollup|rolldown|esbuild|parcel|tsup|tsdown|unbuild|rspack|rsbuild|metro|electron-vite:
    rules: [{id: js-bundle, effect: task.run, match: vite build, no_match: vite --help}]

  knip|depcheck|madge|depcruise|publint|attw|size-limit|cspell|commitlint|jscpd|license-checker|syncpack|spectral|ajv|lighthouse:
    rules: [{id: js-check, effect: task.run, match: knip, no_match: knip --help}]

  typedoc|jsdoc|api-extractor|graphql-codegen|openapi-typescript|orval|mmdc|plop|hygen|js-yaml|sort-package-json|patch-package:
    rules: [{id: js-generate, effect: task.run, match: typedoc src, no_match: typedoc --help}]

  http-server|serve|live-server|json-server|electron|wait-on|lint-staged|husky:
    rules:
      - {id: js-hooks-remove, command: uninstall, when: $program=husky, effect: setting.change, targets: {resource: hooks},
         match: husky uninstall, no_match: husky install}
      - {id: js-develop, effect: task.run, match: serve dist, no_match: serve --help}

  ng|gulp|grunt|docusaurus|hexo|electron-builder|electron-forge|tauri|cap|ionic|react-native|expo|shadcn|ember:
    rules:
      - {id: js-app-deploy, when: [$@=deploy|deploy:*], effect: deploy.run, targets: {context: $1!=deploy*},
         match: ng deploy, no_match: ng build}
      - {id: js-app-publish, when: [$1=publish, --publish!=never], effect: package.publish,
         match: electron-forge publish, no_match: electron-builder --publish never}
      - {id: js-app-add, command: add|install, when: $1, dry_run: --dry-run $program=ng, effect: package.add, targets: {package: $@},
         match: expo install expo-camera, no_match: expo start}
      - {id: js-app-setting, command: config|analytics, when: -g|--global, effect: setting.change, targets: {resource: $1},
         match: ng analytics disable -g, no_match: ng config cli}
      - {id: js-app-regenerate, command: prebuild, when: --clean, effect: file.delete, targets: {path: ios android}, traits: [recursive],
         match: expo prebuild --clean, no_match: expo prebuild}
      - {id: js-app-task, when: $1, task: {other: $1}, match: ng build, no_match: ng deploy}
      - {id: js-app-default, effect: task.run, match: gulp, no_match: gulp build}

  ncu|npm-check-updates|taze:
    rules:
      - {id: js-bump, when: -u|--upgrade|-w|--write, effect: package.update, match: ncu -u, no_match: ncu}
      - {id: js-bump-look, effect: info.read, match: ncu, no_match: ncu -u}

  concurrently:
    values: -n --names -c --prefix-colors -p --prefix -s --success
    rules:
      - {id: js-concurrently, effect: task.run,
         also: [{code: {shell: $1}}, {code: {shell: $2}}, {code: {shell: $3}}, {code: {shell: $4..}}],
         match: concurrently 'tsc -w' vite, no_match: concurrently --help}

  npm-run-all|run-s|run-p:
    rules: [{id: js-run-all, task: {npm: $@}, match: run-s lint test, no_match: run-s --help}]

  nodemon:
    values: -w --watch -e --ext -i --ignore --delay
    rules:
      - {id: nodemon-exec, when: -x|--exec, code: {shell: -x|--exec}, match: nodemon -x 'npm test', no_match: nodemon app.js}
      - {id: nodemon-run, effect: task.run, script: {javascript: $1}, match: nodemon app.js, no_match: nodemon -x ls}

  kill-port:
    rules: [{id: js-kill-port, effect: process.stop, targets: {port: $@ --port}, match: kill-port 3000, no_match: kill-port --help}]

  nvm|fnm|n|volta|nodenv|pyenv|rbenv|goenv|jenv|rvm|sdk|asdf|tfenv|tenv|gvm|chruby|juliaup|ghcup:
    help: [-h, $1=help, $#=0]
    rules:
      # What these print for `eval` only sets variables.
      - {id: version-manager-shell, command: init|env|virtualenv-init, effect: info.read, selects: {program: export},
         match: pyenv init -, no_match: pyenv which python}
      - {id: version-manager-exec, command: exec, run: $1.., match: rbenv exec rake, no_match: rbenv versions}
      - {id: version-manager-available, command: install, when: -l|--list|-L|--list-all, effect: info.read,
         match: pyenv install --list, no_match: pyenv install 3.12}
      - {id: version-manager-use-default, command: use, when: --default, effect: setting.change, targets: {resource: $@},
         match: rvm use 3.3 --default, no_match: rvm use 3.3}
      - {id: version-manager-remove, command: [uninstall|uni|rm|remove|implode|prune|virtualenv-delete, gemset delete|empty, plugin remove], effect: software.remove,
         targets: {package: $@}, match: nvm uninstall 18, no_match: nvm use 18}
      - {id: version-manager-install, command: [install|i|update|upgrade|lts|latest, plugin add|update], effect: software.install,
         targets: {package: $@}, match: pyenv install 3.12, no_match: pyenv versions}
      - {id: version-manager-default, command: global|default|alias, when: $1, effect: setting.change, targets: {resource: $@},
         match: pyenv global 3.12, no_match: pyenv global}
      - {id: version-manager-look, effect: info.read, match: [nvm ls, nvm use 20],
         command: [ls*|list*|current|which|where|whence|version*|use|env|init|local|shell|global|alias|prefix|root|rehash|reshim|pin|info|doctor|commands|virtualenvs|activate|deactivate,
                   plugin list], no_match: nvm install 20}
