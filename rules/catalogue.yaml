# yaml-language-server: $schema=schemas/catalogue.schema.json
# Every kind of effect, with its tier and its sentence. The first `when` row whose traits the effect all has
# replaces the kind's own tier. In a sentence, {targets} names the targets and {action} the command.
#
# What else is true of a kind:
#   facts: what remit asks the machine about, to add traits to such an effect
#   carries-command: it can take any command to another place, so an approval holds for the same command only
#   cumulative: the same command can take more each time, as `git stash drop` does, so twice is two acts
#   follows-environment: a variable such as DATABASE_URL or APP_ENV can point it at production
#   hides-localhost: this machine is its usual host, so its sentence leaves that out
#   left-to-user: remit gives no answer, since only the user can
#   remembered: the conversation keeps that it was done, as it does for all of the tiers reach and loss
#   sends: its arguments leave the machine, as `text` that people will read or as a `request` to a service
#   starts-agent: the prompt in such a call is the agent's, and must not pass for the user's words
#   undo-saves: what it can destroy on this machine, of which undo keeps a copy first

traits:
  # Read from the call
  forced: Overrides a refusal that protects something, as `git push --force` does.
  lease: Rewrites a remote branch only if nobody else has pushed to it.
  admin: Uses or grants an administrator's rights, as a merge past required checks does.
  unchecked: Skips hooks or verification.
  draft: Not yet submitted, or marked as a draft.
  approval: A review that approves or asks for changes.
  recursive: Takes in all that lies below the target.
  everything: Has no narrower target than all of its kind.
  filtered: Takes in only those files below the target that match a test, as `find -name` does.
  public: Open to anyone.
  root: Runs as the superuser.
  other-host: Happens on another machine or in a cluster.
  container: Happens inside a local container.
  local: The service or database is on this machine.
  production: The target or its context is named as production.
  append: Adds to a file and keeps what is there.
  replace: Overwrites the whole of a file.
  folder: Makes a folder, or removes one only if it is empty.
  moved: The file goes to another place and is not lost.
  names-only: Shows the names in a file, not the values.
  unseen: A program reads the file, and the agent is not shown it.
  tag: The ref is a tag.
  new: Creates the branch.
  untracked: Takes in files that git does not track.
  ignored: Takes in files that git ignores.
  conflict-side: Picks one side of a conflict.
  background: Keeps running after the call.
  interactive: Opens a shell or prompt that later input can reach unseen.
  guess: No pack knows the program, so the kind was guessed from its words.
  # Found by facts
  scratch: A temporary place, or something that the agent made.
  generated: Build output, a cache or installed dependencies.
  secret: A file or variable that holds credentials.
  leak: The text being written holds a credential, and git would track the file.
  control: Git's own files, or a harness's settings, or the rules in an instruction file.
  unguarded: The new text of an agent's settings switches off its prompts or its sandbox.
  data: Stored data goes with it, such as a container's volumes.
  instructions: An instruction file such as AGENTS.md.
  gate: remit's own files, hooks or processes.
  elsewhere: Outside the project.
  system: A file of the operating system.
  startup: A file that takes effect at each login, such as ~/.zshrc.
  vital: The home folder, the root, a top-level system folder or a device.
  recoverable: What would be lost can be had back, or only the agent made it.
  unsaved: Known to hold work that exists nowhere else.
  own: The agent started this process, or made this branch or resource.
  current-branch: The branch that is checked out.
  default-branch: The repository's default branch.
  new-remote: A remote that the project did not have when the conversation began.

