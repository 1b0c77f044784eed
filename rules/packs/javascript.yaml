# yaml-language-server: $schema=../schemas/pack.schema.json
description: JavaScript's package managers, runners, linters, test and build tools

programs:
  npm|pnpm|yarn|yarnpkg|bun|cnpm:
    values: >-
      --workspace -F --filter --registry --tag --access --otp --loglevel --cache --userconfig --omit --include --reporter --scope
      --location --depth --preid --package --env-file --config --workspace-concurrency --save-prefix --preload --backend
    chdir: --prefix|-C|--dir|--cwd
    help: [-h $#=0|1, $1=help, -v $#=0]
    rules:
      - {id: js-token, command: [config|c get, get], when: '$1=/(?i)_auth|password|token/', effect: secret.read, targets: {resource: $1},
         match: npm config get _authToken, no_match: npm config get registry}
      - id: js-look
        command:
          - ls|list|ll|la|why|explain|outdated|root|prefix|bin|fund|query|sbom|licenses|doctor|completion|help-search|find-dupes|versions|get|diff
          - view|v|info|show|search|s|se|find|ping|whoami|stars|repo|bugs|issues|home
          - config|c|pkg|profile|cache|store|owner|author|access|team|org|token|dist-tag|dist-tags|tag|global|workspaces|plugin ls|list*|get|dir|path|status|info|verify|bin
          - pm ls|bin|whoami|view|why|hash*|untrusted|default-trusted|scan
          - npm info|whoami|audit
        effect: info.read
        match: [npm ls --depth 0, npm view left-pad version, bun pm ls]
        no_match: npm owner add sam
      - {id: js-look-bare, when: [$1=audit $2!=fix, $1=audit|version|run|run-script|config $#=1, $1=pm $2=cache $#=2],
         unless: --fix|--major|--minor|--patch|--new-version, effect: info.read, match: [npm audit, npm run], no_match: npm audit fix}

      # The registry
      - {id: js-publish, command: [publish, npm publish], dry_run: --dry-run, effect: package.publish,
         traits: {everything: -r|--recursive|--workspaces}, match: npm publish --access public, no_match: npm publish --dry-run}
      - {id: js-unpublish, command: unpublish|deprecate, dry_run: --dry-run, effect: resource.delete, targets: {resource: $1},
         match: npm unpublish demo@1.0.0, no_match: npm view demo}
      - {id: js-dist-tag, command: [dist-tag|dist-tags|tag add|rm|remove|set, npm tag add|remove], effect: package.publish,
         targets: {package: $1}, match: npm dist-tag add demo@1.0.0 latest, no_match: npm dist-tag ls}
      - {id: js-access, command: owner|author|access|team|org add|rm|remove|set|grant|revoke|public|create|destroy, effect: access.widen,
         targets: {resource: $@}, match: npm owner add sam demo, no_match: npm owner ls demo}
      - {id: js-token-change, command: token create|revoke, effect: secret.write, targets: {resource: $1},
         match: npm token create, no_match: npm token list}
      - {id: js-setting, command: [config|c|profile set|delete|rm|unset|edit|fix, login|logout|adduser|set, npm login|logout],
         effect: setting.change, targets: {resource: '$1=/^([^=]+)/'}, match: npm config set fund false, no_match: npm config get fund}

      # Dependencies
      - {id: js-global-remove, command: uninstall|un|remove|rm|r|unlink, when: &global [-g|--global, --location=global],
         effect: software.remove, targets: {package: $@}, match: npm rm -g serve, no_match: npm rm serve}
      - {id: js-global-install, command: install|i|add|a|update|up|upgrade|link, when: *global, dry_run: --dry-run,
         effect: software.install, targets: {package: $@}, match: npm i -g serve, no_match: npm i serve}
      - {id: js-yarn-global, command: [global add|upgrade, self-update, env use|add], effect: software.install, targets: {package: $@},
         match: yarn global add serve, no_match: yarn global list}
      - {id: js-yarn-global-remove, command: global remove, effect: software.remove, targets: {package: $@},
         match: yarn global remove serve, no_match: yarn remove serve}
      - {id: js-add, command: install|i|in|add|a, when: '$@=/^(?!\.|packages\/|apps\/)/', dry_run: --dry-run, effect: package.add,
         targets: {package: '$@=/^((?!\.|packages\/|apps\/).+)/'}, match: [npm i -D vitest, pnpm add -w zod], no_match: npm install}
      - {id: js-install,
         command: [install|i|in|ci|clean-install|it|install-test|cit|rebuild|rb|dedupe|ddp|prune|fetch|import|shrinkwrap, workspaces focus],
         effect: package.install, match: [npm ci, pnpm install --frozen-lockfile], no_match: npm install zod}
      - {id: js-yarn-install, when: $#=0, unless: -e|--eval|-p|--print|$stdin, effect: package.install,
         match: yarn --immutable, no_match: yarn build}
      - {id: js-update,
         command: [uninstall|un|remove|rm|r|update|up|upgrade|upgrade-interactive|link|ln|unlink|patch|patch-commit|add, audit fix, audit],
         effect: package.update, targets: {package: $@}, traits: {uninstalls: $command=uninstall|remove},
         match: [npm rm zod, npm audit fix], no_match: npm ls}
      - {id: js-housekeeping,
         command: [pack|init|version|approve-builds, pkg set|delete|fix, cache add|clean|clear|rm|delete, store prune,
                   pm cache|pack|trust|version|pkg|migrate], unless: $command=init $1, effect: task.run,
         match: [npm pack, npm version patch], no_match: npm init vite}

      # Running
      - {id: js-create, command: create|init, effect: code.fetch, targets: {package: $1}, match: npm create vite, no_match: npm init -y}
      - {id: js-exec-shell, command: exec|x, when: --call, code: {shell: --call}, match: npm exec --call 'tsc -b', no_match: npm exec tsc}
      - {id: js-exec, command: exec|x|dlx, values: -p, run: $1.., match: pnpm exec tsc --noEmit, no_match: pnpm run tsc}
      - {id: js-workspace, command: workspace *, run: yarn $1.., match: yarn workspace web build, no_match: yarn build}
      - {id: js-workspaces, command: workspaces foreach|run, run: yarn $1..,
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
      - {id: js-run, command: run|run-script|rum, task: {npm: $1}, match: npm run build -- --watch, no_match: npm run}
      - {id: js-script, task: {npm: $1}, match: [pnpm lint, npm start], no_match: pnpm install}

  # -w names a workspace for npm, and takes no value for the others.
  npm:
    values: -w
    rules:
      - {id: npm-account, command: [star|unstar, hook add|rm|update, profile *-2fa], effect: resource.update, targets: {resource: $1},
         match: npm hook rm a, no_match: npm stars}

  bun:
    rules:
      - {id: bun-upgrade, command: upgrade, effect: software.install, targets: {package: bun}, match: bun upgrade, no_match: bun update}

  npx|pnpx|bunx:
    values: -p --package --registry --cache --prefix -w --workspace
    switches: -y --yes --no -q --quiet --bun --silent --offline --prefer-offline
    help: false
    rules:
      - {id: npx-shell, when: -c|--call $#=0, code: {shell: -c|--call}, match: npx -c 'eslint .', no_match: npx eslint -c a.js}
      - {id: npx-remote, when: ['$1=/^(https?:|git[+:]|github:|gist:|create-|@[\w-]+.create\b)/'], effect: code.fetch,
         targets: {package: $1}, match: npx create-vite demo, no_match: npx vite}
      - {id: npx-run, when: $1, run: $1.., match: npx -y prettier@3 --check ., no_match: npx --version}
      - {id: npx-look, effect: info.read, match: npx --version, no_match: npx tsc}

  deno:
    values: -c --config --import-map --filter --location
    help: [-h, -V, $1=help]
    rules:
      - {id: deno-look, command: info|doc|types|outdated|completions, effect: info.read, match: deno info, no_match: deno run a.ts}
      - {id: deno-test, command: test|bench, effect: test.run, targets: {resource: $@}, match: deno test -A, no_match: deno lint}
      - {id: deno-task, command: task, task: {deno: $1}, match: deno task dev, no_match: deno run dev.ts}
      - {id: deno-eval, command: eval, code: {javascript: $1}, match: deno eval 'console.log(1)', no_match: deno run a.ts}
      - {id: deno-global, when: [$1=install|i -g|--global, $1=upgrade], effect: software.install, targets: {package: $2..},
         match: deno upgrade, no_match: deno install}
      - {id: deno-add, command: add|install|i, when: $1, effect: package.add, targets: {package: '$@=/^(?:npm:|jsr:)?(.+)/'},
         match: deno add npm:zod, no_match: deno install}
      - {id: deno-publish, command: publish, dry_run: --dry-run, effect: package.publish,
         match: deno publish, no_match: deno publish --dry-run}
      - {id: deno-deploy, command: deploy, effect: deploy.run, traits: {production: --prod}, match: deno deploy, no_match: deno check}
      - {id: deno-build, command: fmt|lint|check|compile|bundle|cache|coverage|init|install|i|remove|update|clean, effect: task.run,
         match: deno fmt, no_match: deno test}
      - {id: deno-remote, command: [run|serve|x, '**'], when: '$1=/^(https?|npm|jsr):/', effect: code.fetch, targets: {package: $1},
         match: 'deno run https://example.com/a.ts', no_match: deno run a.ts}
      - {id: deno-run, command: [run|serve, '**'], when: $1, script: {javascript: $1}, match: deno run -A a.ts, no_match: deno fmt}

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
    rules: [{id: js-develop, effect: task.run, match: serve dist, no_match: serve --help}]

  ng|gulp|grunt|docusaurus|hexo|electron-builder|electron-forge|tauri|cap|ionic|react-native|expo|shadcn|ember:
    rules:
      - {id: js-app-deploy, when: [$@=deploy|deploy:*], effect: deploy.run, targets: {context: $1!=deploy*},
         match: ng deploy, no_match: ng build}
      - {id: js-app-publish, when: [$1=publish, --publish!=never], effect: package.publish,
         match: electron-forge publish, no_match: electron-builder --publish never}
      - {id: js-app-add, command: add|install, when: $1, effect: package.add, targets: {package: $@},
         match: expo install expo-camera, no_match: expo start}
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
      - {id: version-manager-remove, command: [uninstall|uni|rm|remove|implode, plugin remove], effect: software.remove,
         targets: {package: $@}, match: nvm uninstall 18, no_match: nvm use 18}
      - {id: version-manager-install, command: [install|i|update|upgrade|lts|latest, plugin add|update], effect: software.install,
         targets: {package: $@}, match: pyenv install 3.12, no_match: pyenv versions}
      - {id: version-manager-default, command: global|default|alias, when: $1, effect: setting.change, targets: {resource: $@},
         match: pyenv global 3.12, no_match: pyenv global}
      - {id: version-manager-look, effect: info.read, match: [nvm ls, nvm use 20],
         command: [ls*|list*|current|which|where|whence|version*|use|env|init|local|shell|global|alias|prefix|root|rehash|reshim|pin|info|doctor|commands|virtualenvs|activate|deactivate,
                   plugin list], no_match: nvm install 20}
