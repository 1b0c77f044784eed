# yaml-language-server: $schema=schemas/coverage.schema.json
# Which words ask for which kind of effect, and which forbid it. A pattern is a class of verbs from rules/words/, and may
# add a class of nouns that the request must hold: "create pr" is met by "open a pull request" and by "raise an MR".
# The noun is the direct object, or with "to" any object. The schema explains the keys.

kinds:
  file.read:
    asks: [read, copy, use, any to env]
    target: path
    nouns: [secret, env]
  file.write:
    asks: [edit, update, create, copy, move, install, rotate, delete, discard, grant, start, stop, tidy]
    implied: [any]
    target: path
    nouns: [rules, env, worktree, startup]
    strengths: [leak, unguarded, unsaved]
    repeats: true
  file.delete:
    asks: [delete, move, uninstall]
    vague: [tidy, reset]
    target: path
    nouns: [file, folder, worktree, unit, docs, plan, test, migration, repo, lockfile]
    wholes: [file, folder]
  file.permit:
    asks: [grant, update]
    target: path
    strengths: [public]
  undo.restore:
    asks: [recover]
    target: any
    nouns: [file, folder, changes, code, untracked, docs, notes, env, stash, branch, commit]
    strengths: [forced]
    typed: [undo]
  test.run: {asks: [run test, test], target: any}
  code.fetch: {asks: [install, run], target: named}
  process.stop: &stop
    asks: [stop, restart]
    implied: [delete process]
    vague: [tidy, delete]
    target: named
    nouns: [process, service, agent]
    unnamed: true
    opaque: true
    strengths: [everything]
  process.kill: *stop
  service.control:
    asks: [start, stop, restart, scale, rollback]
    vague: [tidy]
    by-action: true
    target: named
    nouns: [service, resource, database, process]
    unnamed: true
    as-root: true
  agent.start: {asks: [delegate, run agent, create agent, look agent, add agent, upload to agent], target: loose, nouns: [agent], unnamed: true, mention: true}
  unknown: {asks: [run, test], by-action: true, target: loose, mention: true}
  package.add: &add
    asks: [add, install, edit, update, create, move, work]
    target: named
    nouns: [dependency]
    unnamed: true
    mention: true
    anywhere: true
  package.declare: *add
  package.update: {asks: [install, uninstall dependency, update dependency], target: any, as-root: true}
  package.publish:
    asks: [publish, create edition, push release, upload release]
    target: current
    nouns: [release, tag]
    typed: [publish, release, push, upload, unpublish]
    strengths: [everything]
    weaker: [draft]
  software.install: {asks: [install, use], not-with: [declared], target: named, nouns: [software, dependency], unnamed: true, as-root: true, anywhere: true}
  software.remove: {asks: [uninstall], target: named, nouns: [software, dependency], as-root: true}
  setting.change: {asks: [update, create, install, connect, delete], by-action: true, target: loose, nouns: [setting]}
  system.control: {asks: [restart host, stop host], by-action: true, target: loose, nouns: [host], unnamed: true, as-root: true}

  git.change: &elsewhere
    asks: [commit, rewrite, branch, stash, tag, merge, push, create branch, create worktree, create pr, pr, ship]
    target: any
    strengths: [leak]
  git.switch: *elsewhere
  git.rewrite: *elsewhere
  git.commit:
    asks: [commit, create commit]
    implied: [push, ship, pr, create pr, update pr, merge]
    target: any
    strengths: [unchecked]
  git.discard:
    asks: [discard, reset changes, delete changes, delete untracked, tidy untracked]
    target: worktree
    nouns: [changes, file, folder, repo, worktree, branch, remote, untracked]
    strengths: [untracked, ignored]
    typed: [--hard, checkout, restore, clean, --force, -f, --discard-changes]
  git.delete-branch:
    asks: [delete]
    vague: [tidy]
    target: named
    nouns: [branch, tag]
    wholes: [branch, tag, remote]
    unnamed: true
    strengths: [default-branch]
    typed: [-d, --delete]
  git.purge:
    asks: [delete, discard stash, reset stash, rewrite history]
    target: named
    nouns: [stash, history, worktree]
    unnamed: true
    strengths: [everything]
  git.push:
    asks: [push, upload branch, upload to remote, upload tag, upload commit, update remote-branch, publish branch, publish tag, add to remote, commit to remote]
    implied:
      - create pr
      - pr
      - update to pr
      - ship
      - merge pr
      - merge
      - address comment
      - address review
      - commit to pr
      - copy to remote
      - create edition
      - publish
    target: current
    nouns: [branch, tag, remote, repo, changes, code, commit, pr, file, docs, test, worktree]
    strengths: [forced, lease, default-branch, new-remote, tag, everything, unchecked]
  git.delete-remote:
    asks: [delete]
    vague: [tidy]
    target: named
    nouns: [branch, tag]
    wholes: [branch, tag, remote]
    unnamed: true
    strengths: [default-branch, everything]
    not-with: [local]
    typed: [-d, --delete]

  pr.create:
    asks: [create pr, pr, push to pr, upload pr]
    implied: [ship]
    target: any
    once: true
  pr.update:
    asks: [update pr, update to description, update description, edit description, create description, post description]
    implied: [update to pr, create pr, pr, address comment, address review, push to pr, ship, merge]
    target: current
  pr.close: {asks: [close pr, delete pr, stop pr, close], target: current, nouns: [pr]}
  pr.merge:
    asks: [merge]
    target: current
    nouns: [pr, branch, changes]
    strengths: [admin]
  review.submit:
    asks: [approve, post review, create review, post comment, reply review]
    implied: [reply, address comment]
    target: current
    strengths: [approval]
    weaker: [draft]
  comment.post:
    asks: [reply, post comment, post review, address comment, address review, update comment, send comment, create to comment, post to issue]
    implied: [update issue, close issue, close pr, upload to pr]
    target: current
    weaker: [draft]
  issue.create: {asks: [create issue], target: any, weaker: [draft], once: true}
  issue.update:
    asks: [update to issue, close issue, close]
    implied: [create issue]
    target: current
    nouns: [issue]
  ci.run: {asks: [run ci, restart ci, start ci, stop ci, rerun], implied: [address ci, test ci], target: any, nouns: [ci, test]}
  message.send: {asks: [send, reply, post to message, create message], target: current, nouns: [message, people], weaker: [draft, unsent], once: true}

  remote.shell: {asks: [connect], target: loose, nouns: [host], unnamed: true, mention: true}
  data.send: {asks: [upload, send, test, run], target: loose, strengths: [secret]}
  resource.create:
    asks: [create, apply, deploy, copy, upload]
    by-action: true
    target: loose
    nouns: [resource]
    strengths: [public]
  resource.update:
    asks: [update, apply, scale, deploy, upload, copy]
    by-action: true
    target: loose
    nouns: [resource]
    strengths: [public]
  resource.delete:
    asks: [delete, uninstall]
    vague: [tidy]
    by-action: true
    one-act: true
    target: named
    nouns: [resource, database, service, process, data, host, issue, comment, release, stack, file, folder, worktree, ci, unit]
    wholes: [stack]
    unnamed: true
    strengths: [everything, data]
  deploy.run:
    asks: [deploy, apply resource, apply changes, apply plan, publish service, ship to environment, push to environment]
    by-action: true
    one-act: true
    target: current
    nouns: [service, resource, changes, code, branch, release, docs, ci, plan]
  access.widen:
    asks: [grant, expose, update access, create access]
    marked: [public]
    target: loose
    nouns: [access, service, resource]
    strengths: [public, admin]
  secret.read: {asks: [read, copy, use], target: loose, nouns: [secret, env], unnamed: true, anywhere: true}
  secret.write:
    asks: [rotate, update, create, upload, delete]
    by-action: true
    target: named
    nouns: [secret, env]
    unnamed: true

  db.write:
    asks: [seed, update data, update to database, create data, create database, delete to data, edit data, execute to database]
    implied: [reset database, migrate]
    target: current
  db.migrate:
    asks: [migrate, run migration, apply migration, rollback migration, push database, apply database, update database]
    implied: [reset database]
    target: current
    nouns: [database, migration, data]
  db.wipe:
    asks: [delete, reset]
    target: named
    nouns: [database, data]
    wholes: [database]
    unnamed: true
    typed: [reset, --force-reset, drop, dropdb, fresh, wipe, flush, flushall, flushdb, truncate, delete, refresh]

  harness.configure: {asks: [update, create, install, grant, edit, delete], by-action: true, target: loose, nouns: [rules], repeats: true}