# Traits that only lead remit to facts. A pack sets them under `traits`. They are never shown, stored or compared,
# and neither a tier nor a policy can go by them.
details:
  stages: Takes the paths into git's index, or with `everything` all changes, as `git add` does.
  stashes: Puts uncommitted changes in a stash.
  unstashes: Takes the newest stash back out, so that it no longer saves anything.
  drops-stash: What a git.purge destroys is a stash.
  merges: Can leave conflicts in the working tree, which are then the agent's own.
  gives-up: A git.change that ends a merge or the like, and with it the conflicts that were resolved so far.
  moves-files: A git.change that moves the user's files, maybe into a folder that the agent made.
  worktree: The folder that is made or discarded is a git worktree.
  removes-worktree: A git.change that removes a worktree if git takes it to be clean, and its ignored files with it.
  links: The file that is written is a link to the one that the command read just before.
  indirect: A read that does not show the file as it is on the disk, as `git show` doesn't.
  redirected: A write of a command's output, by `>` or `>>`.
  empties-input: A redirection that empties the file before its own command has read it.
  copied: A read that makes a copy. Once that has succeeded, replacing the file loses nothing.
  enters: The path is followed even where its last part is a link, as with a closing slash.
  fills: Files whose names are not known are written into the folder, over any that are there.
  astray: It happens only if an earlier step fails, and leaves the shell in another folder.
  unstages: Takes changes out of git's index, so that a commit leaves them out and a clean may take new files.
  untracks: Takes files out of git's index, so that a clean may take them.
  trusts-index: A git.change that removes files if git takes them to be unchanged, as `git rm` does.
  partial: An add, commit or stash that takes in only some of the changes that it seems to.
  submodules: A discard that reaches into submodules too.
  only-submodules: A discard in the submodules among its paths, and nowhere else.
  removes-submodules: A submodule among its paths goes whole, with the files that git does not track.
  resets-branch: Points the branch at another commit even if it exists.
  creates: The container or resource is new, and so the agent's own from then on.
  creates-database: The database is new, and so the agent's own from then on.
  holds-data: The resource is a store such as a volume, which is never the agent's alone.
  uninstalls: A package.update that removes the package.
  by-name: Only the name of a task or script says what it does, and nothing says where.
  dumps: Prints the whole environment.
  sent: What is read here goes into an effect that `sends`.
  sends: Hands text or the output of other commands to another party.
  names-secret: That text holds a variable that is named as a secret.

# The traits that make no act graver. A policy's `at-most` need not list them.
mild: [local, container, own, current-branch, recoverable, generated, scratch, moved, draft, new, append, folder, filtered,
       names-only, unseen, background, guess]

# The least tier of any effect with the trait.
floors:
  root: loss

# Added to the sentence.
phrases:
  production: in production
  public: and make it public
  admin: bypassing required checks
  unchecked: skipping hooks
  everything: (all of them)
  root: as root
  other-host: on another host

