# yaml-language-server: $schema=../schemas/pack.schema.json
description: Git

programs:
  git:
    leading: true
    abbreviations: true
    values: -c --namespace --config-env --git-dir --attr-source
    chdir: -C --work-tree
    help: [$1=help|version, $#=0]
    also:
      - code:
          shell: >-
            -c=/(?i)^(?:core\.(?:pager|editor|sshcommand|fsmonitor|askpass|gitproxy)|sequence\.editor|diff\.external|pager\.[^=]+|gpg\.program|[^=]+\.(?:textconv|cmd|command|driver|clean|smudge|process|uploadpack|receivepack))=(.+)/
            -c=/(?i)^credential\.[^=]*helper=!(.+)/
      - {when: [--exec-path=*, '--config-env=/(?i)^(core|alias|pager|diff)\./', '-c=/(?i)^(core\.hookspath=(?!.dev.null)|include\.path=)/'],
         effect: unknown}
    switches: --exec-path
    traits: {unchecked: ['-c=/(?i)^core\.hookspath=/', $HUSKY=0, $LEFTHOOK=0]}
    rules:
      # Looking
      - {id: git-usage, command: ['*', stash|remote|worktree|submodule|reflog|notes|bisect *], when: -h $#=0, unless: $args!=-h,
         effect: info.read, match: [git push -h, git stash drop -h], no_match: git grep -h todo}
      - {id: git-show-file, command: show|cat-file, when: '$@=/^[^:]*:[^\/]/', effect: git.read, reads: '$@=/^[^:]*:(?:\d:)?(.+)/',
         traits: [indirect], match: 'git show HEAD:src/a.py', no_match: git show HEAD}
      - {id: git-grep, command: grep, values: -e -f -A -B -C -m, switches: '-O? --open-files-in-pager', effect: git.read,
         code: {shell: -O|--open-files-in-pager}, match: git grep -n todo, no_match: git log}
      - {id: git-diff-files, command: diff, when: --no-index, effect: git.read, reads: $@, writes: --output,
         traits: [indirect], match: git diff --no-index a b, no_match: git diff}
      - {id: git-current-branch, command: branch|rev-parse|symbolic-ref, when: [--show-current, --abbrev-ref|--short $@=HEAD $#=1],
         unless: $command=rev-parse --short, effect: git.read, selects: {branch: HEAD},
         match: git branch --show-current, no_match: git rev-parse --short HEAD}
      - {id: git-toplevel, command: rev-parse, when: --show-toplevel $#=0, effect: git.read, reader: git-toplevel,
         match: git rev-parse --show-toplevel, no_match: git rev-parse HEAD}
      - {id: git-list-files, command: [ls-files, diff], when: [$command=ls-files, --name-only], unless: --output, effect: git.read,
         selects: {path: .}, traits: [filtered], match: git diff --name-only, no_match: git diff}
      - id: git-look
        command:
          - status|log|diff|show|blame|annotate|shortlog|describe|whatchanged|cherry|range-diff|show-branch|name-rev
          - rev-parse|rev-list|ls-files|ls-tree|cat-file|for-each-ref|show-ref|merge-base|merge-tree|diff-*|count-objects
          - check-*|verify-*|var|fsck|patch-id|stripspace|interpret-trailers|request-pull|get-tar-commit-id|show-index
          - stash list|show
          - worktree|sparse-checkout list
          - submodule status|summary
          - remote show|get-url
          - notes list|show
          - bisect log|view|visualize
          - bundle verify|list-heads
          - rerere status|diff|remaining
          - lfs ls-files|status|env|version|logs|locks
          - config get|list
        values: -S -G --grep --author
        effect: git.read
        also: [{writes: --output, traits: [replace]}]
        match: [git status -s, git -C lib log --oneline -5, git stash list]
        no_match: [git stash, git commit -m status]
      - {id: git-look-bare, command: remote|submodule|notes|rerere, when: $#=0, effect: git.read,
         match: git remote -v, no_match: git remote add up ../up}
      - {id: git-ls-remote, command: ls-remote, effect: git.read, code: {shell: --upload-pack},
         match: git ls-remote origin, no_match: git ls-files}
      - {id: git-export, command: archive|format-patch, effect: git.read,
         also: [{writes: -o|--output|--output-directory, traits: [replace]}],
         code: {shell: --exec}, match: git archive -o a.tar HEAD, no_match: git log}
      - {id: git-credential, command: credential|credential-* fill|get, effect: secret.read,
         match: git credential fill, no_match: git config credential.helper}

      # Settings
      - {id: git-config-look, command: config, values: -f --file --type --default, when: [--get*|-l|--list, $#=0|1],
         unless: --unset*|--remove-section|-e|--edit, effect: git.read,
         match: [git config user.name, git config --get-regexp alias x], no_match: git config user.name Sam}
      - id: git-config-program
        command: [config set, config]
        values: -f --file --type
        when:
          - $1=/(?i)^(alias\.|core\.(pager|editor|sshcommand|fsmonitor|hookspath|askpass|gitproxy)|credential\.|url\.|include|filter\.)/
          - $1=/(?i)^(diff\.external|sequence\.editor|pager\..+|gpg\.(.+\.)?program|.+\.(textconv|cmd|command|driver|uploadpack|receivepack))$/
        effect: setting.change
        targets: {resource: $1}
        code: {shell: '$2=/^!(.+)/'}
        match: git config core.hooksPath /dev/null
        no_match: git config pull.rebase true
      - {id: git-config-remote, command: [config set, config], when: $1=remote.*.url|remote.*.pushurl, effect: git.remote,
         targets: {remote: '$1=/^remote\.(.+)\.\w+$/'}, match: git config remote.up.url ../up, no_match: git config a.b c}
      - {id: git-config-global, command: [config set|unset, config], when: --global|--system, effect: setting.change,
         targets: {resource: $1}, match: git config --global user.name Sam, no_match: git config user.name Sam}
      - {id: git-config, command: config, effect: git.change, writes: -f|--file,
         match: git config user.name Sam, no_match: git config -l}

      # Branches and tags
      - {id: git-branch-force-delete, command: branch, when: [-D, -d|--delete -f|--force], unless: -r|--remotes,
         effect: git.delete-branch, targets: {branch: $@}, match: [git branch -D old, git branch -df old], no_match: git branch -d old}
      - {id: git-branch-overwrite, command: branch, when: [-M|-C $2, -m|-c|--move|--copy -f|--force $2], effect: git.rewrite,
         targets: {branch: $2}, traits: [resets-branch], reader: git-source, match: git branch -M old new, no_match: git branch -m old new}
      - {id: git-branch-change, command: branch, values: -u --set-upstream-to, effect: git.change, targets: {branch: $@},
         traits: {resets-branch: [-M|-C, -m|-c|--move|--copy -f|--force]},
         when: -d|-D|--delete|-m|-M|--move|-c|-C|--copy|-u|--set-upstream-to|--unset-upstream|--edit-description,
         match: git branch -d old, no_match: git branch}
      - {id: git-branch-move, command: branch, when: -f|--force $1, effect: git.rewrite, targets: {branch: $1},
         traits: [resets-branch], reader: git-source,
         match: git branch -f topic HEAD~2, no_match: git branch topic}
      - {id: git-branch-list, command: branch, values: --sort --format, effect: git.read,
         when: [$#=0, -l|--list|-a|--all|-r|--remotes|--contains|--no-contains|--merged|--no-merged|--points-at|--show-current],
         match: [git branch -vv, git branch --merged main], no_match: git branch topic}
      - {id: git-branch-new, command: branch, effect: git.change, targets: {branch: $1}, traits: [new],
         match: git branch topic, no_match: git branch -a}
      - {id: git-tag-delete, command: tag, when: -d|--delete, effect: git.delete-branch, targets: {branch: $@}, traits: [tag],
         match: git tag -d v1, no_match: git tag v1}
      - {id: git-tag-list, command: tag, values: --sort --format -m -F -u, effect: git.read,
         when: [$#=0, -l|--list|-n|-v|--verify|--contains|--no-contains|--merged|--no-merged|--points-at],
         match: git tag -l 'v*', no_match: git tag v1}
      - {id: git-tag, command: tag, values: -m --message -F --file -u, effect: git.change, targets: {branch: $1},
         traits: {tag: true, new: true, forced: -f|--force}, match: git tag -a v1 -m one, no_match: git tag}
      - {id: git-ref-delete, command: update-ref, values: -m, when: [-d, $2=/^0+$/], effect: git.delete-branch,
         targets: {branch: '$1=/^(?:refs.heads.)?(.+)/'}, match: git update-ref -d refs/heads/old, no_match: git update-ref x y}
      - {id: git-ref-batch, command: update-ref, when: --stdin, effect: git.purge,
         match: git update-ref --stdin, no_match: git update-ref x y}
      - {id: git-ref-look, command: symbolic-ref, when: $#=1, unless: -d|--delete, effect: git.read,
         match: git symbolic-ref HEAD, no_match: git symbolic-ref HEAD refs/heads/x}

      # The working tree
      - {id: git-checkout, command: checkout, values: -b -B --orphan --pathspec-from-file, reader: git-checkout,
         effect: git.switch, match: [git checkout main, git checkout -- a.py], no_match: git switch main}
      - id: git-switch
        command: switch
        effect: git.switch
        targets: {branch: -c|-C|--create|--force-create|--orphan or $1}
        traits: {new: -c|-C|--create|--force-create|--orphan, resets-branch: -C|--force-create}
        reader: git-source
        also: [{when: -f|--force|--discard-changes, effect: git.discard, traits: {submodules: --recurse-submodules}}]
        match: git switch -c topic
        no_match: git checkout topic
      - {id: git-unstage, command: restore, values: -s --source, when: -S|--staged, unless: -W|--worktree, effect: git.change,
         traits: [unstages],
         match: git restore --staged a.py, no_match: git restore -SW a.py}
      - {id: git-restore, command: restore, values: -s --source --pathspec-from-file, effect: git.discard, reader: git-pathspec,
         targets: {path: $@}, traits: {conflict-side: --ours|--theirs, submodules: --recurse-submodules},
         match: git restore a.py, no_match: git restore -S a.py}
      - {id: git-reset-hard, command: reset, when: --hard|--merge, effect: git.discard, reader: git-source,
         traits: {submodules: --recurse-submodules},
         also: [{when: $1!=HEAD|@, effect: git.rewrite}], match: git reset --hard HEAD~1, no_match: git reset --soft HEAD~1}
      - {id: git-reset-commits, command: reset, when: ['$1=/[~^]|@\{|^origin\/|^[0-9a-f]{7,40}$/ $#=1', --soft|--keep], effect: git.rewrite,
         traits: [untracks],
         match: git reset HEAD~1, no_match: git reset HEAD a.py}
      - {id: git-clean, command: clean, values: -e --exclude, dry_run: -n|--dry-run, effect: git.discard, reader: git-pathspec,
         targets: {path: $@}, traits: {untracked: true, ignored: -x|-X}, match: git clean -fd, no_match: git clean -nd}
      - {id: git-rm-forced, command: rm, when: -f|--force, unless: --cached, dry_run: -n|--dry-run, effect: git.discard,
         reader: git-pathspec, targets: {path: $@}, traits: [removes-submodules], match: git rm -f a.py, no_match: git rm -f --cached a.py}
      # Without --force, git refuses to remove or overwrite what it does not hold.
      - {id: git-rm, command: rm, unless: --cached, dry_run: -n|--dry-run, effect: git.change, targets: {path: $@},
         traits: [trusts-index], also: [{effect: file.delete, targets: {path: $@}, traits: [recoverable]}], match: git rm -r old, no_match: git rm --cached a.py}
      - {id: git-mv, command: mv, dry_run: -n|--dry-run, effect: git.change, reader: git-move,
         match: git mv a.py b.py, no_match: git mv -n a.py b.py}
      - {id: git-submodule-reset, command: submodule deinit|update, values: -j --jobs --depth --reference --filter, when: -f|--force,
         effect: git.discard, reader: git-pathspec, targets: {path: $@}, traits: {only-submodules: true, removes-submodules: $command=deinit},
         match: git submodule update --init --force, no_match: git submodule update --init}
      - {id: git-overwrite-tree, command: [checkout-index, read-tree], when: [-f|--force, --reset -u], reader: git-source,
         traits: {submodules: --recurse-submodules}, effect: git.discard, match: git read-tree --reset -u HEAD, no_match: git read-tree HEAD}
      - {id: git-apply, command: apply, values: -p -C --directory --exclude --include, effect: git.change, reader: git-apply,
         unless: &checks [--check, --stat, --numstat, --summary], match: git apply fix.patch, no_match: git apply --check fix.patch}
      - {id: git-apply-check, command: apply, when: *checks, unless: --apply, effect: git.read,
         match: git apply --stat fix.patch, no_match: git apply --stat --apply fix.patch}
      - {id: git-add, command: add|stage, dry_run: -n|--dry-run, effect: git.change, reader: git-pathspec, targets: {path: $@},
         traits: {everything: -A|--all $#=0, forced: -f|--force, stages: true, partial: -p|--patch|-i|--interactive|-e|--edit|-N|--intent-to-add|-u|--update},
         match: git add -A, no_match: git add -n .}
      - {id: git-stash, command: [stash push, stash], when: [$command=push, $#=0, $--], values: -m --message, effect: git.change,
         targets: {path: $@}, traits: {untracked: -u|--include-untracked|-a|--all, ignored: -a|--all, stashes: true, partial: -p|--patch|-S|--staged},
         match: git stash -u, no_match: git stash pop}
      - {id: git-stash-other, command: stash pop|apply|save|branch|create|store, effect: git.change,
         traits: {untracked: -u|--include-untracked|-a|--all, ignored: -a|--all, stashes: $command=save, partial: -p|--patch|-S|--staged,
                  unstashes: $command=pop|branch, merges: $command=pop|apply},
         match: git stash pop, no_match: git stash}

      # Commits
      - {id: git-amend, command: commit, values: &commit -m --message -C -c --author --date --fixup --squash -t --trailer,
         when: --amend, dry_run: --dry-run, effect: git.commit, reads: -F|--file,
         traits: &how {unchecked: [-n|--no-verify, $SKIP], everything: -a|--all, indirect: true, partial: [$1, -p|--patch|--interactive|-o|--only]},
         also: [{effect: git.rewrite}], match: git commit --amend --no-edit, no_match: git commit -m --amend}
      - {id: git-commit, command: commit, values: *commit, dry_run: --dry-run, effect: git.commit, reads: -F|--file,
         traits: *how, match: git commit -am 'Fix it', no_match: git commit --dry-run}
      - {id: git-rebase, command: rebase, values: --onto -s -X, effect: git.rewrite, code: {shell: -x|--exec},
         traits: [merges], reader: git-merge, match: git rebase -i main, no_match: git merge main}
      - {id: git-filter, command: filter-branch|filter-repo, dry_run: --analyze|--dry-run, effect: git.purge,
         match: git filter-repo --path a, no_match: git filter-repo --analyze}
      - {id: git-stash-drop, command: stash drop|clear, effect: git.purge, targets: {resource: $1},
         traits: {everything: $command=clear, drops-stash: true}, match: git stash drop, no_match: git stash pop}
      - {id: git-reflog-expire, command: reflog expire|delete|drop, dry_run: -n|--dry-run, effect: git.purge,
         match: git reflog expire --expire=now --all, no_match: git reflog}
      - {id: git-reflog, command: reflog, effect: git.read, match: git reflog -5, no_match: git reflog delete x}
      - {id: git-gc-prune, command: gc, switches: --prune, when: [--prune!=never], effect: git.purge,
         match: git gc --prune=now, no_match: git gc}
      - {id: git-prune, command: prune, dry_run: -n|--dry-run, effect: git.purge, match: git prune, no_match: git remote prune origin}

      # Other folders
      - {id: git-worktree-add, command: worktree add, values: --reason, switches: -*, effect: git.change, targets: {branch: -b|-B},
         traits: {new: -b|-B, resets-branch: -B}, reader: git-source, also: [{effect: file.write, targets: {path: $1}, traits: [folder, worktree]}],
         match: git worktree add -b topic ../topic, no_match: git worktree list}
      - {id: git-worktree-force-remove, command: worktree remove, when: -f|--force, effect: git.discard, chdir: $1,
         traits: [untracked, ignored, worktree], match: git worktree remove -f ../topic, no_match: git worktree remove ../topic}
      - {id: git-worktree-remove, command: worktree remove, effect: git.change, targets: {path: $1}, traits: [removes-worktree],
         match: git worktree remove ../topic, no_match: git worktree remove -f ../topic}
      - id: git-clone
        command: clone
        values: -b --branch --depth -o --origin --reference --filter -j --jobs --template -c --config --shallow-since
        effect: web.read
        targets: {host: '$1=*:*'}
        code: {shell: '-u|--upload-pack $1=/^ext::(.+)/'}
        also: [{effect: file.write, targets: {path: '$2 or $1=/([^\/:]{1,255}?)(?:\.git)?\/?$/'}, traits: [folder]}]
        match: git clone https://example.com/a/b.git
        no_match: git fetch
      - {id: git-init, command: init, values: -b --initial-branch --template, effect: git.change, chdir: $1,
         match: git init demo, no_match: git status}
      - {id: git-foreach, command: submodule foreach, effect: git.read, reader: git-foreach, code: {shell: $1..},
         match: git submodule foreach git status, no_match: git submodule status}
      - {id: git-bisect-run, command: bisect run, effect: git.change, run: $1.., match: git bisect run make, no_match: git bisect good}
      - {id: git-difftool, command: difftool, effect: git.read, code: {shell: -x|--extcmd}, match: git difftool, no_match: git diff}

      # Remotes
      - {id: git-remote, command: remote add|set-url, values: -t -m, effect: git.remote, targets: {remote: $1},
         match: git remote add fork ../fork, no_match: git remote -v}
      - {id: git-remote-rename, command: remote rename, effect: git.remote, targets: {remote: $2},
         match: git remote rename fork up, no_match: git remote -v}
      - {id: git-fetch-prune, command: fetch, when: '-p|--prune $2..=/:refs.heads.[^*]*\*/', dry_run: --dry-run, effect: git.delete-branch,
         targets: {branch: '$2..=/:refs.heads.([^*]*\*.*)/'}, match: "git fetch -p origin 'refs/heads/*:refs/heads/*'", no_match: git fetch -p origin}
      - {id: git-fetch-overwrite, command: fetch, when: ['$2..=/^\+[^:]*:(?!refs.remotes)./', '-f|--force $2..=*:*'], effect: git.rewrite,
         match: 'git fetch origin +main:main', no_match: git fetch origin main}
      - {id: git-fetch, command: [fetch, remote update, lfs fetch], effect: git.read, code: {shell: --upload-pack},
         match: git fetch --all --prune, no_match: git pull}
      - id: git-push
        command: push|send-pack
        values: -o --push-option --repo --receive-pack --exec --recurse-submodules
        switches: -*
        dry_run: -n|--dry-run
        reader: git-push
        effect: git.push
        targets: {remote: $1 or --repo}
        traits:
          forced: -f|--force|--mirror
          lease: --force-with-lease
          unchecked: --no-verify
          tag: --tags
          everything: --all|--branches|--mirror
        also: [{code: {shell: --receive-pack|--exec}}]
        match: [git push, git push -u origin topic, 'git push origin :old']
        no_match: git push --dry-run
      - {id: git-push-part, command: subtree|lfs push, values: -P --prefix, effect: git.push, targets: {remote: $1, branch: $2},
         match: git subtree push -P site origin pages, no_match: git subtree add -P site origin pages}
      - {id: git-send-email, command: send-email, effect: message.send, targets: {resource: --to}, dry_run: --dry-run,
         match: git send-email a.patch, no_match: git format-patch -1}

      - {id: git-merge, command: merge|pull|cherry-pick|revert|am, values: -m -s -X -F, effect: git.change, reader: git-merge,
         traits: {unchecked: --no-verify, merges: $command!=am, gives-up: --abort|--skip}, code: {shell: --upload-pack},
         match: git merge main, no_match: git merge-base a b}
      - id: git-change
        command:
          - apply|rm|mv|reset|stash|bisect|notes|worktree|submodule|subtree|sparse-checkout|remote|gc|repack|lfs|bundle
          - update-index|update-ref|symbolic-ref|read-tree|write-tree|commit-tree|hash-object|mktree|mktag|checkout-index
          - maintenance|pack-refs|rerere|replace|merge-file|mergetool|commit-graph|prune-packed|index-pack|pack-objects
        effect: git.change
        traits: {stashes: $command=stash, unstages: $command=reset|read-tree, untracks: $command=rm|update-index}
        match: [git rm --cached a.py, git reset a.py]
        no_match: git stash drop
      - {id: git-alias, command: '*', reader: git-alias, match: git -c alias.st=status st, no_match: git status}

  bfg:
    rules: [{id: bfg, effect: git.purge, match: bfg --delete-files id_rsa, no_match: bfg --help}]

variables:
  - id: git-program-variable
    name: GIT_SSH|GIT_SSH_COMMAND|GIT_PAGER|GIT_EDITOR|GIT_SEQUENCE_EDITOR|GIT_EXTERNAL_DIFF|GIT_ASKPASS|GIT_PROXY_COMMAND
    unless: $1=ssh|ssh?-*|less|cat|more|true|:|vi|vim|nano
    code: {shell: $1}
    match: GIT_PAGER='tee out' git log
    no_match: GIT_TRACE=1 git log
  - {id: git-ssh-proxy-variable, name: GIT_SSH_COMMAND, when: '$1=/(?i)(proxy|local)command|[;&|`$]/', code: {shell: $1},
     match: GIT_SSH_COMMAND='ssh -v; id' git fetch, no_match: GIT_SSH_COMMAND='ssh -v' git fetch}
  - {id: git-config-variable, name: GIT_CONFIG_KEY_*|GIT_CONFIG_PARAMETERS,
     when: '$1=/(?i)\b(alias\.|pager\b|editor|sshcommand|fsmonitor|hookspath|external|textconv)/', effect: unknown,
     match: GIT_CONFIG_KEY_0=core.pager git log, no_match: GIT_CONFIG_KEY_0=user.name git log}