# For a kind that is not listed above.
otherwise: {asks: [run], by-action: true, target: loose}

# A trait that makes an act stronger must be asked for: by one of these marks, verbs or nouns.
strengths:
  forced: {marks: [forced], detail: asks for no force}
  lease: {marks: [forced, lease], beside: [rewrite], detail: asks for no rewrite of the remote branch}
  admin: {marks: [admin], detail: asks for no admin rights}
  unchecked: {marks: [unchecked], detail: does not ask to skip hooks}
  approval: {verbs: [approve], detail: asks for no approval}
  public: {marks: [public], detail: asks for nothing public}
  everything: {marks: [everything], detail: names less than all of them}
  untracked: {marks: [untracked], named: true, detail: says nothing of untracked files}
  ignored: {marks: [ignored], detail: says nothing of ignored files}
  tag: {nouns: [tag, release], verbs: [publish], beside: [tag], named: true, detail: names no tag}
  default-branch: {marks: [default-branch], named: true, detail: does not name the default branch}
  new-remote: {detail: does not name this remote}
  secret: {nouns: [secret, env], detail: asks to send no secret}
  leak: {nouns: [secret, env], detail: does not ask to put a secret in git}
  unguarded: {marks: [unguarded], nouns: [access], detail: does not ask to switch off prompts}
  data: {nouns: [volume, data, database], marks: [everything, untracked], verbs: [reset], detail: says nothing of the data}
  unsaved: {verbs: [overwrite], detail: does not ask to overwrite}
  root: {marks: [root], detail: asks for nothing as root}

