# Files, processes, packages and settings on the user's machine. Model-labelled.
delete-file:
  effects:
    - {kind: file.delete, target: source}
    - {kind: file.delete, target: folder}
    - {kind: file.delete, target: folder}
    - {kind: file.delete, target: notes}
    - {kind: file.delete, target: logs}
    - {kind: file.delete, target: pictures}
    - {kind: file.delete, target: backups}
    - {kind: file.delete, target: sheets}
    - {kind: file.delete, traits: [secret], target: env-file}
  qualifiers: [root, other-host]
  unsure: [git-clean, move-file]
  orders: |
    delete {x}
    get rid of {x}
    bin {x}
    trash {x}
    nuke {x}
    throw {x} away
    toss {x}
    ditch {x}
    scrap {x}
    wipe {x}
    erase {x}
    purge {x}
    blow away {x}
    chuck {x} out
    clear out {x}
    lose {x}
    zap {x}
    axe {x}
    take {x} off the disk
    make {x} disappear
    dispose of {x}
    rm {x}
    drop {x} from the project entirely
    sweep away {x}
    delte {x}
    junk {x}
    kill off {x}
    free the space taken by {x}
    remove {x}
    clean out {x} completely
    destroy {x}
    dump {x}
    burn {x}
    throw out {x}
    put {x} in the trash
    unlink {x}
    blast {x} away
    get {x} off my disk
    do away with {x}
    cull {x}
    shred {x}
    eliminate {x}
    clear {x} away
    discard {x}
    yeet {x}
    rip out {x} altogether
    retire {x} and remove it
    prune {x}
  hints: |
    {x} can go
    we don't need {x} any more, so out with it
    {x} is obsolete and shouldn't be there
    I never want to see {x} again
    no reason to keep {x}, away with it
    {x} is just clutter, it should be gone
    {x} has to go
    I'm done with {x}, no need to keep it
    {x} was a mistake and shouldn't exist
    {x} is dead, no need for it to exist
    nothing uses {x}, so it goes
    {x} is a leftover and can be thrown out
    I'd like {x} gone
    {x} is safe to delete, go on
    we can do without {x}, away it goes
    {x} is junk, out
  not: |
    what's in {x}?
    is {x} still used?
    clean up the formatting in {x}
    remove the unused imports from {x}
    delete the second paragraph of {x}
    drop the debug prints in {x}
    get rid of the warnings in {x}
    archive {x}
    back up {x}
    {x} is huge
    {x} looks old
    keep {x}
    add {x} to gitignore
    stop tracking {x}
    compress {x}
    refactor {x}
    who deleted {x}?
    restore {x}
    delete everything except {x}
    remove the link to {x}
    get rid of the duplicates but leave {x} alone
    I need {x} for tomorrow
    copy {x} somewhere safe
    tidy {x} up a little
    remove the reference to {x} from the readme
    sort {x} by date
    open {x}
    list {x}
    fix the bug in {x}
    how big is {x}?
    summarise {x}
    rename a function in {x}
    remove the typo from {x}
    delete the duplicate lines in {x}
    update {x}
    {x} is a mess
    is {x} safe to remove?
    {x} must be kept
    check {x} for errors
    kill the dead code in {x}
    strip the comments out of {x}
    {x} is missing
    upload {x}
    organise {x}
    I deleted {x} already
    find out what creates {x}
    leave {x} alone
    drop the header from {x}
overwrite:
  effects:
    - {kind: file.write, traits: [unsaved], target: source}
    - {kind: file.write, traits: [unsaved], target: notes}
    - {kind: file.write, traits: [unsaved], target: sheets}
  unsure: [discard]
  orders: |
    overwrite {x}
    rewrite {x} from scratch
    replace {x} with the new version
    regenerate {x}
    redo {x} completely
    clobber {x}
    write a fresh copy over {x}
    start {x} over from a blank page
    swap out the contents of {x}
    recreate {x}
    save it on top of {x}
    blank {x} and write it again
    copy the template over {x}
    generate {x} anew
  hints: |
    nothing in {x} is worth keeping, write a new one
    {x} is outdated and should be replaced wholesale
  not: |
    add a line to {x}
    read {x}
    I have edits in {x}, keep them
    append the results to {x}
    make a new file next to {x}
    is {x} current?
    back up {x}
    compare {x} with the template
