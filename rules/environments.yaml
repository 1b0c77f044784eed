# yaml-language-server: $schema=schemas/environments.schema.json
# How remit tells the environment of a place that the user's `environments` setting does not name.

# The kinds of effect that land somewhere.
effects: [remote.read, remote.shell, db.*, resource.*, deploy.run, secret.*, access.widen, service.control, container.run]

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