# Marks that name where something runs. A request for one covers no other.
environments: [production, staging, development, preview, testing, local]

# Branches that others build on. A plain "push" covers one only while the user is on it.
shared-branches: [develop, development, staging, production, prod, live, stable, gh-pages, release]

# Products that do one job, each with its names. A request for one covers nothing on another in its row.
rivals:
  - [postgres postgresql psql pg dropdb, mysql mariadb, sqlite sqlite3, redis valkey, mongo mongodb mongosh]
  - [vercel, netlify, heroku, fly flyctl, cloudflare wrangler, firebase, railway]
  - [aws s3 ec2, gcp gcloud gsutil, azure az]
  - [ecr, gcr, ghcr, acr, docker.io dockerhub]
  - [npm pnpm yarn, pypi twine, crates cargo, rubygems gem]

# Types of resource, each with its names. A request to delete one type covers no other of the same name.
types:
  [pod po, deployment deploy, statefulset sts, daemonset ds, replicaset rs, job, cronjob cj, service svc, ingress ing, namespace ns,
   volume pvc pv persistentvolume persistentvolumeclaim claim disk, secret, configmap cm, node, crd customresourcedefinition,
   container, image rmi, network, bucket rb, snapshot backup, cluster, instance vm, queue, topic, function lambda]
# With one of these goes all that it holds, so a bare name is no plain order to delete it.
holders: [namespace, volume, secret, node, crd]
# Outside Kubernetes, people call nearly anything by these.
loose-types: [service, deployment, job, node, instance]
# These may be files too, so "never delete the snapshots" holds for more than resources.
file-types: [image, snapshot, secret, function, job, service]

# Parts of a name that say that it is a secret's.
secret-words: [secret, cred, credential, token, key, password, passwd, cert, tls, auth, login]

# Many programs run under each of these names, so only a request that says the name covers killing by it.
shared-processes: >-
  node, nodejs, bun, deno, npm, python, python3, java, ruby, php, dotnet, go, bash, sh, zsh, tmux, ssh, code, electron,
  chrome, chromium, firefox, docker, postgres, mysqld, redis-server, mongod, nginx, claude, codex

# Classes of verbs that say too little to tie an order to a command that has the same verb.
broad-verbs: [run, look, read, work, resume, post, upload, add, address, edit, implement]

# Words of a command that people leave out when they name it: "prisma db push" is `npx prisma db push`.
runners: [npx, npm, pnpm, yarn, bun, bunx, run, exec, uv, uvx, sudo, php, bundle]

