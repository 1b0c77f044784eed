# yaml-language-server: $schema=../schemas/pack.schema.json
description: Task runners, build systems, monorepo tools and git hook managers

programs:
  make|gmake:
    values: -f --file --makefile -I -o -W -E --eval --include-dir --old-file --new-file --assume-old --assume-new --what-if
    switches: -j? -l? -*
    chdir: -C|--directory
    help: [-h, -v]
    dry_run: -n|--dry-run|--just-print|--recon|-q|--question
    targets: {context: '$@=/^(?:ENV|STAGE|ENVIRONMENT)=(.+)/'}
    also: [{when: -E|--eval, effect: unknown}]
    rules:
      - {id: make-target, when: &goals '$@=/^(?!\d+$)([^=]+)$/', task: {make: *goals}, match: make -j 4 test V=1, no_match: make -n deploy}
      - {id: make-default, effect: task.run, task: {make: all}, match: make -j 4, no_match: make test}

  just:
    ordered: true
    values: -f --justfile --set:2 --shell --dotenv-path
    chdir: -d|--working-directory
    help: [-h $#=0, -V]
    dry_run: -n|--dry-run|-l|--list|--summary|-s|--show|--dump|--variables|--evaluate
    rules:
      - {id: just-command, when: -c|--command, run: -c|--command.., match: just -c ls, no_match: just test -c}
      - {id: just-recipe, when: $@!=*=*, task: {just: $1!=*=* or $@!=*=*}, match: just test, no_match: just --list}
      - {id: just-default, effect: task.run, task: {just: default}, match: just, no_match: just test}

  task|go-task:
    values: -t --taskfile -o --output
    chdir: -d|--dir
    dry_run: -n|--dry|-l|--list|-a|--list-all|--summary|--status
    rules:
      - {id: taskfile-task, when: $@!=*=*, task: {task: $@!=*=*}, passes: $--, match: task lint, no_match: task --list}
      - {id: taskfile-default, effect: task.run, task: {task: default}, match: task, no_match: task lint}

  mise|rtx:
    values: -E --env -j --jobs
    chdir: -C|--cd
    help: [-h, -V, $1=help|version|v, $#=0]
    rules:
      - {id: mise-shell, command: activate|env, effect: info.read, selects: {program: export},
         match: mise activate bash, no_match: mise ls}
      - {id: mise-exec-shell, command: exec|x, when: -c|--command=*, code: {shell: -c|--command},
         match: mise x -c 'go test', no_match: mise x -- go test}
      - {id: mise-exec, command: exec|x, run: $-- or $1.., match: mise exec go@1.22 -- go test, no_match: mise run test}
      - {id: mise-run, command: [run|r|watch|w, tasks run], task: {mise: $1}, match: mise run lint, no_match: mise tasks}
      - {id: mise-setting, when: [$1=settings|config|alias $2=set|add|unset|rm|*=*, $1=settings $3, $1=set|unset -g|--global], effect: setting.change,
         targets: {resource: $3}, match: mise settings set jobs 2, no_match: mise settings}
      - {id: mise-machine, when: [$1=use|u -g|--global, $1=self-update, $1=install|i $2, $1=plugins|plugin $2=install|i|add|update|upgrade|link],
         dry_run: -n|--dry-run, effect: software.install, targets: {package: $-1}, match: mise use -g node@22, no_match: mise install}
      - {id: mise-plugin-remove, command: plugins|plugin|p uninstall|remove|rm, effect: software.remove, targets: {package: $@},
         match: mise plugins uninstall node, no_match: mise plugins ls}
      - {id: mise-look, effect: info.read, match: mise which go, no_match: mise use go,
         command: ls*|list*|tasks|t|which|where|current|doctor|dr|env|e|outdated|latest|registry|search|settings|config|cfg|plugins|bin-paths|activate|completion|tool}
      - {id: mise-add, command: use|u, effect: package.add, targets: {package: $@}, match: mise use node@22, no_match: mise use -g node@22}
      - {id: mise-install, command: install|i|upgrade|up|trust|reshim|lock|fmt|set|cache|generate, effect: package.install,
         match: mise install, no_match: mise ls}
      - {id: mise-remove, command: [uninstall|rm|remove|unuse|prune|implode], dry_run: -n|--dry-run, effect: software.remove, targets: {package: $@},
         match: mise uninstall node@18, no_match: mise ls}
      - {id: mise-task, task: {mise: $1}, bare_task: true, match: mise lint, no_match: mise ls}

  cmake:
    rules:
      - {id: cmake-remove, command: rm|remove|remove_directory, when: -E, effect: file.delete, targets: {path: $@}, traits: [recursive],
         match: cmake -E rm -rf build, no_match: cmake --build build}
      - {id: cmake-command, command: env|time, when: -E, run: $1.., match: cmake -E env A=1 ls, no_match: cmake -E echo}
      - {id: cmake-copy, command: copy*|rename, when: -E, run: cp $@, match: cmake -E copy a b, no_match: cmake -E echo}
      - {id: cmake-install, when: [--install, -t|--target=install], unless: --prefix, effect: software.install,
         match: cmake --install build, no_match: cmake --build build}
      - {id: cmake-build, effect: task.run, match: cmake -S . -B build, no_match: cmake --install build}

  ninja|meson|scons|xmake:
    values: -C -j -f -t
    rules:
      - {id: ninja-install, when: $@=install, dry_run: -n|--dry-run, effect: software.install, match: ninja -C build install, no_match: ninja -C build}
      - {id: ninja-build, effect: task.run, match: meson setup build, no_match: meson install}

  bazel|bazelisk|buck|buck2|pants:
    rules:
      - {id: bazel-look, command: query|cquery|aquery|uquery|info|version|help|targets|list, effect: info.read,
         match: bazel query //..., no_match: bazel build //...}
      - {id: bazel-test, command: test|coverage, effect: test.run, targets: {resource: $@},
         match: bazel test //..., no_match: bazel build //...}
      - {id: bazel-run, command: run, task: {other: '$1=/([^:\/]{1,200})$/'}, passes: $2..,
         match: 'bazel run //app:deploy', no_match: bazel build //app}
      - {id: bazel-publish, command: publish, effect: package.publish, match: 'pants publish ::', no_match: 'pants lint ::'}
      - {id: bazel-build, effect: task.run, match: bazel build //..., no_match: bazel test //...}

  turbo|lerna|lage|rush|moon|wireit:
    values: -F --filter --scope --concurrency --cache-dir --output-logs --log-order --to --ui
    dry_run: --dry-run|--dry $program=turbo
    rules:
      - {id: monorepo-look, command: ls|list|changed|diff|info|query|bin, effect: info.read, match: turbo ls, no_match: turbo build}
      - {id: monorepo-publish, command: publish, effect: package.publish, match: lerna publish, no_match: lerna run build}
      - {id: monorepo-version, command: version, unless: --no-push|--no-git-tag-version, effect: git.push, traits: [tag],
         match: lerna version, no_match: lerna version --no-push}
      - {id: monorepo-exec, command: exec, run: $1.., match: lerna exec -- ls, no_match: lerna run ls}
      - {id: monorepo-login, command: login|logout|link|unlink, when: $program=turbo, effect: setting.change,
         match: turbo login, no_match: turbo build}
      - {id: monorepo-local, command: prune|daemon|gen|bootstrap|install|update|version, effect: task.run,
         match: turbo prune web, no_match: turbo build}
      - {id: monorepo-task, command: [run|watch, '**'], task: {other: $@}, match: turbo run build lint, no_match: turbo ls}

  nx:
    values: -p --projects --base --head --exclude
    dry_run: [-d|--dry-run $1=release]
    targets: {context: -c|--configuration}
    rules:
      - {id: nx-local, command: show|graph|list|report|reset|generate|g|format*|migrate|daemon|sync*|init, effect: task.run,
         match: nx g lib ui, no_match: nx build web}
      - {id: nx-exec, command: exec, run: $1.., match: nx exec -- ls, no_match: nx build web}
      - {id: nx-add, command: add, effect: package.add, targets: {package: $1}, match: nx add @nx/react, no_match: nx build web}
      - {id: nx-task, values: -t... --target... --targets..., task: {other: '-t|--target|--targets or $2=/^[^:]+:([^:]+)/ or $1'},
         match: nx run web:deploy, no_match: nx graph}

  invoke|inv|fab|poe|mage|doit|earthly:
    help: -h|-l|--list
    rules: [{id: named-task, when: $1, task: {other: $1}, passes: $2.., match: invoke test, no_match: invoke --list}]

  pre-commit|prek|lefthook|overcommit:
    rules:
      - {id: hooks-remove, command: uninstall, effect: setting.change, targets: {resource: hooks},
         match: pre-commit uninstall, no_match: pre-commit install}
      - {id: hooks-run, effect: task.run, match: pre-commit run --all-files, no_match: pre-commit uninstall}

  foreman|honcho|overmind|hivemind:
    rules:
      - {id: procfile-run, command: run, run: $1.., match: foreman run rake, no_match: foreman start}
      - {id: procfile-start, command: start|s|check, effect: task.run, match: foreman start, no_match: foreman run rake}

  hyperfine:
    values: -w --warmup -r --runs -m -M -n --export-* -L:2 -P:3 -S --shell
    rules:
      - {id: hyperfine, effect: task.run, code: {shell: -p|--prepare|-s|--setup|-c|--cleanup},
         also: [{code: {shell: $1}}, {code: {shell: $2}}, {code: {shell: $3}}, {code: {shell: $4..}}],
         match: hyperfine 'ls -l' ls, no_match: hyperfine --help}
