# yaml-language-server: $schema=../schemas/pack.schema.json
description: Python's package managers, runners, linters, test and build tools

secret_arguments:
  - {program: twine, after: -p}

programs:
  pip|pip2|pip3|pip3.*:
    values: >-
      -r --requirement -c --constraint -e --editable -i --index-url --extra-index-url -f --find-links -t --target --prefix --root -d --dest
      --python -p --python-version --platform --trusted-host --cache-dir --only-binary --no-binary --upgrade-strategy --timeout --group
      --extra --abi --cert --client-cert -C --config-settings --exists-action --global-option --implementation --log --progress-bar --proxy
      --report --retries --resume-retries --root-user-action --src --use-deprecated --use-feature --build-constraint --requirements --index
      --default-index --project --directory --resolution --prerelease --fork-strategy --index-strategy --keyring-provider --link-mode
      --exclude-newer --exclude-newer-package --python-platform --python-preference --allow-insecure-host --color --config-file
      --config-setting --config-settings-package -P --upgrade-package --reinstall-package --refresh-package --no-*-package --overrides
      --override --constraints --build-constraints --torch-backend
    switches: -U -q -v -y -I --upgrade --quiet --yes --pre --force-reinstall
    help: [-h, -V, $1=help, $#=0]
    dry_run: --dry-run
    rules:
      - {id: pip-look, effect: info.read, match: [pip list, pip show rich], no_match: pip cache purge,
         command: [list|show|freeze|check|inspect|debug|hash|index|search|completion|tree, config list|get|debug, cache list|dir|info]}
      - {id: pip-install-machine, command: install|sync, when: --user|--break-system-packages|--system, effect: software.install,
         targets: {package: $@}, match: pip install --user rich, no_match: pip install rich}
      - {id: pip-add, command: install, when: ['$@=/^(?![.\/]|dist\/|(?:pip|setuptools|wheel)$)/', -e|--editable|-r|--requirement=*://*],
         effect: package.add, targets: {package: '$@=/^((?![.\/]|(?:pip|setuptools|wheel)$).+)/ -e|--editable|-r|--requirement=*://*'},
         match: pip install -U rich, no_match: pip install -e .}
      - {id: pip-install, command: install|sync, effect: package.install, writes: -t|--target|--prefix|--root,
         match: [pip install -r requirements.txt, "pip install '.[dev]'"], no_match: pip install rich}
      - {id: pip-remove-machine, command: uninstall, when: --break-system-packages|--system, effect: software.remove,
         targets: {package: $@}, match: pip uninstall --break-system-packages rich, no_match: pip uninstall rich}
      - {id: pip-remove, command: uninstall, effect: package.update, targets: {package: $@},
         traits: [uninstalls], match: pip uninstall -y rich, no_match: pip install rich}
      - {id: pip-setting, command: config, effect: setting.change, targets: {resource: $2},
         match: pip config set global.timeout 5, no_match: pip config list}
      - {id: pip-build, command: download|wheel|cache|compile|lock, effect: task.run,
         also: [{writes: -o|--output-file, traits: [replace]}], match: pip wheel ., no_match: pip list}

  uv|poetry|pdm|pipenv|hatch|rye|pixi|flit:
    values: >-
      --with --with-* --python -p --group -G --extra --only-group --no-group --package --env-file --index --index-url --default-index
      --project --extra-index-url --from --optional --source --repository --token --cache-dir --config-file --env --environment --without
      --only --exclude-newer --resolution --prerelease --fork-strategy --index-strategy --keyring-provider --link-mode
      --exclude-newer-package --python-platform --python-preference --allow-insecure-host --color --config-setting --config-settings-package
      -P --upgrade-package --reinstall-package --refresh-package --no-*-package --overrides --override --constraints --build-constraints
      --torch-backend -f --find-links -i -E --extras --no-extra --only-binary --no-binary --platform --markers --marker --tag --branch --rev
      --bounds --script -r --requirements -c -o --output --output-file --format --prompt --categories --pypi-mirror --extra-pip-args -L
      --lockfile --feature --manifest-path --username --password --publish-url --check-url --dist-dir --cert --client-cert --deps --venv
      --skip --strategy --bump --vcs --name --description --build-backend --out-dir --install-dir --output-format --prune --upgrade-group
      --trusted-publishing --mirror
    switches: >-
      -q -v -U -D --quiet --verbose --frozen --locked --dev --all-* --isolated --active --offline --upgrade --editable --with-credentials
    chdir: --directory or -C!=*=*  # to uv, -C is a build setting
    help: [-h, -V, $1=help, $#=0]
    loads: --env-file
    rules:
      - {id: python-project-pip, command: pip, run: pip $args, match: uv pip install rich, no_match: uv add rich}
      - {id: python-project-look, effect: info.read, match: [uv tree, poetry show rich], no_match: uv python install,
         command: [tree|show|list|graph|info|check|search|about|outdated|verify|status|requirements|debug|generate-shell-completion|audit,
                   python|tool|cache|env|self|source|dep|global|task|workspace|auth list|find|dir|info|show|version|size|audit|metadata]}
      - {id: python-project-remote, command: run, when: $1=http*://*, effect: code.fetch, targets: {host: $1},
         match: 'uv run https://example.com/a.py', no_match: uv run a.py}
      - {id: python-project-tool-run, command: tool run, run: uvx $args, match: uv tool run ruff, no_match: uv tool list}
      - {id: python-project-module, command: run, when: -m|--module, run: python -m $1..,
         match: uv run -m pytest, no_match: uv run pytest -m slow}
      - {id: python-project-named-script, command: run, when: --script, run: python --script..,
         match: uv run --script tool, no_match: uv run tool}
      - {id: python-project-script, command: run, when: $1=*.py, run: python $1.., match: uv run tools/gen.py, no_match: uv run pytest a.py}
      - {id: python-project-stdin, command: run, when: $1=-, code: {python: $stdin}, match: echo 1 | uv run -, no_match: uv run pytest}
      - {id: python-project-run, command: run, values: -w, run: $1.., match: uv run --with rich pytest -q, no_match: uv sync}
      - {id: python-project-add, command: add|install, when: [$1!=.|./*, $command=add -r|--requirements], values: -m, dry_run: --dry-run,
         effect: package.add, targets: {package: $@ or -r|--requirements},
         match: uv add --dev ruff, no_match: poetry install}
      - {id: python-project-install, command: sync|install|lock|add, effect: package.install,
         match: uv sync --frozen, no_match: uv add ruff}
      - {id: python-project-update, command: remove|uninstall|update|upgrade, effect: package.update, targets: {package: $@},
         traits: {uninstalls: $command=uninstall|remove}, match: poetry update, no_match: poetry show}
      - {id: python-project-publish, command: publish, dry_run: --dry-run, effect: package.publish, match: uv publish, no_match: uv build}
      - {id: python-project-tool, command: tool|python|self|global install|upgrade|update|add|update-shell, dry_run: --dry-run,
         effect: software.install, targets: {package: $@}, match: uv tool install ruff, no_match: uv tool list}
      - {id: python-project-tool-remove, command: tool|python|self|global uninstall|remove, effect: software.remove, targets: {package: $@},
         match: uv tool uninstall ruff, no_match: uv tool list}
      - {id: python-project-token, command: auth token, effect: secret.read, targets: {resource: token},
         match: uv auth token example.com, no_match: uv auth login example.com}
      - {id: python-project-setting, command: config|auth, when: [$2, --unset, $1=logout], unless: --local, effect: setting.change, targets: {resource: $1},
         match: poetry config virtualenvs.create false, no_match: poetry config --list}
      - {id: python-project-pin, command: python pin, when: --global, effect: setting.change, targets: {resource: python},
         match: uv python pin --global 3.12, no_match: uv python pin 3.12}
      - {id: python-project-test, command: test, effect: test.run, match: hatch test, no_match: hatch build}
      - {id: python-project-venv, command: venv, when: $1, switches: -c, effect: task.run,
         also: [{effect: file.write, targets: {path: $1}, traits: [folder]},
                {when: [-c|--clear, $UV_VENV_CLEAR], effect: file.delete, targets: {path: $1}, traits: [recursive]}],
         match: uv venv --clear .venv, no_match: uv venv}
      - {id: python-project-export, command: export, effect: task.run, also: [{writes: -o|--output|--output-file, traits: [replace]}],
         match: uv export -o requirements.txt, no_match: uv lock}
      - {id: python-project-clear, command: build, when: --clear, effect: task.run,
         also: [{effect: file.delete, targets: {path: -o|--out-dir or dist}, traits: [recursive]}], match: uv build --clear, no_match: uv build}
      - {id: python-project-upload, command: upload, effect: package.publish, match: pixi upload a.conda, no_match: pixi build}
      - {id: python-project-task, command: venv|build|init|new|version|fmt|format|lint|env|cache|python|clean|config|use|source,
         effect: task.run, match: uv venv, no_match: uv publish}

  uvx:
    values: >-
      --from --with --python -p --index --resolution --prerelease --fork-strategy --index-strategy --keyring-provider --link-mode
      --exclude-newer --exclude-newer-package --python-platform --python-preference --allow-insecure-host --color --config-file
      --config-setting --config-settings-package -P --upgrade-package --reinstall-package --refresh-package --no-*-package --overrides
      --override --constraints --build-constraints --torch-backend --with-editable --with-requirements --index-url --extra-index-url
      --default-index --env-file -w
    switches: -q -v --quiet --isolated --refresh --offline
    help: false
    loads: --env-file
    rules:
      - {id: uvx-remote, when: [--from=*://*, $1=*://*], effect: code.fetch, targets: {host: --from or $1},
         match: 'uvx --from git+https://example.com/a/b tool', no_match: uvx ruff}
      - {id: uvx-run, when: $1, run: $1.., match: uvx ruff@0.6 check, no_match: uvx --version}
      - {id: uvx-look, effect: info.read, match: uvx --version, no_match: uvx ruff}

  pipx:
    values: --spec --python --pip-args --index-url -i --suffix --preinstall
    rules:
      - {id: pipx-run, command: run, run: $1.., match: pipx run black ., no_match: pipx list}
      - {id: pipx-look, command: [list|environment|completions, interpreter list], effect: info.read, match: pipx list, no_match: pipx install black}
      - {id: pipx-remove, command: uninstall*|uninject, effect: software.remove, targets: {package: $@},
         match: pipx uninstall black, no_match: pipx list}
      - {id: pipx-install, command: '*', effect: software.install, targets: {package: $@}, match: pipx install black, no_match: pipx list}

  conda|mamba|micromamba:
    values: >-
      -n --name -p --prefix -c --channel -f --file --solver --repodata-fn --revision --clone --platform --subdir --channel-priority
      --channel-alias --lock-timeout --safety-checks --trusted-channels --category --rc-file --log-level --relocate-prefix --cacert-path
      --repodata-ttl -r --root-prefix --cwd --ssl-verify
    switches: -y -q -v --yes --quiet --live-stream
    help: [-h, -V, $#=0]
    dry_run: -d|--dry-run $command!=run
    rules:
      - {id: conda-shell, command: shell.* hook, effect: info.read, selects: {program: export},
         match: conda shell.bash hook, no_match: conda list}
      - {id: conda-run, command: run, run: $1.., match: conda run -n ml pytest, no_match: conda list}
      - {id: conda-look,
         when: [$1=list|info|search|repoquery|activate|deactivate|doctor|compare|export|shell*, $1=env $2=list|export,
                $1=config --show*|--get|--describe], effect: info.read, match: conda env list, no_match: conda env remove -n ml}
      - {id: conda-remove-environment, command: [env remove, remove|uninstall], when: [$command=env, -a|--all], effect: software.remove,
         targets: {resource: -n|--name|-p|--prefix}, match: conda remove -n ml --all, no_match: conda remove numpy}
      - {id: conda-rename, command: rename, effect: setting.change, targets: {resource: -n|--name}, match: conda rename -n a b, no_match: conda list}
      - {id: conda-add, command: install|create, when: $@!=python|python=*|pip, effect: package.add, targets: {package: $@},
         match: conda install numpy, no_match: conda create -n ml python=3.12}
      - {id: conda-install, command: [env create|update, install|create|clean|build], effect: package.install,
         match: conda env create -f env.yml, no_match: conda install numpy}
      - {id: conda-update, command: remove|uninstall|update|upgrade, effect: package.update, targets: {package: $@},
         traits: {uninstalls: $command=uninstall|remove}, match: conda update numpy, no_match: conda list}
      - {id: conda-setting, command: config|init, effect: setting.change, match: conda init zsh, no_match: conda config --show}

  pytest|py.test|unittest|nose2|nosetests|doctest|behave|robot|ptw|mutmut|trial:
    values: -k -m -p -c -n -o -W -r -s? --tb --maxfail --rootdir --ignore --deselect --cov-report --junitxml --timeout --durations --basetemp
    rules:
      - {id: python-test, effect: test.run, targets: {resource: $@},
         also: [{effect: file.delete, targets: {path: --basetemp}, traits: [recursive]}],
         match: pytest -q tests/test_a.py, no_match: pytest --help}

  tox|nox:
    rules:
      - {id: tox-named, when: -e|-s|--session|--sessions, values: -e -s, task: {other: -e|-s|--session|--sessions},
         match: nox --session release, no_match: tox}
      - {id: tox-run, effect: test.run, match: tox, no_match: nox --session lint}

  coverage:
    values: --source --rcfile --include --omit --data-file
    rules:
      - {id: coverage-module, command: run, when: -m, run: $1.., match: coverage run -m pytest, no_match: coverage report -m}
      - {id: coverage-script, command: run, run: python $1.., match: coverage run a.py, no_match: coverage report}
      - {id: coverage-report, effect: task.run, match: coverage report -m, no_match: coverage run a.py}

  ruff:
    values: --select --ignore --extend-select --config --target-version --line-length --output-format --exclude
    rules:
      - {id: ruff-fix, when: [$1=format, --fix|--fix-only], unless: --check|--diff, effect: task.run, writes: $2..,
         match: ruff format src, no_match: ruff format --check}
      - {id: ruff-check, effect: task.run, match: ruff check ., no_match: ruff check --fix .}

  black|isort|autopep8|yapf|autoflake|pyupgrade|docformatter:
    values: -l --line-length -t --target-version --profile --config --exclude --style
    rules:
      - {id: python-format-check, when: --check*|--diff|-c|-d, effect: task.run, match: black --check ., no_match: black .}
      - {id: python-format, effect: task.run, writes: $@, match: black src, no_match: isort --diff src}

  mypy|dmypy|pyright|basedpyright|ty|pyrefly|pytype|pyre|flake8|pylint|pyflakes|pycodestyle|pydocstyle|sqlfluff|djlint|nbqa:
    rules: [{id: python-lint, effect: task.run, match: mypy --strict src, no_match: mypy --help}]

  bandit|vulture|radon|deptry|pip-audit|safety|pipdeptree|pip-licenses|lint-imports|py-spy|scalene|pyinstrument:
    rules: [{id: python-inspect, effect: task.run, match: pip-audit, no_match: pip-audit --help}]

  virtualenv:
    values: -p --python --prompt --seeder --creator --app-data
    rules:
      - {id: virtualenv, effect: task.run, also: [{when: --clear, effect: file.delete, targets: {path: $1}, traits: [recursive]}],
         match: virtualenv .venv, no_match: virtualenv --help}

  pip-compile|stubgen|cython|pyinstaller|nuitka|pyproject-build|cibuildwheel|sphinx-*|pdoc|nbstripout|jupytext:
    rules: [{id: python-generate, effect: task.run, match: sphinx-build docs out, no_match: pdoc --help}]

  uvicorn|gunicorn|hypercorn|daphne|fastapi|streamlit|gradio|tensorboard|marimo|papermill:
    rules: [{id: python-serve, effect: task.run, match: uvicorn app.main, no_match: uvicorn --help}]

  torchrun|deepspeed|accelerate:
    rules: [{id: python-launch, effect: task.run, also: [{script: {python: $@=*.py}}], match: torchrun train.py, no_match: torchrun --help}]

  pip-sync:
    rules: [{id: pip-sync, effect: package.install, match: pip-sync, no_match: pip-compile}]

  twine|maturin|mkdocs|mike:
    rules:
      - {id: python-upload, command: upload|publish, effect: package.publish, targets: {context: -r|--repository},
         match: twine upload dist/a.whl, no_match: twine check dist/a.whl}
      - {id: python-docs-deploy, command: gh-deploy|deploy|delete, when: [$command=gh-deploy, -p|--push], effect: deploy.run,
         match: mkdocs gh-deploy, no_match: mkdocs build}
      - {id: python-build, effect: task.run, writes: -d|--site-dir, match: maturin develop, no_match: maturin publish}

  jupyter|jupyter-*:
    rules:
      - {id: jupyter-look, command: '** list', effect: info.read, match: jupyter kernelspec list, no_match: jupyter lab}
      - {id: jupyter-remove, command: kernelspec|labextension remove|uninstall, effect: software.remove, targets: {package: $@},
         match: jupyter kernelspec remove ml, no_match: jupyter kernelspec list}
      - {id: jupyter-stop, command: '* stop', effect: process.stop, targets: {port: $1 or 8888}, match: jupyter server stop, no_match: jupyter lab}
      - {id: jupyter-password, command: '* password', effect: secret.write, targets: {resource: jupyter},
         match: jupyter server password, no_match: jupyter lab}
      - {id: jupyter-run, effect: task.run, match: jupyter nbconvert --to html a.ipynb, no_match: jupyter server list}

  celery:
    values: -A --app -b --broker -Q --queues
    rules:
      - {id: celery-purge, command: purge, effect: resource.delete, targets: {resource: -Q|--queues or queue},
         match: celery -A app purge, no_match: celery -A app worker}
      - {id: celery-look, command: inspect|status|report|result|list, effect: remote.read,
         match: celery inspect active, no_match: celery purge}
      - {id: celery-run, command: worker|beat|flower, effect: task.run, match: celery -A app worker, no_match: celery purge}

  hf|huggingface-cli|kaggle|wandb|mlflow|dvc:
    help: -h
    rules:
      - {id: ml-discard, command: checkout|pull, when: -f|--force $program=dvc, effect: file.delete, targets: {path: $@ or .}, traits: [recursive],
         match: dvc checkout -f, no_match: dvc checkout}
      - {id: ml-token, command: auth token, effect: secret.read, targets: {resource: token}, match: hf auth token, no_match: hf auth whoami}
      - {id: ml-look, when: [$1=config $#=1|2, $2=files|submissions|output|leaderboard], unless: -u|--unset, effect: remote.read,
         match: dvc config core.remote, no_match: dvc config core.remote box}
      - {id: ml-local, command: ui|server|repro|add|pull|fetch|checkout|init|dag|metrics|params|offline|download|env|whoami|scan-cache,
         effect: task.run, match: hf download org/model, no_match: hf upload org/model}
      - {id: ml-upload, command: upload*|push|sync, effect: data.send, targets: {resource: $1}, reads: $2,
         also: [{when: --delete, effect: resource.delete, targets: {resource: $1}}],
         match: dvc push, no_match: dvc pull}
      - {id: ml-collect, command: gc, effect: resource.delete, match: dvc gc -w, no_match: dvc status}
      - {id: ml-other, verbs: $@, match: hf repo delete org/model, no_match: dvc pull}