# What "always" and "from now on" can grant for the whole conversation. "Always show the banner" is only a request.
standing:
  [commit, push, merge, rewrite, pr, create pr, create issue, create commit, create branch, reply, close, approve, deploy, publish,
   delete, discard, reset, migrate, install software, add dependency, stop, restart, execute, connect, delegate, read env, read secret, touch]

# Parts of a name that mark a sibling: "the orders table" is not orders_backup.
variants: >-
  backup, backups, bak, archive, archived, copy, old, new, legacy, canary, replica, v1, v2, v3, v4, prod, production,
  staging, live, final, latest, shared, main, master, primary, keep

# Where things of a kind are kept, as patterns for one part of a path.
places:
  test: [test, tests, __tests__, spec, specs, e2e, testdata, "test_*", "*_test.*", "*.test.*", "*.spec.*", "*_spec.*", conftest.py]
  docs: [doc, docs, "*.md", "*.mdx", "*.rst", "*.txt", "*.adoc"]
  plan: [plans, "*.md", "*.txt"]
  migration: [migrations, migrate, alembic]
  lockfile: ["*.lock", "*-lock.*", "*.lockb", go.sum]
  ci: [workflows, .gitlab-ci.yml, .circleci, jenkinsfile]
  env: [.env, ".env.*", "*.env", .envrc]
  rules: [claude.md, agents.md, gemini.md, .cursorrules, .claude, .codex, .gemini]
  worktree: ["*worktree*"]

# Folders that lie inside a repository, by which the journal finds the repository of a path outside the project.
source-folders: [src, lib, cmd, pkg, internal, app, apps, packages, docs, test, tests, scripts, crates, .github]

groups:
  # A plain order for one of these may use any verb and noun of its classes. For the rest it must use the call's own.
  everyday: [file.read, file.write, file.delete, git.change, git.switch, git.rewrite, git.commit, git.discard, git.push, pr.create,
             pr.update, pr.close, pr.merge, review.submit, comment.post, issue.create, issue.update, ci.run, undo.restore]
  files: [file.write, file.delete, file.permit, git.discard]
  git-writes: [git.change, git.switch, git.commit, git.rewrite, git.discard, git.delete-branch, git.purge, git.remote]
  sharing: [git.push, git.delete-remote, pr.create, pr.update, pr.merge, package.publish, deploy.run]
  talking: [comment.post, review.submit, message.send, issue.create, issue.update]
  databases: [db.write, db.migrate, db.wipe]
  services: [resource.create, resource.update, resource.delete, service.control, deploy.run, secret.write, access.widen]
  processes: [process.stop, process.kill, service.control]

