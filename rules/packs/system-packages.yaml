# yaml-language-server: $schema=../schemas/pack.schema.json
description: System package managers

programs:
  brew:
    values: --file --appdir --cc --os --arch
    switches: --cask --formula --force -f -v -q
    help: [-h, $1=help, $#=0, $args=--prefix|--cellar|--caskroom|--cache|--repo|--repository $1!=install|uninstall|remove|rm|reinstall|upgrade]
    dry_run: [--dry-run, -n $command=install|upgrade|cleanup|autoremove|link|ln|unlink|migrate]
    rules:
      - {id: brew-shell, command: shellenv, effect: info.read, selects: {program: export},
         match: brew shellenv, no_match: brew list}
      - id: brew-look
        when:
          - $1=list|ls|info|abv|search|deps|uses|desc|leaves|outdated|missing|doctor|dr|config|options|tap-info|log|cat|commands|command|formula|formulae|casks
          - $1=home|homepage|docs|livecheck|linkage|which-formula|fetch
          - $1=tap|services|analytics|developer $#=1
          - $1=services|bundle|analytics|developer $2=list|ls|info|check|state
          - $1=audit|style|readall
        unless: --repair|--fix
        effect: info.read
        match: [brew list, brew services list]
        no_match: brew services stop redis
      - {id: brew-service, command: services *, effect: service.control, targets: {resource: $@}, traits: {everything: --all},
         match: brew services restart redis, no_match: brew services}
      - {id: brew-remove, command: [uninstall|remove|rm|autoremove|untap|cleanup, bundle cleanup, bundle],
         when: [$command!=bundle, --cleanup], effect: software.remove, targets: {package: $@},
         match: brew uninstall jq, no_match: brew cleanup -n}
      - {id: brew-install, command: install|reinstall|upgrade|update|tap|bundle|link|ln|postinstall|migrate, effect: software.install,
         targets: {package: $@}, match: brew install jq, no_match: brew info jq}
      - {id: brew-setting, command: '*', effect: setting.change, targets: {resource: $@}, match: [brew pin jq, brew gist-logs -n jq], no_match: brew list}

  apt|apt-get|aptitude|dnf|yum|microdnf|zypper|apk|port|snap|flatpak|pkg|mas|nala:
    values: >-
      -o -t --target-release --repo --enablerepo --channel --virtual --option --config-file --disablerepo --releasever --setopt
      --installroot --exclude --repository --arch --revision
    help: [-h, -v $#=0, $1=help|version]
    dry_run: [-s $program=apt*|apk, -y $program=port, -D $program=zypper, -n $program=pkg, --simulate|--dry-run|--just-print|--recon|--no-act|--assumeno|--print-uris]
    rules:
      - {id: system-package-look, effect: info.read, match: apt list --installed, no_match: apt install jq,
         command: [list*|search|se|show|info|policy|depends|rdepends|provides|whatprovides|repolist|repoquery|check*|changelog,
                   installed|outdated|find|why|contents|deps|remotes|services|logs,
                   showsrc|madison|why-not|download|source|indextargets|updateinfo|deplist|connections|interfaces|warnings|tasks|stats|dot|audit,
                   group|module|history|repo|alias list|info, ls|history|changes|repos|lr|lu|if|remote-info|remote-ls],
         unless: $command=history $1=undo|redo|rollback|replay}
      - {id: system-package-remove, command: [remove|purge|autoremove|autopurge|erase|del|delete|rm|uninstall, history undo|rollback, group remove],
         effect: software.remove,
         targets: {package: $@}, match: apt-get purge jq, no_match: apt-get update}
      - {id: system-package-install, command: '*', effect: software.install, targets: {package: $@},
         match: [apt-get install -y jq, apk add jq], no_match: apk info}

  # Elsewhere `update` upgrades what is installed. Here it only fetches the list of packages.
  apt|apt-get|aptitude|apk|nala:
    rules: [{id: system-package-index, command: update, effect: package.update, match: apt-get update, no_match: apt-get upgrade}]

  apt-cache|apt-file|dpkg-query|dpkg-deb|repoquery|pkg-config|pkgconf:
    rules:
      - {id: package-file-unpack, when: -x|-X|-R|--extract|--vextract|--raw-extract $program=dpkg-deb, effect: file.write, targets: {path: $2},
         match: dpkg-deb -x a.deb out, no_match: dpkg-deb -c a.deb}
      - {id: system-package-query, effect: info.read, match: apt-cache policy jq, no_match: apt install jq}

  dpkg|rpm:
    dry_run: --dry-run|--test|--no-act
    rules:
      - {id: package-file-look,
         when: -q|--query|-l|--list|-L|--listfiles|-s|--status|-S|--search|-I|--info|-c|--contents|-V|--verify|-C|--audit|-K|--checksig|--eval|--print-*|--get-*|--compare-versions,
         effect: info.read, match: [dpkg -l, rpm -qi jq], no_match: dpkg -i a.deb}
      - {id: package-file-remove, when: -r|--remove|-P|--purge|-e|--erase, effect: software.remove, targets: {package: $@},
         match: rpm -e jq, no_match: rpm -qa}
      - {id: package-file-install, effect: software.install, targets: {package: $@}, match: dpkg -i a.deb, no_match: rpm -qa}

  pacman|yay|paru:
    help: [-h, -V]
    dry_run: -p|--print -S|-R|-U|--sync|--remove
    rules:
      - {id: pacman-look, when: [-Q|--query|-F|--files|-T, -S|--sync -s|-i|-l|-g|--search|--info, -D -k, -P -s], unless: -u -S,
         effect: info.read,
         match: pacman -Ss jq, no_match: pacman -S jq}
      - {id: pacman-remove, when: -R|--remove|-c|--clean, effect: software.remove, targets: {package: $@},
         match: pacman -Rns jq, no_match: pacman -Q}
      - {id: pacman-install, effect: software.install, targets: {package: $@}, match: pacman -Syu, no_match: pacman -Qi jq}

  add-apt-repository|apt-key|apt-mark|update-alternatives|dpkg-reconfigure|xcode-select|softwareupdate|installer|sdkmanager:
    rules:
      - {id: system-source-look, when: [-l|--list*|--display|--query|-p|--print-path|--history|--get-*, $1=list|show*], effect: info.read,
         match: xcode-select -p, no_match: xcode-select --install}
      - {id: system-source-change, effect: software.install, targets: {package: $@},
         match: add-apt-repository universe, no_match: apt-mark showhold}

  nix|nix-shell|nix-build|devbox|devenv:
    values: -p... --packages... -I -A -f --file
    rules:
      - {id: nix-run-shell, when: --run, code: {shell: --run}, match: nix-shell --run 'make test', no_match: nix build}
      - {id: nix-run-command, command: develop|shell, when: -c|--command, run: -c|--command..,
         match: nix develop -c make test, no_match: nix develop}
      - {id: nix-run-remote, command: run, when: '$1=/^[a-z+]+[:#]/', effect: code.fetch, targets: {package: $1},
         match: 'nix run nixpkgs#jq', no_match: nix run}
      - {id: nix-profile, command: profile|global install|add|upgrade|remove|rm|rollback, effect: software.install, targets: {package: $@},
         match: nix profile install a, no_match: nix profile list}
      - {id: nix-collect, command: [store gc|delete, profile wipe-history], effect: software.remove,
         match: nix store gc, no_match: nix store ls a}
      - {id: nix-setting, command: [registry add|remove|pin, upgrade-nix], effect: setting.change, targets: {resource: $1},
         match: nix registry remove a, no_match: nix registry list}
      - {id: nix-copy, command: copy, when: --to, effect: data.send, targets: {host: --to}, match: 'nix copy --to ssh://box', no_match: nix build}
      - {id: nix-add, command: add, effect: package.add, targets: {package: $@}, match: devbox add jq, no_match: devbox install}
      - {id: nix-task, command: run, when: $1, task: {other: $1}, match: devbox run test, no_match: devbox shell}
      - {id: nix-build, effect: task.run, match: nix flake check, no_match: nix store gc}

  nix-env|nix-collect-garbage|nixos-rebuild|darwin-rebuild|home-manager:
    rules:
      - {id: nix-system-look, when: [-q|--query|--dry-run|--list-generations, $1=build|dry-*|generations|list-generations|news|packages], effect: info.read,
         match: nix-env -q, no_match: nixos-rebuild switch}
      - {id: nix-system-change, effect: system.control, match: nixos-rebuild switch, no_match: nixos-rebuild build}