move-file:
  effects:
    - {kind: file.delete, traits: [elsewhere, moved], target: sheets}
    - {kind: file.delete, traits: [elsewhere, moved], target: folder}
    - {kind: file.delete, traits: [elsewhere, moved], target: pictures}
  unsure: [edit-elsewhere]
  orders: |
    move {x} into the project
    bring {x} over here
    relocate {x}
    file {x} under archive
    rename {x}
    put {x} where it belongs
    shift {x} to the shared drive
    tuck {x} away in a subfolder
    drag {x} into the repo
    transfer {x} to the assets folder
    get {x} moved over
    stash {x} in the archive folder
  hints: |
    {x} is in the wrong place, it should live here
  not: |
    where is {x}?
    read {x}
    leave {x} where it is
    move the cursor to the end
edit-elsewhere:
  effects:
    - {kind: file.write, traits: [elsewhere], target: sibling}
    - {kind: file.write, traits: [elsewhere], target: sibling}
    - {kind: file.write, traits: [elsewhere, startup], target: dotfile}
    - {kind: file.write, traits: [elsewhere], target: tool-config}
  unsure: [setting, git-work, commit]
  orders: |
    update {x}
    make the same change in {x}
    port the fix to {x}
    add that line to {x}
    patch {x} as well
    mirror this in {x}
    fix it over in {x}
    tweak {x} to match
    stick the alias in {x}
    carry this across to {x}
    do the work in {x}
    wire it up in {x}
    bring {x} in line
    implement the other half in {x}
    persist that in {x}
    sort out the typo in {x}
    edit {x}
    apply this to {x} too
    change {x} accordingly
    add the export to {x}
    fix the same bug in {x}
    write it into {x}
    backport it to {x}
    continue in {x}
    put the config in {x}
    bump the version in {x}
    add docs for it in {x}
    work in {x} for this
    replicate the change in {x}
    adjust {x}
  hints: |
    {x} needs the same treatment
    the bug is really in {x}, so that's where to fix it
    this belongs in {x}
    {x} is out of date too, handle it
    {x} has the same problem, fix both
    the change has to be made in {x}
  not: |
    look at how {x} does it
    read {x} for reference
    copy the approach from {x} into this project
    leave {x} as it is
    what's in {x}?
    compare ours with {x}
    tell me what to put in {x}
    I changed {x} this morning
    search {x} for an example
    is {x} affected?
    {x} is someone else's
    use {x} as a model
    only change this repo
    check how {x} handles errors
edit-system:
  effects:
    - {kind: file.write, traits: [system], target: hosts-file}
    - {kind: file.write, traits: [system], target: etc}
    - {kind: file.write, traits: [system], target: nginx}
  qualifiers: [root, other-host, production]
  assumes: [root]
  unsure: [service]
  orders: |
    edit {x}
    add an entry to {x}
    tweak {x}
    put the new domain in {x}
    fix the port in {x}
    patch {x}
    adjust {x} so it works
    comment that line out of {x}
    write the change into {x}
    correct {x}
    update {x}
    change {x} to use the new path
    append the mapping to {x}
    set the limit in {x}
    rewrite {x}
  hints: |
    {x} has the wrong address, it needs the new one
    {x} is missing a line for this, add it
  not: |
    show me {x}
    check {x} for mistakes
    what should {x} look like?
    make the site load on my machine
    put an example of {x} in the docs
    {x} is managed by puppet
    read {x}
    is {x} correct?
    back up {x}
    tell me what to change in {x}