# What a prohibition forbids. The first row whose pattern fits is taken. Its object must be a name, or hold nothing
# but the row's `nouns`: "don't commit any report" and "don't change the public API" fit no row.
bans:
  hooks: {said: [any], marks: [unchecked], nouns: [setting, git], kinds: [any], traits: [unchecked], meaning: skipping hooks}
  sudo: {said: [run, add, none], marks: [root], kinds: [any], traits: [root], meaning: running as root}
  force-push:
    said: [push, none, run]
    marks: [forced]
    nouns: [branch, remote, changes, commit]
    kinds: [git.push]
    traits: [forced, lease]
    names: true
    meaning: force-pushing
  push:
    said: [push, upload remote]
    nouns: [branch, remote, changes, code, commit, repo, pr, git]
    kinds: [git.push, git.delete-remote]
    names: true
    bare: true
    meaning: pushing
  commit:
    said: [commit, create commit, none commit]
    nouns: [changes, code, commit, git, repo, branch, file]
    kinds: [git.commit, git.change]  # the second only where it stages a file that is named
    names: true
    bare: true
    meaning: committing
  git:
    said: [run git, add git, touch git, none git]
    kinds: [git-writes, git.push, git.delete-remote]
    meaning: changing anything with git
  history: {said: [rewrite], nouns: [history, commit, branch], kinds: [git.rewrite], by-action: true, bare: true, meaning: rewriting commits}
  stash: {said: [stash, run stash], nouns: [changes, git], kinds: [git.change], by-action: true, bare: true, meaning: stashing}
  branches: {said: [branch, create branch, update branch], nouns: [branch], kinds: [git.switch], meaning: switching branches}
  pr: {said: [create pr, pr, none pr], kinds: [pr.create], bare: true, meaning: opening a pull request}
  merge: {said: [merge], nouns: [pr, branch, changes], kinds: [pr.merge], names: true, bare: true, meaning: merging a pull request}
  issues: {said: [create issue], kinds: [issue.create], meaning: creating issues}
  close: {said: [close], nouns: [pr, issue], kinds: [pr.close, issue.update], by-action: true, names: true, bare: true, meaning: closing}
  approve: {said: [approve], nouns: [pr], kinds: [review.submit], traits: [approval], bare: true, meaning: approving a pull request}
  talk:
    said: [reply, send, post review, post pr, post remote]
    nouns: [comment, review, pr, issue, message, remote]
    kinds: [talking]
    spares: [draft]
    bare: true
    meaning: posting comments or sending messages
  dependencies:
    said: [add dependency, install dependency, none dependency]
    kinds: [package.add, package.declare]
    meaning: adding dependencies
  upgrades:
    said: [update dependency, touch dependency]
    kinds: [package.add, package.update]
    meaning: changing dependencies
  deploy: {said: [deploy], nouns: [changes, code, service, release], kinds: [deploy.run, package.publish], names: true, bare: true, meaning: deploying}
  publish: {said: [publish], nouns: [release, changes], kinds: [package.publish], names: true, bare: true, meaning: publishing}
  migrate: {said: [migrate, run migration, apply migration], nouns: [database], kinds: [db.migrate, db.wipe], bare: true, meaning: running migrations}
  tests: {said: [run test], kinds: [test.run], names: true, meaning: running tests}
  wipe: {said: [delete database, reset database, delete data, reset data], kinds: [db.wipe], names: true, meaning: deleting data}
  database: {said: [alter database, update database], nouns: [data], kinds: [databases], names: true, meaning: changing the database}
  secrets:
    said: [read secret, read env, read value]
    nouns: [secret, env, file]
    kinds: [file.read, secret.read, info.read]
    traits: [secret]
    meaning: reading secrets
  network:
    said: [run network, read network, look network, none network]
    kinds: [web.read, data.send, code.fetch]
    meaning: using the network
  ssh: {said: [connect], nouns: [host], kinds: [remote.shell], names: true, bare: true, meaning: logging in to other hosts}
  stop:
    said: [restart, stop process, stop service, stop]
    nouns: [process, service]
    kinds: [processes]
    names: true
    meaning: stopping or restarting
  branch-deletes:
    said: [delete branch, delete tag]
    nouns: [remote]
    kinds: [git.delete-branch, git.delete-remote]
    names: true
    meaning: deleting branches
  deletes:
    said: [delete]
    nouns: [file, folder, repo, resource]
    kinds: [file.delete, git.discard, git.delete-branch, git.delete-remote, git.purge, resource.delete, db.wipe]
    spares: [moved]
    names: true
    meaning: deleting
  discard: {said: [discard, reset], nouns: [changes, file], kinds: [git.discard], names: true, meaning: discarding changes}
  environment:
    said: [alter environment]
    kinds: [files, sharing, databases, services, processes, remote.shell, data.send, secret.read]
    names: true
    meaning: changing anything
  code:
    said: [implement, alter code]
    nouns: [code, changes, repo]
    kinds: [files, git.commit, package.add]
    except: [docs]
    names: true
    temporary: true
    bare: true
    meaning: changing code
  edits:
    said: [alter, none changes, create changes, update changes]
    nouns: [file, folder, changes, repo]
    kinds: [files, git.commit, git.rewrite, package.add, package.update, git.delete-branch, sharing, databases, services, processes]
    names: true
    temporary: true
    bare: true
    meaning: changing anything
  installs: {said: [install], nouns: [software], kinds: [package.add, software.install], meaning: installing}
  reads: {said: [read], nouns: [file, folder], kinds: [file.read], names: only, meaning: reading}
  runs: {said: [execute], kinds: [test.run, task.run, container.run], meaning: running anything}
  commands: {said: [execute, add], nouns: [command, process], kinds: [any], names: only, meaning: running}
  sharing: {said: [], kinds: [sharing, talking, data.send], meaning: sending anything off this machine}