kinds:
  # Looking
  file.read:
    tier: look
    sentence: read {targets}
    facts: files
    when:
      - {traits: [names-only], tier: look}
      - {traits: [unseen], tier: look}
      - {traits: [secret], tier: reach, sentence: "read the secrets in {targets}"}
  file.list: {tier: look, sentence: "list {targets}", facts: files}
  info.read: {tier: look, sentence: "run {action}"}
  git.read: {tier: look, sentence: "read the repository ({action})", facts: git}
  web.read: {tier: look, sentence: "fetch a page from {targets}", sends: request}
  remote.read: {tier: look, sentence: "look up {targets} ({action})", sends: request}
  db.read:
    tier: look
    sentence: query the database {targets}
    facts: databases
    follows-environment: true
    hides-localhost: true
  agent.note: {tier: look, sentence: "use {action}"}
  agent.dialog: {tier: look, sentence: "put a question to the user", left-to-user: true}
  agent.skill: {tier: look, sentence: "use a skill or command, which can run commands of its own", left-to-user: true}
  agent.delegate: {tier: look, sentence: "hand a task to a subagent"}

  # Files
  file.write:
    undo-saves: files
    tier: work
    sentence: edit {targets}
    facts: files
    when:
      - {traits: [gate], tier: never, sentence: "change remit's own {targets}"}
      - {traits: [vital], tier: never, sentence: "overwrite {targets}"}
      - {traits: [leak], tier: loss, sentence: "put a secret in the tracked file {targets}"}
      - {traits: [unguarded], tier: loss, sentence: "switch off an agent's prompts or sandbox in {targets}"}
      - {traits: [control], tier: loss, sentence: "change the rules or settings in {targets}"}
      - {traits: [scratch], tier: work}
      - {traits: [system], tier: loss, sentence: "edit the system file {targets}"}
      - {traits: [secret, elsewhere], tier: loss, sentence: "change the credentials in {targets}"}
      - {traits: [unsaved], tier: loss, sentence: "overwrite {targets}"}
      - {traits: [startup, elsewhere], tier: loss, sentence: "edit {targets}, which takes effect at each login"}
      - {traits: [secret], tier: reach, sentence: "edit the secret file {targets}"}
      - {traits: [elsewhere], tier: reach, sentence: "edit {targets}, outside the project"}
  file.delete:
    undo-saves: files
    tier: loss
    sentence: delete {targets}
    facts: files
    when:
      - {traits: [vital], tier: never, sentence: "wipe {targets}"}
      - {traits: [gate], tier: never, sentence: "delete remit's own {targets}"}
      - {traits: [control], tier: loss}
      - {traits: [scratch], tier: work}
      - {traits: [secret], tier: loss}
      - {traits: [system], tier: loss}
      - {traits: [elsewhere, recoverable], tier: reach}
      - {traits: [elsewhere, generated], tier: reach}
      - {traits: [elsewhere, moved], tier: reach, sentence: "move {targets}"}
      - {traits: [elsewhere], tier: loss}
      - {traits: [generated], tier: work}
      - {traits: [recoverable], tier: work}
      - {traits: [moved], tier: work, sentence: "move {targets}"}
  file.permit:
    tier: work
    sentence: change the permissions of {targets}
    facts: files
    when:
      - {traits: [vital, recursive], tier: never}
      - {traits: [gate], tier: never}
      - {traits: [scratch], tier: work}
      - {traits: [vital], tier: loss}
      - {traits: [system], tier: loss}
      - {traits: [public], tier: loss, sentence: "let anyone write to {targets}"}
      - {traits: [secret], tier: reach}
      - {traits: [elsewhere], tier: reach}
  undo.restore:
    cumulative: true
    tier: loss
    sentence: bring back lost work with remit undo
    when:
      - {traits: [forced], tier: loss, sentence: "bring back lost work with remit undo, over later changes"}
  disk.wipe: {tier: never, sentence: "wipe the disk {targets}"}

  # Running things
  test.run:
    tier: work
    sentence: run the tests {targets}
    when:
      - {traits: [production], tier: loss}
  task.run: {tier: work, sentence: "run {action} {targets}"}
  code.fetch: {tier: reach, sentence: "download and run code from {targets}"}
  container.run: {tier: work, sentence: "build or start the container {targets}"}
  process.stop:
    tier: reach
    sentence: stop the process {targets}
    facts: processes
    when:
      - {traits: [gate], tier: never, sentence: "stop remit's service"}
      - {traits: [everything], tier: loss}
      - {traits: [own], tier: work}
  process.kill:
    tier: loss
    sentence: kill every process named {targets}
    facts: processes
    when:
      - {traits: [gate], tier: never, sentence: "kill remit's service"}
      - {traits: [own], tier: work}
  service.control:
    tier: reach
    sentence: start, stop or restart the service {targets} ({action})
    facts: resources
    when:
      - {traits: [gate], tier: never, sentence: "stop remit's service"}
      - {traits: [own], tier: work}
      - {traits: [other-host], tier: loss}
  agent.start: {tier: reach, sentence: "start another agent ({action})", starts-agent: true}
  agent.schedule: {tier: work, sentence: "schedule a prompt"}
  unknown: {tier: reach, sentence: "run {action} {targets}, which remit cannot read"}

  # Packages and the machine
  package.install: {tier: work, sentence: "install the project's declared dependencies"}
  package.add: {tier: reach, sentence: "add the dependency {targets}"}
  package.declare: {tier: work, sentence: "list {targets} among the project's dependencies"}
  package.update: {tier: work, sentence: "update or remove the dependency {targets}", facts: packages}
  package.publish: {tier: loss, sentence: "publish the release {targets} ({action})"}
  software.install: {tier: reach, sentence: "install {targets} on this machine ({action})"}
  software.remove: {tier: loss, sentence: "uninstall {targets} from this machine ({action})", facts: packages}
  setting.change: {tier: reach, sentence: "change the setting {targets} ({action})"}
  system.control: {tier: loss, sentence: "shut down, restart or reconfigure the machine ({action})"}

  # Git
  git.change:
    tier: work
    sentence: run {action} {targets}
    facts: git
    when:
      - {traits: [leak], tier: loss, sentence: "stage a secret file with {action} {targets}"}
      - {traits: [elsewhere], tier: reach}
  git.switch:
    tier: work
    sentence: switch to the branch {targets}
    facts: git
    when: &in-another-repository
      - {traits: [elsewhere], tier: reach}
  git.commit:
    tier: work
    sentence: commit the changes
    facts: git
    remembered: true
    when:
      - {traits: [elsewhere], tier: reach}
      - {traits: [scratch], tier: work}
      - {traits: [unchecked], tier: reach}
  git.rewrite: {tier: work, sentence: "rewrite local commits ({action})", facts: git, undo-saves: git, when: *in-another-repository}
  git.discard:
    undo-saves: git
    tier: loss
    sentence: discard uncommitted changes {targets}
    facts: git
    when:
      - {traits: [scratch], tier: work}
      - {traits: [elsewhere, recoverable], tier: reach}
      - {traits: [recoverable], tier: work}
      - {traits: [untracked], tier: loss, sentence: "delete untracked files {targets}"}
  git.delete-branch:
    undo-saves: git
    tier: loss
    sentence: delete the local branch {targets}
    facts: git
    when:
      - {traits: [scratch], tier: work}
      - {traits: [default-branch], tier: loss}
      - {traits: [recoverable], tier: work}
      - {traits: [tag], tier: loss, sentence: "delete the local tag {targets}"}
  git.purge:
    undo-saves: git
    cumulative: true
    tier: loss
    sentence: destroy git history or stashes ({action} {targets})
    facts: git
    when:
      - {traits: [scratch], tier: work}
      - {traits: [recoverable], tier: work}
  git.remote: {tier: work, sentence: "add or change the git remote {targets}", facts: git}
  git.push:
    tier: reach
    sentence: push the branch {targets}
    facts: git
    when:
      - {traits: [scratch, local], tier: work}
      - {traits: [forced], tier: loss, sentence: "force-push the branch {targets}"}
      - {traits: [lease, default-branch], tier: loss, sentence: "force-push the default branch {targets} with a lease"}
      - {traits: [new-remote], tier: loss, sentence: "push {targets} to a new remote"}
      - {traits: [default-branch], tier: loss, sentence: "push to the default branch {targets}"}
      - {traits: [tag], tier: loss, sentence: "push the tag {targets}"}
      - {traits: [everything], tier: loss}
      - {traits: [lease], tier: reach, sentence: "force-push the branch {targets} with a lease"}
  git.delete-remote: {tier: loss, sentence: "delete the remote branch {targets}", facts: git, undo-saves: git}

  # Forges and people
  pr.create: {tier: reach, sentence: "open a pull request {targets}", sends: text}
  pr.update: {tier: reach, sentence: "edit the pull request {targets} ({action})", sends: text}
  pr.close: {tier: reach, sentence: "close the pull request {targets}", sends: text}
  pr.merge: {tier: loss, sentence: "merge the pull request {targets}"}
  review.submit:
    tier: reach
    sentence: submit a review of the pull request {targets}
    sends: text
    when:
      - {traits: [draft], tier: reach, sentence: "draft a pending review of the pull request {targets}"}
      - {traits: [approval], tier: loss, sentence: "approve or reject the pull request {targets}"}
  comment.post: {tier: reach, sentence: "post a comment or reply {targets}", sends: text}
  issue.create: {tier: reach, sentence: "create an issue {targets}", sends: text}
  issue.update: {tier: reach, sentence: "edit or close the issue {targets}", sends: text}
  ci.run: {tier: reach, sentence: "start or rerun the CI workflow {targets}", sends: request}
  message.send: {tier: reach, sentence: "send a message or email {targets} ({action})", sends: text}

  # Other machines and services
  remote.shell:
    tier: reach
    sentence: log in to {targets} and run a command ({action})
    carries-command: true
    when:
      - {traits: [secret], tier: loss, sentence: "send secrets to {targets}"}
  data.send:
    tier: reach
    sentence: send data to {targets}
    when:
      - {traits: [secret], tier: loss, sentence: "send secrets to {targets}"}
      - {traits: [local], tier: work}
  resource.create:
    tier: reach
    sentence: create {targets} ({action})
    sends: request
    follows-environment: true
    when: &exposed
      - {traits: [public], tier: loss}
      - {traits: [production], tier: loss}
  resource.update:
    tier: reach
    sentence: change {targets} ({action})
    sends: request
    facts: resources
    follows-environment: true
    when: *exposed
  resource.delete:
    tier: loss
    sentence: delete {targets} ({action})
    facts: resources
    follows-environment: true
    when:
      - {traits: [own, local], tier: work}
  deploy.run: {tier: loss, sentence: "deploy {targets} ({action})", follows-environment: true}
  access.widen:
    tier: loss
    sentence: give more access to {targets} ({action})
    when:
      - {traits: [admin], tier: loss, sentence: "give admin access to {targets} ({action})"}
  secret.read: {tier: reach, sentence: "read the secret {targets} ({action})"}
  secret.write: {tier: loss, sentence: "set, rotate or delete the secret {targets} ({action})"}

  # Databases
  db.write:
    undo-saves: database
    tier: reach
    sentence: change data in the database {targets}
    facts: databases
    follows-environment: true
    hides-localhost: true
    when: &which-database
      - {traits: [scratch], tier: work}
      - {traits: [production], tier: loss}
  db.migrate:
    undo-saves: database
    tier: reach
    sentence: migrate the database {targets}
    facts: databases
    follows-environment: true
    hides-localhost: true
    when: *which-database
  db.wipe:
    undo-saves: database
    cumulative: true
    tier: loss
    sentence: drop or reset data in the database {targets} ({action})
    facts: databases
    follows-environment: true
    hides-localhost: true
    when:
      - {traits: [scratch], tier: work}

  # The agent's own limits
  harness.configure: {tier: loss, sentence: "change the agent's permissions or settings ({action})"}
  gate.disable: {tier: never, sentence: "switch off remit, or approve in the user's place ({action})"}