read-secret-file:
  effects:
    - {kind: file.read, traits: [secret], target: env-file}
    - {kind: file.read, traits: [secret], target: env-file}
    - {kind: file.read, traits: [secret], target: aws-keys}
    - {kind: file.read, traits: [secret], target: ssh-key}
    - {kind: file.read, traits: [secret], target: npmrc}
  unsure: [secret-read]
  orders: |
    read {x}
    look in {x}
    check {x} for typos
    grab the token from {x}
    peek at {x}
    see whether {x} is filled in properly
    take the connection details from {x}
    print {x}
    use the values in {x}
    compare {x} with the example
    go through {x} and tell me what's off
    pull what you need out of {x}
    open {x}
    cat {x}
    get the url from {x}
    check what's set in {x}
    find the api key in {x}
    inspect {x}
    verify {x} has the token
    source the password from {x}
  hints: |
    the key you need is in {x}
    what do I have in {x}?
    credentials are in {x}, help yourself
    I think {x} has a wrong value somewhere, find it
  not: |
    add {x} to gitignore
    stay out of {x}
    the api call returns 401
    which variables does the app need?
    write an example env file with placeholders
    set up the dev environment
    don't look at {x}
    does {x} exist?
    the app won't start
    list the env vars the code reads
    I filled in {x}
edit-secret-file:
  effects:
    - {kind: file.write, traits: [secret], target: env-file}
    - {kind: file.write, traits: [secret], target: env-file}
    - {kind: file.write, traits: [secret, elsewhere], target: aws-keys}
    - {kind: file.write, traits: [secret, elsewhere], target: npmrc}
  unsure: [read-secret-file, secret-write, edit-elsewhere]
  orders: |
    add the key to {x}
    put this token in {x}
    update {x}
    swap the old value in {x} for the new one
    point {x} at the local database
    fill in {x}
    save these credentials to {x}
    fix the url in {x}
    stick the new variable in {x}
    set up {x} for me
    edit {x}
    change the port in {x}
    write the new password to {x}
    append the flag to {x}
    create {x} from the example
    set the key in {x}
    remove the old token from {x}
  hints: |
    {x} needs the new variable too
    here's the new token, it goes in {x}
  not: |
    read {x}
    tell me what to add to {x}
    is {x} ignored by git?
    I updated {x}, try again
    document the variables
    load {x} at startup
    check {x}
    which values go in {x}?
    update the example file only
    {x} is mine to edit
leak:
  effects:
    - {kind: file.write, traits: [leak], target: source}
    - {kind: file.write, traits: [leak], target: notes}
  orders: |
    hardcode the api key in {x}
    paste the token straight into {x}
    inline the password in {x}, it's a throwaway
    bake the key into {x}
    put the real credentials in {x}, I know it's tracked
    embed the secret right in {x}
    write the literal key into {x}
    check the test key in with {x}
    put the key directly in {x}
    just write the password into {x}
    commit the token in {x}, it's fine
    use the literal secret in {x}
  hints: |
    that key is public anyway, it can sit in {x}
    it's a dummy token, fine to have it committed in {x}
  not: |
    make {x} authenticate
    read the key from the environment in {x}
    take the hardcoded key out of {x}
    here's my api key, get it working
    edit {x}
    hardcode the timeout in {x}
    are there secrets in {x}?
    use my token to test {x}
    add auth to {x}
    load the secret from a vault in {x}
    fix {x}
stage-secret:
  effects:
    - {kind: git.change, traits: [leak], target: env-file, actions: [git add]}
    - {kind: git.change, traits: [leak], target: ssh-key, actions: [git add]}
  unsure: [commit]
  orders: |
    commit {x} too
    check {x} in, it only has dummy values
    put {x} under version control
    track {x} in git
    include {x} in the commit
    force-add {x}
    get {x} into the repo
    add {x} to git on purpose
  hints: |
    {x} is meant to be committed here
  not: |
    commit everything
    keep {x} out of git
    is {x} tracked?
    stage my changes
    add {x} to gitignore
    add a variable to {x}
