# yaml-language-server: $schema=schemas/environments.schema.json
# How remit tells the environment of a place that the user's `environments` setting does not name.

# The kinds of effect that land somewhere.
effects: [remote.read, remote.shell, db.*, resource.*, deploy.run, secret.*, access.widen, service.control, container.run]
# Where no pack says how the tool finds its place, these still need one.
need-a-place: [db.write, db.migrate, db.wipe, resource.delete, deploy.run]

# A name with one of these as a part is in that environment: prod-eu, db.stg.example.com.
words:
  production: [prod, production, prd]
  staging: [staging, stage, stg, preprod, uat, qa]
  development: [dev, development, sandbox]
  preview: [preview]
  testing: [test, testing]

# People also call their own machine by these.
on-any-machine: [development, testing]

# Kubernetes and Docker contexts that tools make for this machine.
local-contexts: [minikube, kind-*, k3d-*, microk8s, docker-desktop, docker-for-desktop, desktop-linux, rancher-desktop, orbstack, colima, colima-*]

# To tell whether the user's words say where to act. All but `everyday` are classes of words from rules/words/, or types.
wording:
  # After any environment's name, these make it a place: "the test database".
  places: [context, database]
  # So do these, after a name that means nothing else: "the staging service".
  in-a-place: [context, database, stack, host, resource, service, data, process, secret, migration, volume]
  # These don't: "the staging branch".
  only-here: [file, folder, changes, code, branch, commit, repo, docs]
  # Like those in `on-any-machine`, these names often mean something else.
  everyday: [preview]
  # After an `emptying` verb, one of the `containers` may only be where the things are: "clean up the namespace".
  containers: [cluster, namespace, node]
  emptying: [tidy, reset]
  # A request for a secret holds one of these. A service's name alone is none.
  secrets: [secret, env, setting, value]
