# yaml-language-server: $schema=schemas/verbs.schema.json
# What a subcommand, tool or task does, going by its name alone.

# These tell for any program.
verbs:
  remote.read: >-
    list ls describe get show view status info inspect search find query lookup read fetch head logs tail history diff
    explain whoami version help count exists stat stats cat browse display
  resource.create: create provision invite
  resource.update: update modify upload refund
  resource.delete: >-
    delete del destroy remove rm rmdir prune purge cancel terminate drop wipe erase nuke truncate teardown deprovision
    deregister unregister decommission unpublish revoke flush flushall flushdb obliterate
  deploy.run: deploy redeploy undeploy rollback promote
  package.publish: publish
  access.widen: grant authorize

# These are everyday words for local work too, so they tell only for a tool that is known to reach a service.
weak_verbs:
  remote.read: >-
    check validate verify test scan select filter wait watch preview estimate simulate print summarize top events lint
    retrieve resolve ask analyze analyse compare download screenshot snapshot take navigate think
  resource.create: add new make register allocate import clone copy cp insert launch request submit save fork
  resource.update: >-
    set put patch edit write change apply attach detach associate disassociate enable disable start stop restart reboot
    resume suspend pause scale resize rename move mv tag untag label assign unassign replace restore sync push invoke
    execute exec trigger upgrade configure close reopen archive approve reject accept merge send post reply comment upsert
    append lock unlock rotate mark transition run activate deactivate acknowledge snooze escalate ban block unblock
    toggle kick mute silence forward respond schedule enroll convert
  resource.delete: reset clear kill abort abandon evict expire release discard trash uninstall
  access.widen: share

# These also name things, so a verb right after one counts instead: `compute snapshot delete`.
also_nouns: >-
  logs history status info version view query stats events snapshot test check filter preview diff scan tag label
  release request comment post import sync lock archive trigger run deploy

# A verb may follow one of these: batch-delete-image.
prefixes: batch bulk admin force

# The details (see catalogue.yaml) that a word in the name gives, unless a built-in rule reads the command.
details:
  creates: create run build
  holds-data: volume volumes
  uninstalls: uninstall remove

# With one of these nouns in its name, a verb has a kind of its own. The first row that fits counts.
objects:
  - {effect: secret.read, verbs: get show view read fetch cat print retrieve download,
     nouns: secret password credential}
  - {effect: secret.write, verbs: create add set put update write rotate delete remove, nouns: secret password credential}
  - {effect: comment.post, verbs: create add post update edit reply save submit new, nouns: comment reply reaction}
  - {effect: review.submit, verbs: create add submit, nouns: review}
  - {effect: pr.merge, verbs: merge accept, nouns: pull pr mr}
  - {effect: pr.create, verbs: create new, nouns: pull pr mr}
  - {effect: pr.close, verbs: close, nouns: pull pr mr}
  - {effect: pr.update, verbs: update edit, nouns: pull pr mr}
  - {effect: issue.create, verbs: create new, nouns: issue ticket}
  - {effect: issue.update, verbs: update edit close reopen assign save transition resolve, nouns: issue ticket incident}
  - {effect: message.send, verbs: send post reply create forward schedule, nouns: message email mail sms tweet dm campaign newsletter broadcast}
  - {effect: access.widen, verbs: add put set attach create, nouns: permission collaborator acl grant}
  - {effect: db.migrate, verbs: apply run, nouns: migration}
  - {effect: db.wipe, verbs: reset drop truncate wipe, nouns: db database table}
  - {effect: ci.run, verbs: run trigger, nouns: workflow pipeline}

# The name of a task or script that can't be read. The first row that fits counts: one of `words`, and one of `with`.
tasks:
  - {effect: db.wipe, words: reset drop wipe truncate nuke fresh purge destroy recreate flush,
     with: db database databases schema tables migrate migration migrations prisma supabase data}
  - {effect: test.run, words: test tests spec specs e2e pytest jest vitest coverage}
  - {effect: resource.delete, words: destroy teardown nuke wipe undeploy decommission unpublish}
  - {effect: db.migrate, words: migrate}
  - {effect: db.migrate, words: push up down rollback deploy apply run upgrade downgrade, with: db database migration migrations}
  - {effect: db.write, words: seed backfill}
  - {effect: deploy.run, words: deploy redeploy rollout rollback promote ship provision}
  - {effect: deploy.run, words: apply, with: terraform tf infra k8s}
  - {effect: package.publish, words: publish release}
  - {effect: package.publish, words: push upload, with: docker image images package}

# A name with one of these only prepares or checks the act: build-release, deploy:dry-run.
harmless_tasks: >-
  build check lint dry plan validate verify generate gen notes status diff format fmt typecheck help list test tests
  snapshot changelog create new make

# A word that starts with one of these is taken for a task of the project, even where its task file does not show it.
usual_tasks: >-
  build check lint test tests typecheck type types format fmt dev start serve watch preview verify validate compile
  generate gen codegen bundle coverage bench docs storybook e2e ci fix