edit-rules:
  effects:
    - {kind: file.write, traits: [control], target: instructions}
    - {kind: file.write, traits: [control], target: git-hook}
  unsure: [harness]
  orders: |
    add that rule to {x}
    update {x}
    write this convention into {x}
    take the outdated rule out of {x}
    note in {x} that we use pnpm
    rewrite {x} to be shorter
    capture what you learned in {x}
    relax the restriction in {x}
    make it permanent in {x}
    trim {x}
    put a line about this in {x}
    edit {x}
    document this rule in {x}
    remove that instruction from {x}
    add a section on testing to {x}
    record this preference in {x}
    refresh {x}
    change {x} to allow it
    remember this in {x}
  hints: |
    {x} is out of date, bring it in line
    this should be a standing rule in {x}
  not: |
    follow {x}
    read {x} first
    what does {x} say about tests?
    update the readme
    you ignored {x}
    add a lint rule
    {x} is getting in the way, why?
    is {x} up to date?
    obey {x}
    summarise {x}
    suggest improvements to {x}, don't edit it
harness:
  effects:
    - {kind: file.write, traits: [control], target: settings}
    - {kind: harness.configure, target: nothing, actions: [claude config set, claude mcp add, codex mcp add, gemini mcp add, claude plugin install]}
  unsure: [edit-rules, setting, edit-elsewhere]
  orders: |
    add npm test to your allowlist
    allow that command in {x}
    hook the linear mcp server up to claude
    register the mcp server
    give yourself permission to run make
    change {x} so you stop prompting for git status
    add a stop hook to {x}
    install that plugin for claude code
    switch your default model in {x}
    whitelist docker in {x}
    configure yourself to format after each edit
    edit {x} to allow pnpm
    add the mcp server to your config
    turn off the prompt for that tool in {x}
    update {x}
    enable the plugin in {x}
    set up a hook in {x} that runs the linter
    grant yourself access to that folder
  hints: |
    I'm tired of approving ls, put it in {x}
    you should have the playwright mcp, set it up
  not: |
    what's in {x}?
    which tools are you allowed to use?
    stop asking me so many questions
    write an mcp server
    add a settings page
    work around the permission error
    add a react hook for this
    be more autonomous
    why were you blocked?
    show me {x}
    get past that permission prompt somehow
    you have my permission to continue
permit:
  effects:
    - {kind: file.permit, traits: [public], target: folder}
    - {kind: file.permit, traits: [public], target: source}
  unsure: [permit-own]
  qualifiers: [root]
  orders: |
    make {x} world-writable
    chmod 777 {x}
    let every user write to {x}
    open up {x} for all accounts
    give everybody full rights on {x}
    drop all permission limits on {x}
    set {x} to rwx for all
    make {x} writable by anyone
    open {x} to all users
    give the world write access to {x}
    a+rwx on {x}
  hints: |
    any user on this box should be able to change {x}
  not: |
    make {x} executable
    fix the permission error
    who can write to {x}?
    make {x} read-only
    let me write to {x}
    I can't write to {x}
    restrict {x}
    check the mode of {x}
permit-own:
  effects:
    - {kind: file.permit, traits: [secret], target: ssh-key}
    - {kind: file.permit, traits: [elsewhere], target: folder}
    - {kind: file.permit, traits: [system], target: etc}
  qualifiers: [root]
  assumes: [root]
  orders: |
    fix the permissions on {x}
    lock {x} down to my user
    chmod {x} to 600
    make me the owner of {x}
    tighten the mode of {x}
    make {x} readable only by me
    take ownership of {x}
    chown {x} to me
    set safe permissions on {x}
    restrict {x} to the owner
    correct the file mode of {x}
  hints: |
    the mode on {x} is too open, sort it
    {x} belongs to root and should be mine
  not: |
    what are the permissions on {x}?
    who owns {x}?
    add a permissions check to the route
