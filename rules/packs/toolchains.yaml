# yaml-language-server: $schema=../schemas/pack.schema.json
description: Compilers and build tools of C, Swift, Dart, Elixir, Haskell, Zig and other languages, and mobile tools

programs:
  cc|c++|gcc|g++|gcc-*|g++-*|clang|clang++|clang-1*|clang-2*|gfortran|nvcc|emcc|as|ld|nasm|swiftc|ghc|ocamlopt:
    single_dash: true
    rules: [{id: compiler, effect: task.run, writes: -o, match: gcc -O2 -o a a.c, no_match: gcc --version}]

  clang-format|clang-tidy|cppcheck|gcov|lcov|genhtml|gcovr|llvm-cov|llvm-profdata|doxygen|ctags:
    rules: [{id: native-check, effect: task.run, match: clang-format -i a.c, no_match: clang-tidy --version}]

  ccache|autoconf|automake|autoreconf|bison|flex|cpp|ar|ranlib|xcodegen|tuist|xcbeautify|xcpretty|godot|emulator|wasmtime:
    rules: [{id: native-build, effect: task.run, match: autoreconf -i, no_match: autoreconf --help}]

  swiftlint|swiftformat|swift-format|hlint|ormolu|fourmolu|ocamlformat|stylua|luacheck|shellcheck|shfmt|checkmake:
    rules: [{id: language-lint, effect: task.run, match: shellcheck a.sh, no_match: shellcheck --version}]

  yamllint|yamlfmt|jsonlint|check-jsonschema|actionlint|github-actionlint|zizmor|hadolint|codespell|typos|vale|lychee|cloc|tokei|scc:
    rules: [{id: file-lint, effect: task.run, match: actionlint, no_match: actionlint --version}]

  checkov|tfsec|tflint|terraform-docs|terrascan|conftest|kubeconform|kubeval|kube-linter|kube-score|cfn-lint|promtool:
    rules: [{id: infrastructure-lint, effect: task.run, match: tflint, no_match: tflint --version}]

  semgrep|trivy|grype|syft|osv-scanner|gitleaks|trufflehog|detect-secrets|snyk:
    rules:
      - {id: scanner-upload, when: [$1=publish|monitor|login|auth, --report $program=snyk], effect: data.send, match: snyk monitor, no_match: snyk test}
      - {id: scanner, effect: task.run, match: trivy fs ., no_match: semgrep publish a}

  hugo|zola|quarto|git-cliff|openapi-generator|openapi-generator-cli:
    rules:
      - {id: site-deploy, command: deploy|publish, dry_run: --dryRun $program=hugo, effect: deploy.run, match: hugo deploy, no_match: hugo build}
      - {id: site-build, effect: task.run, writes: -d|--destination, match: hugo server, no_match: quarto publish}

  cookiecutter|copier|degit|giget|yo:
    rules: [{id: scaffold, effect: code.fetch, targets: {package: $1!=copy|update or $2}, match: degit o/r demo, no_match: degit --help}]

  # A transaction on a public chain can't be taken back.
  forge|cast|anvil|hardhat|truffle|anchor:
    values: --network --rpc-url
    targets: {context: --network}
    rules:
      - {id: chain-send, when: [--broadcast, $1=send|publish|create|deploy|migrate|upgrade, --network!=localhost|hardhat|development],
         effect: deploy.run, match: forge script A --broadcast, no_match: forge test}
      - {id: chain-add, command: install, when: $1, effect: package.add, targets: {package: $@},
         match: forge install o/r, no_match: forge install}
      - {id: chain-local, command: test|build|compile|fmt|coverage|snapshot|inspect|install|clean|node|call|balance|block|script,
         effect: task.run, match: forge test, no_match: cast send a}

  ctest|busted|prove:
    rules: [{id: native-test, effect: test.run, match: ctest --output-on-failure, no_match: ctest --help}]

  swift|zig|dart|flutter|stack|cabal|dune|gleam|nimble|crystal|shards|rebar3|elm|conan|vcpkg|pod|carthage|luarocks|opam:
    values: >-
      --project-directory --sources --platform --configuration --profile -pr -s --settings -o --options -of --output-folder --remote --triplet
      --resolver --snapshot --installdir --install-method --overwrite-policy --with-compiler --tree --lua-version --switch --jobs -j --prefix
      --directory --git-url --git-ref --hosted-url --from --exact --branch --revision
    help: [-h, $1=help|version]
    dry_run: [--dry-run $command=publish|add|install|upgrade, -n $command=pub]
    rules:
      - {id: toolchain-publish, command: [publish|upload, pub|hex|package-registry publish, trunk|repo push, trunk delete|deprecate],
         effect: package.publish, match: dart pub publish, no_match: dart pub get}
      - {id: toolchain-machine, command: [pub global activate, upgrade|channel|downgrade], unless: $command=channel $#=0,
         effect: software.install, targets: {package: $@},
         match: flutter upgrade, no_match: flutter pub upgrade}
      - {id: toolchain-access, command: [trunk add-owner|remove-owner, pub uploader|token, owner], effect: access.widen, targets: {resource: $@},
         match: pod trunk add-owner Demo sam, no_match: pod trunk me}
      - {id: toolchain-withdraw, command: [hex retire|revert|cut, docs publish|remove], effect: package.publish,
         match: gleam hex retire demo 1.0.0, no_match: gleam docs build}
      - {id: toolchain-uninstall, command: [uninstall, switch remove, pub global deactivate, remove|purge],
         when: [$command!=remove|purge, $program=opam|luarocks|conan], effect: software.remove, targets: {package: $@},
         match: opam switch remove old, no_match: gleam remove a}
      - {id: toolchain-add, command: [pub add, add|install, package add-dependency], when: $1!=.*, effect: package.add,
         targets: {package: $@}, match: flutter pub add http, no_match: pod install}
      - {id: toolchain-exec, command: exec, run: $1.., match: stack exec app, no_match: stack build}
      - {id: toolchain-test, command: test|runtest|spec|eunit|ct|drive, effect: test.run, targets: {resource: $@},
         match: swift test, no_match: swift build}
      - {id: toolchain-run, command: run, effect: task.run, passes: $@, match: swift run tool, no_match: swift build}
      - {id: toolchain-build, effect: task.run, match: [zig build, pod install], no_match: flutter test}

  mix:
    help: $1=help
    targets: {context: $MIX_ENV}
    rules:
      - {id: mix-test-database, command: ecto.*, when: $MIX_ENV=test, effect: task.run,
         match: MIX_ENV=test mix ecto.reset, no_match: mix ecto.reset}
      - {id: mix-wipe, command: '** ecto.drop|ecto.reset|ash.reset', effect: db.wipe, match: mix ecto.reset, no_match: mix ecto.migrate}
      - {id: mix-migrate, command: '** ecto.migrate|ecto.rollback|ecto.setup|ecto.create|ecto.load', effect: db.migrate,
         match: mix ecto.migrate, no_match: mix ecto.migrations}
      - {id: mix-publish, command: '** hex.publish|hex.retire', dry_run: --dry-run $command=hex.publish, effect: package.publish,
         match: mix hex.publish, no_match: mix hex.outdated}
      - {id: mix-access, command: hex.owner|hex.organization|hex.user, when: $1=add|remove|transfer|key|auth|deauth, effect: access.widen,
         targets: {resource: $2..}, match: mix hex.owner add demo sam, no_match: mix hex.owner list demo}
      - {id: mix-code, command: run|eval, when: [-e|--eval, $command=eval], effect: unknown, match: mix run -e 1, no_match: mix run}
      - {id: mix-seed, command: run, when: $1=*seed*, effect: db.write, match: mix run priv/repo/seeds.exs, no_match: mix run}
      - {id: mix-install, command: archive.install|escript.install|local.*, effect: software.install, targets: {package: $-1},
         match: mix archive.install hex phx_new, no_match: mix deps.get}
      - {id: mix-test, command: test|coveralls*, effect: test.run, targets: {resource: $@}, match: mix test, no_match: mix compile}
      - {id: mix-build, command: compile|format|credo|dialyzer|deps*|phx.*|ecto.*|hex.*|docs|release|run|clean|xref|assets.*,
         effect: task.run, match: mix deps.get, no_match: mix test}
      - {id: mix-task, task: {other: $1}, match: mix setup, no_match: mix compile}

  xcodebuild:
    single_dash: true
    values: -scheme -project -workspace -destination -configuration -sdk -target -derivedDataPath
    rules:
      - {id: xcode-machine, when: -license|-runFirstLaunch|-downloadPlatform|-downloadAllPlatforms, effect: software.install,
         match: xcodebuild -runFirstLaunch, no_match: xcodebuild build}
      - {id: xcode-test, when: $@=test|test-without-building, effect: test.run,
         match: xcodebuild -scheme App test, no_match: xcodebuild build}
      - {id: xcode-build, effect: task.run, match: xcodebuild -scheme App build, no_match: xcodebuild test}

  xcrun:
    values: --sdk -sdk --toolchain
    rules:
      - {id: xcrun-look, when: [$#=0, -f|--find $#=1], effect: info.read, match: xcrun --show-sdk-path, no_match: xcrun simctl list}
      - {id: xcrun-run, run: $1.., match: xcrun simctl list, no_match: xcrun --show-sdk-path}

  simctl:
    rules:
      - {id: simulator-erase, command: [erase|delete|uninstall, runtime delete], effect: resource.delete, targets: {resource: $@},
         traits: {everything: $1=all},
         match: simctl erase all, no_match: simctl boot A}
      - {id: simulator-use, effect: task.run, match: simctl boot A, no_match: simctl delete A}

  altool|notarytool:
    rules:
      - {id: apple-upload, when: [--upload-*, $1=submit], effect: package.publish,
         match: altool --upload-app -f a.ipa, no_match: notarytool history}

  adb:
    values: -s -t -H -P
    rules:
      - {id: adb-remove, command: [uninstall, shell pm uninstall|clear], effect: resource.delete, targets: {resource: $1},
         match: adb uninstall com.example, no_match: adb install a.apk}
      - {id: adb-drive, command: shell am|input|dumpsys|getprop|screencap|uiautomator|monkey|logcat|wm, effect: task.run,
         match: adb shell input tap 1 1, no_match: adb shell ls}
      - {id: adb-shell, command: shell|exec-out, traits: [other-host], code: {shell: $1..},
         match: adb shell ls /sdcard, no_match: adb devices}
      - {id: adb-pull, command: pull, effect: task.run, writes: $2, match: adb pull /sdcard/a out, no_match: adb push a /sdcard}
      - {id: adb-use, command: devices|logcat|install|forward|reverse|version|connect|*-server|wait-for-*|get-*|bugreport,
         effect: task.run, match: adb devices, no_match: adb reboot}

  fastlane:
    rules:
      - {id: fastlane-publish, command: '** /release|deploy|beta|deliver|pilot|supply|upload|testflight|appstore|distribute/',
         effect: package.publish, match: fastlane ios beta, no_match: fastlane ios test}
      - {id: fastlane-revoke, when: '$@=*nuke*', effect: secret.write, targets: {resource: certificates},
         match: fastlane match nuke development, no_match: fastlane match}
      - {id: fastlane-action, command: run, when: $1, task: {other: $1}, match: fastlane run scan, no_match: fastlane ios test}
      - {id: fastlane-lane, task: {other: $-1}, match: fastlane ios test, no_match: fastlane ios beta}
