# yaml-language-server: $schema=../schemas/pack.schema.json
description: Interpreters, and the modules that come with Python

programs:
  python|python2|python3|python2.*|python3.*|pypy|pypy3|py|ipython:
    ordered: true
    values: -W -X --check-hash-based-pycs
    switches: -*
    help: [-h|-V $#=0]
    rules:
      - {id: ipython-history, command: history clear|trim, when: $program=ipython, effect: resource.delete, targets: {resource: history},
         match: ipython history clear, no_match: python history clear}
      - {id: python-module, when: -m, run: -m.., reader: python-module, match: python3 -m pytest -x, no_match: python3 tool.py -m fast}
      - {id: python-code, when: -c, code: {python: -c}, match: python -c 'print(1)', no_match: python tool.py -c fast}
      - {id: python-manage, when: $1=manage.py|*/manage.py, run: manage.py $2.., match: python manage.py check, no_match: python tool.py}
      - {id: python-script, when: $1, script: {python: $1..}, match: [python tool.py, echo 1 | python -], no_match: python}
      - {id: python-input, when: $stdin, code: {python: $stdin}, match: echo 1 | python, no_match: python}
      - {id: python-prompt, effect: unknown, traits: [interactive], match: python, no_match: python -V}

  json.tool:
    values: --indent
    rules: [{id: python-json, effect: info.read, reads: $1, writes: $2, match: python -m json.tool a.json, no_match: python a.py}]

  site|sysconfig|platform|pydoc|pydoc3|tokenize|ast|dis|calendar:
    rules: [{id: python-look, effect: info.read, match: python -m site, no_match: python -m venv .venv}]

  venv:
    values: --prompt
    rules: [{id: python-venv, effect: file.write, targets: {path: $@}, traits: [folder], also: [{when: --clear, effect: file.delete, targets: {path: $@}}],
             match: python -m venv .venv, no_match: python -m site}]

  py_compile|compileall|http.server|ensurepip|build:
    rules: [{id: python-own-tool, effect: task.run, match: python -m py_compile a.py, no_match: python -m site}]

  timeit:
    values: -n -r
    rules: [{id: python-timeit, code: {python: -s|--setup $@}, match: python -m timeit 1+1, no_match: python -m site}]

  cProfile|profile|pdb:
    values: -o -s
    rules: [{id: python-profile, run: python $1.., match: python -m cProfile a.py, no_match: python a.py}]

  node|nodejs|tsx|ts-node|ts-node-esm|vite-node|esno|jiti|babel-node|zx:
    ordered: true
    values: >-
      -r --require --import --loader --experimental-loader -C --conditions --input-type --tsconfig -P --project --test-reporter
      --test-name-pattern --title --watch-path --test-reporter-destination --test-concurrency --test-timeout --test-shard
      --test-skip-pattern --inspect-port --redirect-warnings --disable-warning --unhandled-rejections
    switches: --watch --inspect --inspect-brk --experimental-strip-types --experimental-vm-modules --enable-source-maps --trace-* --expose-gc --transpile-only --esm
    help: [-h|-v $#=0]
    loads: --env-file|--env-file-if-exists
    also: [{script: {javascript: '-r|--require|--import=/^[.\/].*/'}}]
    rules:
      - {id: node-code, when: -e|--eval|-p|--print, switches: -p --print, code: {javascript: -e|--eval or $1},
         match: [node -e 'console.log(1)', node -p 1+1], no_match: node a.js -e}
      - {id: node-test, when: --test, effect: test.run, targets: {resource: $@}, match: node --test, no_match: node a.js}
      - {id: node-check, when: -c|--check, effect: info.read, match: node --check a.js, no_match: node a.js}
      - {id: node-task, when: --run, task: {npm: --run}, match: node --run build, no_match: node build.js}
      - {id: node-watch, when: $1=watch $2, run: node $2.., match: tsx watch a.ts, no_match: tsx a.ts}
      - {id: node-installed, when: $1=*node_modules/.bin/*, run: $1.., match: node node_modules/.bin/jest, no_match: node a.js}
      - {id: node-script, when: $1, script: {javascript: $1..}, match: node a.js, no_match: node}
      - {id: node-input, when: $stdin, code: {javascript: $stdin}, match: echo 1 | node, no_match: node}
      - {id: node-prompt, effect: unknown, traits: [interactive], match: node, no_match: node -v}

  ruby|jruby:
    ordered: true
    values: -I -r -E
    switches: -i? -F? -W? -x? -0? -*
    chdir: -C
    help: [-h|-v $#=0]
    rules:
      - {id: ruby-check, when: -c, effect: info.read, match: ruby -c a.rb, no_match: ruby a.rb}
      - {id: ruby-code, when: -e, code: {ruby: -e}, also: &lines [{when: -i, writes: $@}, {when: -n|-p|-a, unless: -i, reads: $@}],
         reader: one-liner, match: ruby -e 'puts 1', no_match: ruby a.rb}
      - {id: ruby-program, when: -S, run: $1.., match: ruby -S rake test, no_match: ruby a.rb}
      - {id: ruby-script, when: $1, script: {ruby: $1..}, match: ruby a.rb, no_match: ruby -e 1}
      - {id: ruby-input, code: {ruby: $stdin}, match: echo 1 | ruby, no_match: ruby a.rb}

  perl:
    ordered: true
    values: -I
    switches: -i? -F? -M? -m? -x? -C? -*
    help: [-h|-v|-V $#=0]
    rules:
      - {id: perl-code, when: -e|-E, code: {perl: -e|-E}, also: *lines, reader: one-liner, match: perl -pi -e s/a/b/ a.txt, no_match: perl a.pl}
      - {id: perl-script, when: $1, script: {perl: $1..}, match: perl a.pl, no_match: perl -e 1}
      - {id: perl-input, code: {perl: $stdin}, match: echo 1 | perl, no_match: perl a.pl}

  lua|luajit|Rscript|julia|elixir|tclsh|expect|guile|racket:
    ordered: true
    rules:
      - {id: other-code, when: [-e|-E|-c|--eval, $#=0], unless: -v, effect: unknown, match: lua -e 'print(1)', no_match: lua a.lua}
      - {id: other-script, effect: task.run, targets: {path: $1}, passes: $2.., match: lua a.lua, no_match: lua -e 'print(1)'}