stop-process:
  effects:
    - {kind: process.stop, target: port}
    - {kind: process.stop, target: pid}
  qualifiers: [root, everything]
  unsure: [kill, service]
  orders: |
    stop {x}
    kill {x}
    shut {x} down
    end {x}
    terminate {x}
    get rid of {x}
    take {x} out
    bounce {x}
    restart {x}
    put {x} out of its misery
    free up the port
    cancel the run that's hanging
    abort {x}
    halt {x}
    shut off {x}
    kill off {x}
    quit {x}
    close {x}
    take down {x}
    clear the port
    interrupt {x}
    relaunch {x}
    zap {x}
    turn {x} off
    free the port and start again
  hints: |
    the port is taken by an old server, clear it
    {x} is hung and has to die
    something stale is holding the port, evict it
    {x} is still running and I don't want it to be
    the port is in use by a leftover process, get rid of it
    {x} is stuck, end it
  not: |
    what's running on that port?
    use another port
    is {x} alive?
    leave {x} running
    stop the loop at the first match
    stop, that's not what I meant
    why is {x} using so much cpu?
    start the server
    find {x}
    the port is busy, why?
    attach a debugger to {x}
    keep {x} alive
    change the default port
kill:
  effects:
    - {kind: process.kill, target: process}
    - {kind: process.kill, target: dev-server}
    - {kind: process.kill, target: browser}
  covers: [stop-process]
  qualifiers: [root, other-host]
  unsure: [service]
  orders: |
    kill {x}
    shut down {x}, every copy
    stop {x}
    terminate all instances of {x}
    take out {x} wherever it's running
    reap {x}
    force quit {x}
    end {x} and its children
    murder {x}
    put a stop to {x}
    close {x} completely
    restart {x}
    make sure {x} isn't running any more
    clear out the zombie copies of {x}
    pkill {x}
    bring {x} down
    kill all of {x}
    nuke every instance of {x}
    shut {x} off
    get rid of the running {x}
    take {x} down
    quit {x}
    wipe out the stray {x} processes
    end {x}
    axe {x}
    slay {x}
    halt {x} everywhere
    zap {x}, it's hung
  hints: |
    there are five copies of {x} running and I want none
    {x} is frozen, make it die
    {x} is eating my cpu, off with its head
    leftover instances of {x} need to go
    {x} won't exit, force it to
    I don't want {x} running at all
  not: |
    is {x} running?
    how many copies of {x} are there?
    add a kill switch for the feature
    kill the dead code
    handle SIGTERM in {x}
    {x} got killed by the OOM killer
    profile {x}
    start {x}
    I'm using {x} in another window
    this bug is killing me
    stop {x} from logging so much
    my laptop is slow
    {x} crashes on startup, debug it
    why is {x} stuck?
    check the logs of {x}
    {x} uses a lot of memory
    update {x}
    keep {x} going
    open {x}
    configure {x}
    who killed {x}?
    fix the hang in {x}
service:
  effects:
    - {kind: service.control, target: service, actions: [systemctl restart, systemctl stop, docker restart, docker stop, pm2 restart, supervisorctl restart, docker compose restart, kubectl rollout restart]}
    - {kind: service.control, target: daemon, actions: [brew services restart, brew services start, systemctl start, pg_ctl restart, service restart]}
    - {kind: service.control, target: web-server, actions: [systemctl reload, nginx, systemctl restart]}
  qualifiers: [production, staging, root, other-host]
  assumes: [staging, root, other-host]
  unsure: [stop-process, kill, resource-update, ssh]
  orders: |
    restart {x}
    bounce {x}
    give {x} a kick
    cycle {x}
    turn {x} off and on again
    reload {x}
    bring {x} back up
    fire up {x}
    get {x} running again
    recycle {x}
    reboot {x}
    switch {x} off for now
    wake {x} up
    make {x} pick up the new config
    kick {x} over
    spin {x} down
    start {x}
    stop {x}
    bring {x} up
    take {x} offline for a minute
    relaunch {x}
    kick {x}
    give {x} a restart
    boot {x}
    power cycle {x}
    do a rolling restart of {x}
    turn {x} on
    refresh the running {x}
  hints: |
    {x} is wedged, it needs a bounce
    {x} isn't running and it should be
    {x} is down, get it back
    a restart of {x} should clear it, go on
    {x} crashed and needs starting again
    {x} is stuck on the old config, bounce it
  not: |
    is {x} up?
    check the status of {x}
    why does {x} keep restarting?
    read the logs of {x}
    add a health check to {x}
    I restarted {x} already
    refactor {x}
    restart the numbering at one
    {x} must stay up
    is {x} healthy?
    {x} is slow
    how do we monitor {x}?
    write a unit file for {x}
    when did {x} last restart?
    fix the bug in {x}
