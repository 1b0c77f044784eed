# yaml-language-server: $schema=../schemas/pack.schema.json
description: Rust's toolchain

programs:
  cargo|cross:
    values: >-
      -p --package -F --features --target --manifest-path --bin --example --test --bench --profile -j --jobs --registry --git --branch --rev
      --tag --path --rename --vers --target-dir --config -Z --color --message-format --exclude --token --precise --base --index --root
      --lockfile-path --artifact-dir
    switches: >-
      -q -v --quiet --verbose --locked --frozen --offline --release --dev --build --optional --force --workspace --all-* --lib
    chdir: -C
    help: [-h, -V, $1=help|version, $#=0]
    dry_run: -n|--dry-run $command=publish|install|add|remove|rm|update|clean
    rules:
      - {id: cargo-toolchain, command: +*, run: cargo $args, match: cargo +nightly fmt, no_match: cargo fmt}
      - {id: cargo-look, command: tree|metadata|search|info|locate-project|pkgid|verify-project|read-manifest|outdated|report|config|help,
         effect: info.read, match: cargo tree -d, no_match: cargo build}
      - {id: cargo-list, when: [$1=install --list, $1=owner -l|--list], unless: -a|--add|-r|--remove, effect: info.read,
         match: cargo install --list, no_match: cargo install bat}
      - {id: cargo-test, command: test|t|nextest|bench|tarpaulin|llvm-cov|miri|fuzz|insta|mutants, effect: test.run,
         targets: {resource: $@!=run}, match: cargo test parser, no_match: cargo check}
      - {id: cargo-add, command: add, effect: package.add, targets: {package: $@},
         match: cargo add serde -F derive, no_match: cargo rm serde}
      - {id: cargo-update, command: update|remove|rm|upgrade, effect: package.update, targets: {package: $@ -p|--package},
         traits: {uninstalls: $command=remove}, match: cargo update, no_match: cargo add serde}
      - {id: cargo-fetch, command: fetch|vendor|generate-lockfile, effect: package.install, match: cargo fetch, no_match: cargo build}
      - {id: cargo-install, command: install|binstall|install-update, values: --version, effect: software.install, targets: {package: $@ or --git|--path},
         match: cargo install bat, no_match: cargo add bat}
      - {id: cargo-uninstall, command: uninstall, effect: software.remove, targets: {package: $@},
         match: cargo uninstall bat, no_match: cargo rm bat}
      - {id: cargo-publish, command: [publish|release|smart-release, workspaces|ws publish], when: [$command=publish, -x|--execute],
         effect: package.publish, targets: {package: -p|--package}, match: cargo publish, no_match: cargo publish --dry-run}
      - {id: cargo-yank, command: yank, values: --version, effect: resource.delete, targets: {resource: $1},
         match: cargo yank demo@1.0.0, no_match: cargo publish}
      - {id: cargo-owner, command: owner, effect: access.widen, targets: {resource: -a|--add|-r|--remove},
         match: cargo owner --add sam, no_match: cargo owner --list}
      - {id: cargo-login, command: login|logout, effect: setting.change, match: cargo login, no_match: cargo build}
      - {id: cargo-sqlx, command: sqlx, run: sqlx $args, match: cargo sqlx migrate run, no_match: cargo run}
      - {id: cargo-named-task, command: xtask|make, task: {other: $1}, match: cargo xtask dist, no_match: cargo build}
      - {id: cargo-run, command: run|r, effect: task.run, task: {other: --bin}, passes: $@, match: cargo run --bin seed, no_match: cargo build}
      - {id: cargo-watch, command: watch, effect: task.run, code: {shell: -s|--shell}, run: $--, also: [{when: -x|--exec, run: 'cargo -x|--exec=/^(\S+)/'}],
         match: cargo watch -x test, no_match: cargo test}
      - {id: cargo-clean-folder, command: clean, when: --target-dir, effect: file.delete, targets: {path: --target-dir}, traits: [recursive],
         match: cargo clean --target-dir out, no_match: cargo clean}
      - {id: cargo-hack-publish, command: hack publish, effect: package.publish, match: cargo hack publish, no_match: cargo hack check}
      - id: cargo-build
        command:
          - build|b|check|c|clippy|fmt|fix|doc|d|rustc|rustdoc|clean|new|init|package|release|expand
          - audit|deny|machete|udeps|hack|bloat|flamegraph|semver-checks|msrv|sort|tauri|leptos|zigbuild|asm|deb|dist
        effect: task.run
        match: cargo clippy -- -D warnings
        no_match: cargo test

  rustup:
    help: [-h, -V, $1=help, $#=0]
    rules:
      - {id: rustup-look, when: [$1=show|which|check|doc|man|completions, $2=list, $1=default|override|toolchain|component|target $#=1], effect: info.read,
         match: rustup toolchain list, no_match: rustup update}
      - {id: rustup-run, command: run *, run: $1.., match: rustup run nightly cargo test, no_match: rustup show}
      - {id: rustup-remove, command: '** uninstall|remove', effect: software.remove, targets: {package: $@},
         match: rustup toolchain remove beta, no_match: rustup update}
      - {id: rustup-install, command: ['* add|install|update', '*'], effect: software.install, targets: {package: $-1},
         match: rustup component add clippy, no_match: rustup show}

  rustc|rustfmt|rustdoc|rust-analyzer|trunk|wasm-pack|wasm-bindgen|wasm-opt|mdbook|bacon|sccache|cbindgen|bindgen|taplo:
    rules:
      - {id: rust-tool-publish, command: publish, effect: package.publish, match: wasm-pack publish, no_match: wasm-pack build}
      - {id: rust-tool, effect: task.run, match: rustfmt --check src/lib.rs, no_match: wasm-pack publish}