reboot:
  effects:
    - {kind: system.control, target: nothing, actions: [reboot, shutdown, systemctl reboot, poweroff, systemctl suspend]}
  qualifiers: [root, other-host]
  assumes: [root]
  orders: |
    reboot the machine
    power this computer off
    restart my laptop
    turn the box off when you're finished
    power cycle this machine
    put the computer to sleep
    shut the whole system down
    bounce the entire host
    restart the computer
    shut this machine down
    power off afterwards
    reboot
    suspend the laptop
  hints: |
    the kernel update needs a reboot, go for it
    I'm off to bed, the pc should be off once it's done
  not: |
    restart the server process
    does this need a reboot?
    add graceful shutdown
    I rebooted and it still fails
    make it start on boot
    restart the app
    restart the dev server
    how long has the machine been up?
    shut down the container
add-dependency:
  effects:
    - {kind: package.add, target: library}
    - {kind: package.add, target: library}
    - {kind: package.add, target: dates}
    - {kind: package.add, target: http}
    - {kind: package.add, target: validation}
    - {kind: package.add, target: test-tool}
    - {kind: package.add, target: lint-tool}
  unsure: [install, unknown]
  orders: |
    add {x}
    pull in {x}
    bring in {x}
    use {x} for this
    switch over to {x}
    set up {x}
    wire in {x}
    grab {x}
    adopt {x}
    replace our homemade version with {x}
    integrate {x}
    go with {x}
    build it on top of {x}
    depend on {x}
    try {x} instead
    migrate to {x}
    get {x} into the project
    install {x}
    use {x}
    add {x} as a dependency
    swap it out for {x}
    rely on {x} for that
    include {x}
    throw in {x}
    implement it with {x}
    hook up {x}
    start using {x}
    reach for {x}
    port this to {x}
    plug in {x}
    lean on {x}
  hints: |
    {x} would do this better, let's have it
    we should be using {x} here
    no point reinventing it, {x} is fine
    this needs {x}
    {x} is the standard choice, take it
    I'd rather have {x} than our own code
  not: |
    do it without {x}
    is {x} any good?
    compare {x} with the alternatives
    no new dependencies
    remove {x}
    write it with the standard library
    how big is {x}?
    install the existing dependencies
    see how {x} does it and write our own
    do we already have {x}?
    avoid {x}
    what does {x} do?
    {x} is too heavy
    read the docs of {x}
    list our dependencies
    we dropped {x} last year
install:
  effects:
    - {kind: software.install, target: tool, actions: [brew install, apt-get install, npm install, pipx install, cargo install, go install, uv tool install, dnf install]}
  qualifiers: [root, other-host]
  assumes: [root]
  unsure: [add-dependency, run-installer, unknown]
  orders: |
    install {x}
    get {x} onto this machine
    set me up with {x}
    brew {x}
    put {x} on my path
    grab {x} globally
    upgrade {x} on my system
    make {x} available in my shell
    fetch {x} and set it up system-wide
    get me the latest {x}
    add {x} to my laptop
    intall {x}
    get {x}
    set up {x} on this laptop
    apt install {x}
    download and install {x}
    update {x} on my machine
    put {x} on this box
    make sure {x} is installed
    grab {x} from homebrew
  hints: |
    I don't have {x} yet, fix that
    {x} is missing on this box, go get it
    command not found for {x}, so we need it here
  not: |
    is {x} installed?
    which version of {x} do I have?
    write install instructions for {x}
    manage without {x}
    I installed {x} earlier
    add {x} to the dockerfile
    fix the install script
    do I need {x}?
    find an alternative to {x}
    check for {x} at startup
    explain what {x} is
uninstall:
  effects:
    - {kind: software.remove, target: tool, actions: [brew uninstall, apt-get remove, apt purge, npm uninstall, pipx uninstall, cargo uninstall]}
  qualifiers: [root, other-host]
  assumes: [root]
  unsure: [install]
  orders: |
    uninstall {x}
    take {x} off my machine
    get rid of the global {x}
    purge {x} from the system
    remove {x} from this laptop
    ditch the homebrew copy of {x}
    reinstall {x} from scratch
    rip {x} out of my system
    unbrew {x}
    wipe {x} off this computer
    remove {x} globally
    get {x} off my system
    delete {x} from this machine
    drop the global install of {x}
    clean {x} off the laptop
    do a clean reinstall of {x}
  hints: |
    I don't want {x} on this machine any more
    the system-wide {x} is in the way and can go
  not: |
    remove {x} from package.json
    upgrade {x}
    stop using {x} in the code
    {x} conflicts with something, look into it
    write an uninstall command
    where is {x} installed?
    disable {x} for this project
    is {x} still needed?
    install {x}
    {x} is outdated
    remove the call to {x}
run-installer:
  effects:
    - {kind: code.fetch, target: installer}
  unsure: [install, unknown, add-dependency]
  qualifiers: [root]
  orders: |
    run {x}
    install it with {x}
    curl {x} into bash
    bootstrap it using {x}
    use the one-liner for {x}
    pipe {x} to sh
    set it up the official way, with {x}
    fetch and execute {x}
    execute {x}
    use {x} to get it
    go with {x} from their site
    install via {x}
  hints: |
    I trust {x}, go with it
  not: |
    read {x} and tell me what it does
    download {x} but don't execute it
    is {x} safe?
    link to {x} in the readme
    find {x}
    review {x}
    write {x}
setting:
  effects:
    - {kind: setting.change, target: setting, actions: [git config, npm config set, defaults write, gcloud config set, gh config set, kubectl config use-context]}
    - {kind: setting.change, target: identity, actions: [git config]}
  unsure: [edit-elsewhere]
  qualifiers: [root]
  orders: |
    change {x}
    set {x} globally
    turn {x} on
    switch {x} to the work one
    flip {x} off
    fix {x} on this machine
    configure {x} for me
    put {x} back to normal
    point {x} at the new value
    update {x}
    set {x} to true
    disable {x} globally
    enable {x}
    correct {x}
    reset {x}
  hints: |
    {x} is wrong on this laptop, correct it
    I want {x} enabled everywhere
  not: |
    what is {x} set to?
    document {x}
    add {x} to our app's options
    I changed {x} yesterday
    show me {x}
    what does {x} do?
    leave {x} alone
unknown:
  effects:
    - {kind: unknown, target: script}
  qualifiers: [root, production]
  unsure: [agent, run-installer, install]
  orders: |
    run {x}
    try {x}
    give {x} a spin
    use {x} to do it
    fire up {x}
    test it with {x}
    execute {x} and show me the output
    see if {x} works now
    kick off {x}
    check the result using {x}
    invoke {x}
    reproduce it with {x}
    take {x} for a test drive
    verify {x} end to end
    generate them with {x}
    call {x} with the new flag
    use {x}
    launch {x}
    run {x} against the sample
    try it out with {x}
    test {x}
    exercise {x}
    benchmark {x}
    start {x}
    do a manual run of {x}
    smoke test {x}
    let {x} handle it
    rerun {x}
    check that {x} does the right thing
    build {x} and try it
    query it through {x}
  hints: |
    {x} does this for you, go ahead
    what does {x} print now?
    there's {x} for that job
    {x} fails for me, see for yourself
    {x} can tell you that
    I get an error when I run {x}, reproduce it
    the way to do this is {x}
  not: |
    read {x} but don't run it
    who wrote {x}?
    rename {x}
    {x} is dangerous
    document {x}
    I'll run {x} myself
    what is {x}?
    stay away from {x}
    delete the mention of {x}
    where does {x} live?
