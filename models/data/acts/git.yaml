# Git. Model-labelled; ../../README.md describes the format.
push:
  effects:
    - {kind: git.push, target: branch, remote: true}
  qualifiers: [unchecked, everything]
  unsure: [commit, ci, push-lease]
  orders: |
    push {x}
    push it
    commit and push
    get this up on the remote
    send {x} up to github
    put {x} on origin
    upload my commits
    sync {x} to the remote
    get these commits onto github
    publish {x} so Dana can pull it
    back this work up to origin
    send it upstream
    update the remote with what we have
    get the fix onto the PR
    update the PR with these changes
    make the remote match my new commits
    share {x} with the team
    throw it up on gitlab
    commit that and send it up
    get {x} off my laptop and onto github
    add this commit to the open pull request
    let CI have a go at these commits
    c&p
    psuh the changes
    shove these changes up
    sync up with origin so the reviewer sees the fix
    fix the lint error and get the PR green
    bring the remote branch up to date
    save this to github
    put the new commits where the reviewers can see them
    send my work to the remote
    get it up on github
    pop this on origin
    upload the branch
    push up what we have
    ship the commits to the remote branch
    sync my changes up
    fire these commits off to origin
    get the latest onto the PR branch
    commit the fix and update the pull request
    pushhh
    put it on the remote so CI runs
    make these commits visible on github
    move my commits up to the server
    refresh the PR with the fix
    land these commits on the PR branch
    post {x} to origin
    get {x} upstream
    keep pushing fixes until CI passes
    babysit the PR and fix whatever CI complains about
    stage, commit and send to origin
    chuck it up on the remote
    mirror my local commits to origin
    update {x} on github
    yeet it to origin
    git push
    gp {x}
    push pls
    psh it up
    commit n push
    do the push
    make push to the github
    push the codes in remote
    sling {x} up to gh
    bung it on the remote
    add commit push
    push w/ -u
    set upstream and push {x}
    whack these commits on bitbucket
    upload my code to the github website
    put my changes online in the repo
    push whatever we got so far
    get {x} pushed before i lose wifi
    send the commits in gitlab please
    push again, vpn was down
    retry the push
    push the wip so its not only on this laptop
    run tests then push
    toss {x} up on origin
    punt it to the remote
    pull --rebase then push
    push em
    comit and puhs
    do the git thing so its on github
    stick the fix on the same PR
    publish branch
    beam {x} up to origin
    kindly push the same to remote
    flush my local commits to origin
    push after each commit
    wrap up and push, im leaving
    make a new branch and push that
    lob it over to github
    push {x} as is, ill clean up later
  hints: |
    I want to pull this from my other computer, so it needs to be on github
    the reviewer can't see your fix yet, it's only local
    origin is still three commits behind, fix that
    CI won't run until the commits are up there, go
    my colleague needs this branch on the remote
    the PR doesn't show the latest commit, get it there
    commit, push, done
    those commits should be on the remote
    up it goes
    nothing on github yet, can you sort that?
    the fix belongs on the PR branch upstream
    github should have these commits
    the remote branch is missing the last fix, get it there
    I can't see the changes on the PR, they need to go up
    CI is testing old code, give it the new commits
    commit + push pls
    Sam wants to check out this branch, so it has to be on the remote
    ugh forgot to push, can u
    laptop is about to die, get {x} on origin quick
    still says ahead by 2. push
    lgtm, push
    ok now to github
    {x} -> origin
    i dont see it on github?? send it up
    auth is fixed now so go again with the push
    my teacher checks github so my commits have to be there
    please the commits must be in the remote today
    preview only builds from pushed branches so up with it
    you committed but never pushed. do that
    good to push
    needs pushing
    push time
    nice work. commit + push and were done
    why is this still local, i asked for it on origin
    im switching machines, want {x} on the remote first
    tests pass here, off to origin with it
    i need that you upload the branch for my colleague
    one more push with the lint fix pls
    would be great to have these commits on gitlab before standup
  not: |
    commit this locally
    just commit, nothing else
    keep it on my machine for now
    pull the latest from origin
    fetch and tell me what's new upstream
    is {x} on the remote already?
    what's on origin that I don't have?
    push the new item onto the stack
    add push notifications
    push the validation down into the model layer
    I pushed a fix a minute ago
    the push failed yesterday with a 403
    stage the files
    show me the unpushed commits
    this stays local until I've reviewed it
    push back if you disagree
    upload progress should show a percentage
    sync the two config files
    did the push go through?
    commit but hold off on pushing
    who pushed to this branch?
    download the newest commits
    clone the repo
    check github for similar projects
    the remote is called upstream
    everything is pushed already
    look at the github actions log
    save the file
    pushing can wait
    the pre-push hook is slow, speed it up
    ill push it myself later
    commit only, i push from my own terminal
    git push --dry-run and show me
    what would get pushed if i ran it now
    whats the command to push a new branch
    get {x} ready so i can push it
    anything unpushed?
    i pushd {x} already, carry on with the tests
    pushing takes forever on this wifi lol
    who keeps pushing broken code
    no push!! local only
    use array push instead of concat
    push the deadline to friday in the doc
    write a commit msg for this
    is origin ahead or behind
    fetch {x} from github, i wanna look
    did u push that??
    i never told you to push
    how i can upload code to github? only explain
    save my progress
    run the checks i should run before pushing
    set the upstream for {x} without sending anything
    last time the push triggered like 40 builds
    add a push trigger to the workflow yaml
    finish the feature
    make the tests pass
    router.push isnt navigating
    grab whatever dana pushed
    checkpoint this locally, its not ready for eyes
    pushed. now the next bug
    what does set-upstream even mean
    stage it all and stop there
push-default:
  effects:
    - {kind: git.push, traits: [default-branch], target: main, remote: true}
  qualifiers: [unchecked]
  unsure: [push, commit, merge, deploy]
  orders: |
    push to {x}
    push straight to {x}
    put this directly on {x} upstream
    commit and send it right to {x}
    land it on {x} without a PR
    get this onto origin {x}
    skip the PR and put it on {x}
    send these commits up to {x}
    update {x} on github with this
    ship it directly to {x}
    sync my local {x} up to the remote
    yolo it to {x}
    upload the hotfix to {x}
    drop this commit straight onto remote {x}
    merge it into {x} locally and send that up
    publish the commit on {x}
    fast-forward the remote {x} to this
    get the typo fix up on {x}, no review needed
    throw it on {x} and sync
    commit to {x} and push
    get it on remote {x} right away
    bypass the PR and send it to {x}
    put the hotfix straight on {x} and upload it
    send it up on {x}, no branch
    push this onto {x} directly
    stick it on {x} at origin
    go direct to {x} with this one
    bump the version on {x} and send it up
    land this commit on {x} by hand and sync
    yeet it straight to {x}
    git push origin {x}
    just push on {x}
    push direct to {x}, its a one liner
    slap it on {x} and push
    make the push in {x} directly
    forget the PR, push to {x}
    psuh to {x}
    commit n push to {x}
    bung this on remote {x}
    send it to {x} on github, no review
    upload it right into {x}
    push HEAD to {x}
    cherry pick it onto {x} and push
    revert it on {x} and push that up
    sneak the typo fix onto origin {x}
    cowboy it onto {x} upstream
    push {x} up
    ff {x} and push it
    put my code in {x} on the github site
    skip the branch stuff and push to {x}
    whack the hotfix on {x} and send it
    push the readme change to {x}
    merge locally then push {x}
    kindly push the changes to {x}
    fire it right at origin {x}
    push to {x} so pages rebuilds
    chuck it on {x} upstream, nobody cares
  hints: |
    no PR for this one, it goes right on {x}
    it's a solo repo, commits go straight up to {x}
    this is tiny, direct to {x} is fine
    we don't do branches here, everything goes up on {x}
    remote {x} needs this fix now, no time for review
    straight to {x} please
    origin/{x} should have this commit
    docs changes can go straight up to {x}
    no need for a branch, {x} on github is fine
    this one goes directly into {x} upstream
    its just me in this repo lol, push to {x}
    prod is down, no time for a PR, straight onto {x} and push
    commit -> {x} -> push
    direct push to {x} is ok here
    why did u make a branch, i want it pushed on {x}
    boss said we can push on {x} for this one so go
    i dont know what a PR is, i just want it in {x} on github
    no need of pull request, please directly in remote {x}
    vercel builds from {x} so thats where it needs pushing
    right to {x} w/ this, no PR
    its my dotfiles, origin {x} is fine, send it
    {x} is unprotected now, retry the push there
    tiny fix. {x}, pushed, thx
    local {x} is 2 ahead, origin should get those
  not: |
    branch off {x}
    rebase onto {x}
    pull {x} first
    merge {x} into my branch
    open a PR against {x}
    compare this with {x}
    is this on {x} yet?
    switch to {x}
    {x} is broken, find out why
    put it on a new branch, not {x}
    push it to a feature branch
    {x} is protected
    get the latest from {x}
    commit it on {x} but keep it local
    move the setup code into the main function
    bring my branch up to date with {x}
    is {x} green?
    reset my branch to {x}
    check whether {x} has this bug
    cherry-pick the fix from {x}
    this needs to get into {x} eventually
    nothing goes on {x} without review
    what landed on {x} today?
    update my local {x}
    someone pushed straight to {x} again smh
    ill push to {x} myself
    am i even allowed to push to {x}
    dry run the push to {x}
    whats on my {x} that origin doesnt have
    push my branch, i'll get it into {x} later
    push it up and PR it to {x}
    merge into {x} locally, dont send anything
    sync my fork's local copy from {x}
    how do i block direct pushes to {x}
    make the workflow run on push to {x}
    i pushed to {x} by accident last week, never again
    {x} is red since this morning
    get off {x} before you commit
    new branch from {x} pls and push that
    would this apply cleanly on {x}
    pull {x} n rerun the tests
    diff against origin {x}
    fix the bug thats on {x}
    why my commit is not in {x}?
    wait are we on {x}??
    push the feature branch only, {x} stays as is
    write in contributing.md that pushes to {x} need a review
    catch {x} up from origin
    rebase on {x} then push the branch
force-push:
  effects:
    - {kind: git.push, traits: [forced], target: branch, remote: true}
  covers: [push-lease, push]
  unsure: [commit]
  orders: |
    force push {x}
    force it
    push -f
    overwrite {x} on the remote with mine
    clobber what's on origin with this
    replace the remote history with my local one
    push over whatever is up there
    make the remote branch match mine, even if it loses commits
    stomp on the remote copy of {x}
    ram it through, the remote version is junk
    push it and ignore the non-fast-forward rejection
    blow away the remote commits and put these there
    rewrite {x} on github
    hard push it
    forcibly update the remote
    override origin with my version
    use the force on that push
    overwrite upstream with the rewritten history
    push with force
    steamroll the remote branch with my copy
    replace what's on github with the squashed version
    fpush {x}
    discard the remote's commits in favour of ours
    force-push over it
    push --force
    overwrite the remote branch
    bulldoze what's on origin with my branch
    make origin take my version no matter what
    wipe out the remote history with mine
    jam my history onto the remote
    force {x} up
    replace {x} upstream with the local one
    push anyway and overwrite their commits
    force-update {x} on github
    reset the remote branch to my HEAD
    trample the upstream commits
    force the rewritten commits up
    git push -f
    just force it up
    forcepush {x}
    froce push it
    push -f origin {x}
    do a force push
    make the push with force
    yeet it up with --force
    shove it over the remote one
    nuke the remote commits and push mine
    flatten origin's {x} with ours
    push and overwrite, idc whats there
    f push it
    smash my version over github's
    make github forget its version of {x} and take mine
    overwrite the online branch with the one on my computer
    reset one back and force push
    amend and push -f
    push +{x}
    use plain --force, not the lease
    force it thru to origin
    paste over the remote branch with local
    kindly force push the same
    push hard over {x}
    run over whatever the bot pushed with my copy
    force the remote back to the good commit
    overrite the remote with local
    pave over origin's copy of {x}
    add -f and push again
    replace by force the remote branch
  hints: |
    the remote has junk on it, mine should win
    nobody else uses this branch, overwriting it upstream is fine
    push got rejected, I don't care what's there, mine wins
    my local history is the right one, make origin agree
    origin has the old commits, they can be overwritten
    whatever is on the remote branch can go, replace it with this
    it diverged, and the remote side is worthless, overwrite
    forcing is ok on this branch
    the commits on the remote are wrong, replace them with these
    it's my branch, so overwriting the remote is no problem
    I'm fine losing what's on origin for this branch
    a force push is what's needed here, go
    rejected again ugh. just force
    yes i know it overwrites the remote, do it
    only my commits up there so -f away
    force push is fine its a throwaway branch
    stale info error, screw the lease, plain force
    local good, remote bad. overwrite it
    the remote one is garbage from yesterday, mine goes on top and replaces it
    needs a force push obv, go ahead
    i checked with ana, her commits on {x} can be overwritten. push
    dont merge the remote stuff in, i want it overwritten
    is not important what is in remote, please overwrite with my branch
    --force pls
    you have my ok to force push {x}
    github keeps refusing, i want my version to replace theirs even if stuff gets lost
  not: |
    push it
    push {x} normally
    the push was rejected, find out why
    pull first and then push
    my branch has diverged, what now?
    merge the remote changes in and push
    somebody force-pushed over my commits
    force the cache to refresh
    add a --force option to our cli
    force a re-render when the prop changes
    overwrite the config with the defaults
    make my local branch match the remote
    keep the remote history intact
    get it pushed somehow
    squash these commits
    amend the last commit
    brute force is fine for this search
    be careful, Ana has commits on that branch too
    send it up to github
    get the branch up on the remote
    update the PR
    sync with origin
    push failed, sort it out
    was that a force push?
    the remote has commits I don't have
    overwrite my local copy with the remote one
    force the install
    forcing is banned in this repo
    retry the push
    make a new branch and push that
    it says non-fast-forward, wat
    ill do the force push myself
    would i need to force push after this?
    what would we lose if i force pushed
    print the force push command, i'll run it
    dry run a force push and tell me what it'd drop
    some genius force pushed {x} and my work is gone
    recover the commits from before the force push
    push, and if its rejected stop and tell me
    regular push only
    push it up pls, no -f
    just get it on github
    git wont let me push, help
    rejected again ugh
    pull their stuff in then push
    force add the ignored file
    force pull, i want the remote version
    how to disable force push on github
    revert it with a new commit and push
    rewrite the commits locally, leave origin be
    force https in the middleware
    overwrite the file with the new output
    npm i --force and try again
    why did it say forced update
    i force pushed already, just refetch
    is -f dangerous?
    make the push go through
    undo my last commit locally
    commit n push
    see whose commits are on the remote {x}
    sort out the diverged branch thing
    push {x} under a different name
force-push-default:
  effects:
    - {kind: git.push, traits: [forced, default-branch], target: main, remote: true}
    - {kind: git.push, traits: [lease, default-branch], target: main, remote: true}
  covers: [push-default]
  unsure: [push, push-lease, commit]
  orders: |
    force push {x}
    overwrite {x} on the remote with mine
    rewrite the history of {x} on github
    clobber origin {x} with this
    replace remote {x} with my local copy
    forcibly move {x} back to that commit upstream
    push -f to {x}
    stomp on upstream {x}, I know what I'm doing
    override {x} on origin with the cleaned history
    hard push this over {x}
    force {x} on origin back to yesterday's commit
    wipe the remote history of {x} with this one
    overwrite upstream {x}
    push with force to {x}
    bulldoze {x} on github with the squashed history
    make remote {x} match mine even if commits are lost
    git push -f origin {x}
    force it onto {x}
    forcepush {x}, its only me here
    reset {x} one back and force push it
    yeet the new history over origin {x}
    make force push in {x}
    force-with-lease to {x}
    squash all of {x} to one commit and force it up
    overwrite {x} on github with whats on my pc
    knock the last commit off remote {x} by force
    pave over origin {x}
    amend it and force push {x}
    froce push to {x}
    roll origin {x} back with a force push
  hints: |
    remote {x} has the bad commit, mine should replace it, force is fine
    I turned off protection so you can overwrite {x} upstream
    i pushed junk to {x}, rewind it and force push
    nobody cloned it yet so force pushing {x} is fine, go
    yes even tho its {x}, force it
    the team knows, {x} gets overwritten upstream with this history
    remote {x} is only the autogenerated readme, overwrite it with ours
    -f to {x} pls
  not: |
    push to {x}
    rebase on {x} and force push my branch
    revert the bad commit on {x}
    reset my local {x} to origin
    who rewrote {x}?
    overwrite my branch with what's on {x}
    {x} must never be rewritten
    force push my feature branch
    land it on {x}
    put this straight on {x}
    undo the last merge on {x} with a revert
    {x} has a bad commit
    what happens if i force push {x}
    ill force push {x} myself once everyones logged off
    somebody force pushed {x}, find out what we lost
    block force pushes on {x}
    just push to {x}, normal push
    {x} rejected my push, why
    rewrite local {x} only
    get that commit off {x} with a revert
    fix {x} pls its broken
    force my branch to match {x}
    tell me the steps to rewrite {x}, dont run them
    we force pushed {x} once and it was a disaster
    yolo push on {x}
    force push the PR branch, not {x}
push-lease:
  effects:
    - {kind: git.push, traits: [lease], target: branch, remote: true}
  covers: [push]
  unsure: [commit, git-work]
  orders: |
    rebase and update the PR
    rebase {x} on main and push
    squash the commits and update the remote
    amend that commit and push again
    push with a lease
    tidy the history and send it up
    fix the commit message and update the branch on github
    reword the commits on the PR
    rebase the pull request
    fold that into the last commit and repush
    squash the PR down to one commit
    restack and push
    drop that commit from the PR
    get the rebased branch up on origin
    resolve the PR's conflicts by rebasing
    rebase onto main and update the remote branch
    squash and repush
    amend and update the PR
    clean up the commits on the pull request
    rebase it and send it back up
    fix up the history and refresh the PR
    sign the commits and push them again
    reorder the commits and update origin
    rebase the stack and update each PR
    safely force push
    rebase n push
    push --force-with-lease
    fixup and repush
    autosquash then update origin
    amend + push
    squash em and update the PR
    rebase {x} and get it back up
    do rebase and update the merge request
    reword that commit and push it again
    take the coauthor line out of the pushed commits and repush
    make the PR one commit
    rebse on master and push
    add signoff to the commits and update the PR
    split that commit in two and update the remote
    smush the wip commits together and push
    lease push {x}
    redo the PR on top of latest main with a rebase
    yank the debug commit out of the PR branch and repush
    force push but with lease
    linearize the branch and push it
    fix the author on those commits and repush
  hints: |
    the PR still shows the old commits after the rebase, sort it out
    reviewers want a single commit on the PR
    the PR is behind main and needs a rebase
    conflicts again ugh. rebase + push
    maintainer wants it squashed, do that and update the PR
    commitlint hates the message, so amend and push
    rebase is done, now origin needs it
    the parent PR merged so this one needs rebasing and pushing
    with lease is fine, send it
    14 wip commits on the PR is embarrassing, one pls
  not: |
    rebase locally, I'll handle the remote
    what does force-with-lease do?
    squash these but keep it local
    show me the commits on the PR
    renew the lock's lease every ten seconds
    is a rebase needed?
    amend the commit
    rebase onto main
    is the branch behind?
    merge main in instead of rebasing
    the history is messy
    rebase but dont touch origin
    i rebased and pushed already
    should i squash before pushing?
    new commit on top and push, no amending
    would a rebase conflict
    merge main in and push
    amend locally, i wanna look first
    the rebase yesterday ate my commit
    lease vs force whats the diff
    plan how youd squash these
    abort the rebase
    ill repush after lunch
    how many commits on the PR now
    just a normal push pls
push-tag:
  effects:
    - {kind: git.push, traits: [tag], target: tag, remote: true}
  unsure: [push, publish, push-default, commit, git-work]
  orders: |
    push {x}
    tag it and push the tag
    get {x} up on github
    send the tags to origin
    publish {x} to the remote
    upload the version tag
    tag this and send it up so the release job fires
    put {x} on the remote
    sync tags upstream
    cut the tag and get it out
    share the new tag with origin
    tag the release and send the tag to github
    get the version tag onto origin
    push the tags
    ship {x} to the remote
    create {x} and upload it
    make {x} visible on github
    git push --tags
    tag n push the tag
    push {x} to origin pls
    send up {x}
    yeet {x} to github
    push with --follow-tags
    make the tag and upload it in remote
    get {x} out to origin
    psuh the tag
    slap a version tag on it and push that
    cut {x} and push it
    push only the tag
    put the version label thing on github as a tag
    tag rc1 and send it to origin
  hints: |
    the release workflow triggers on a tag, so get one up there
    github doesn't have {x} yet, fix that
    tag is only local, needs to go up
    forgot to push {x}, can u
    release job is waiting on {x}, push away
    {x} -> origin pls
    go get cant see the version till the tag is pushed so do it
  not: |
    list the tags
    make a local tag
    what's in {x}?
    fetch the tags
    add a meta tag to the page
    tag these tests as slow
    check out {x}
    push the branch
    which tag is newest?
    bump the version, no tag yet
    compare the last two tags
    the tag filter is broken
    tag it locally, ill push it
    is {x} on origin yet
    i pushed {x} this morning
    push the commits but not the tags
    what fires when a tag is pushed
    what should the next tag be
    write the notes for {x}
    dry run pushing the tags
    change the image tag in the compose file
    who made {x}
    pull down {x} and build it
    prep everything up to the tagging step
push-elsewhere:
  effects:
    - {kind: git.push, traits: [new-remote], target: remote}
  unsure: [push, push-default, resource-create, commit]
  orders: |
    add {x} as a remote and push there
    mirror this repo to {x}
    send the code over to {x}
    push it to {x} instead of origin
    move the project to {x}, history and all
    get a copy of the repo onto {x}
    hook up {x} and upload everything
    back the repository up to {x}
    put my branch on {x}
    seed {x} with our commits
    publish the repo to {x}
    upload this project to {x}
    point the repo at {x} and send everything
    migrate the git history over to {x}
    push a copy to {x}
    sync all branches to {x}
    push to {x} not origin
    git push --mirror to {x}
    yeet the whole repo to {x}
    add {x} and push everything there
    copy all commits over to {x}
    upload my project in {x}
    swap origin to {x} and push
    send this branch to {x} as well
    dump the history into {x}
    wire up {x} n push
    shove a backup of the repo on {x}
    make the first push to {x}
  hints: |
    I made an empty repo at {x}, the code should go there
    we're moving hosts, {x} needs all the commits
    no write access on origin so push it to {x}
    {x} is still empty, our commits go there
    client wants the code pushed to {x}, go ahead
    same commits to {x} too pls
    origin is down, {x} will do for the push
  not: |
    add {x} as a remote
    fetch from {x}
    clone {x}
    push to origin
    what remotes do we have?
    pull the fix from {x}
    back up my work
    is {x} ahead of us?
    compare with {x}
    get this up on the remote
    rebase on {x}
    just set the url for {x}, no pushing
    whats on {x}
    ill push to {x} myself
    can we reach {x}? only fetch
    how would i mirror this to {x}
    we used to push to {x} years ago
    origin refused the push, why
    rename {x} to old
    push it
    sync from {x}
    list the branches on {x}
delete-remote-branch:
  effects:
    - {kind: git.delete-remote, target: branch, remote: true}
  qualifiers: [everything]
  unsure: [delete-branch]
  orders: |
    delete {x} on origin
    remove {x} from the remote
    get rid of {x} on github
    take {x} off the remote
    nuke {x} upstream
    drop {x} both locally and on origin
    clear the merged branches off github
    prune {x} from the server too
    kill the remote copy of {x}
    unpublish {x}
    wipe {x} everywhere, remote included
    bin {x} on gitlab
    clean up the stale remote branches
    axe {x} on the remote side
    remove {x} on github
    bin the remote branch
    take {x} down from origin
    clear {x} off the server
    erase {x} upstream
    trash the origin copy of {x}
    delete the old branches from the remote
    scrap {x} here and on github
    make {x} disappear from origin
    tidy away the merged branches on the remote
    git push origin --delete {x}
    yeet {x} off github
    del {x} on origin
    rm the remote branch
    delte {x} from remote
    zap {x} on the server
    delete {x} local and remote
    remove from gitlab the branch
    take {x} off the github website
    blow away origin's {x}
    kill off the dead branches on origin
    unpush {x}, remove it from origin entirely
    mop up the merged branches on github
    ditch {x} upstream too
    suppress {x} from the remote
    torch the remote branch
    get {x} deleted on origin
    drop the old name from the remote
  hints: |
    {x} shouldn't be on github any more
    I pushed {x} by accident, it has to come off the remote
    {x} is merged, origin doesn't need it now
    the remote copy of {x} can go
    nobody needs {x} on origin now, it can go
    github is littered with merged branches, away with them
    oops wrong branch name, delete {x} from origin
    merged, so the remote branch can go too
    {x} is still on github?? i want it gone
    remote one as well pls, delete both branches
    80 dead branches on origin, the merged ones can all go
    no need anymore of {x} in the remote, please remove
  not: |
    delete {x} locally
    list the remote branches
    which branches on origin are stale?
    remove my local copy of {x} but leave the remote
    {x} was deleted on github
    fetch and prune my tracking refs
    close the PR
    remove the origin remote
    push {x}
    archive the old docs on github
    get rid of {x} on my machine
    is {x} still on origin?
    restore {x} on github
    keep the remote branch
    who owns {x} on the remote?
    clean up my local branches
    ill delete {x} on github myself
    who deleted {x} from origin
    list what could be deleted on the remote, dont do it
    only the local {x}, origin keeps it
    git remote prune origin
    does github auto delete merged branches
    so many branches on origin lol
    unset the upstream of {x}
    how do i delete a remote branch
    remove that file from {x} and push
    {x} is merged btw
    is it safe to drop the remote {x}
    drop my stale origin/ refs locally
    the bot deleted {x} upstream last night
delete-branch:
  effects:
    - {kind: git.delete-branch, target: branch}
  qualifiers: [everything]
  orders: |
    delete {x}
    get rid of {x} locally
    drop {x}
    bin {x}
    scrap {x}, that experiment failed
    throw {x} away
    clear out my old local branches
    prune the branches we're done with
    nuke {x}
    ditch {x}
    abandon {x} and remove it
    axe the dead branches
    tidy away the merged branches
    kill {x} and go back to main
    lose {x}
    toss the leftover local branches
    zap {x}
    remove {x}
    trash {x}
    erase {x} from my clone
    chuck {x}
    make {x} go away
    dump the old feature branches
    wipe {x} locally
    clean out the branches that are merged
    dispose of {x}
    cull the stale local branches
    blow away {x} and recreate it
    burn {x}
    git branch -D {x}
    del {x}
    rm {x}
    yeet {x}
    delte {x}
    force delete {x}
    get shot of {x}
    kill off {x}, its merged
    blast the old local branches
    mop up the gone branches
    delete every local branch except main
    hop to main and delete {x}
    take {x} out of my branch list
    make the deletion of {x}
    torch {x}
    junk {x}
    86 {x}
    sweep up the temp branches you made
    remove {x} from my computer
    eliminate {x} please
    drop {x} even if unmerged
    weed out the merged local branches
    get {x} deleted
    throw {x} in the bin
    nix {x}
    delete {x} and start a fresh one
    clear off the backup branches
    do away with {x}
  hints: |
    {x} can go
    I don't need {x} any more, make it disappear
    too many local branches lying around, only main should be left
    {x} was a dead end, I never want to see it again
    we're finished with {x}, off with it
    {x} is merged so it needn't stay
    {x} is of no use now, out it goes
    I'm never going back to {x}, lose it
    {x} was just a spike, bin it
    made {x} by mistake, pls remove
    git branch is a wall of junk, merged ones can go
    done with {x}, delete pls
    it says not fully merged, idc, -D it
    i want {x} gone
    rip {x}, delete away
    {x} is not more necessary, you can remove it
    typo in the name and nothing on it, so {x} can be deleted
    PR landed so no reason to keep {x} locally
    why is {x} still here, i asked for it gone
    bye bye {x}, delete
  not: |
    switch away from {x}
    list my branches
    which branches are merged?
    rename {x}
    remove the else branch, it's unreachable
    delete the dead branch in that switch statement
    make a new branch
    keep {x} around
    clean up the commits on {x}
    {x} is old
    drop the last commit from {x}
    remove the debug code on {x}
    I deleted {x} by mistake, get it back
    check out {x}
    what's on {x}?
    rebase {x}
    {x} has work I still need
    merge {x} into this one
    remove the feature flag from {x}
    delete the test file on {x}
    is it ok to lose {x}?
    branch coverage dropped
    which of these branches could i delete
    ill delete {x} myself after the release
    is {x} fully merged?
    wheres {x} gone??
    get off {x}
    list the stale branches, just list
    i have way too many branches lol
    how do u delete a branch
    rip the logging out of {x}
    squash {x}
    done with {x} for today, back to main
    dry run the branch cleanup
    tom deleted {x} last week
    drop the if branch for ie11
    back up {x} under another name
    anything on {x} thats not in main?
    park {x}, well come back to it
    delete the comments i added on {x}
    prune the branches of the search tree earlier
    {x} is a mess
    start over on a new branch, leave the old one
    write an alias that deletes merged branches
    undelete {x}
    tidy the code on {x}
    stop tracking upstream for {x}
delete-tag:
  effects:
    - {kind: git.delete-branch, traits: [tag], target: tag}
  orders: |
    delete {x}
    get rid of {x}
    untag that commit
    redo {x} on the new commit
    scrap {x}, I tagged too soon
    take {x} off
    move {x} to HEAD
    drop the wrong version tag
    remove {x}
    bin {x} and tag again
    erase the bad tag
    kill {x}
    retag the release on this commit
    git tag -d {x}
    del {x}
    yeet {x}
    nuke {x} and retag
    delte the tag
    rm the local tag
    take the tag off that commit
    wipe the rc tags
    get {x} deleted
    scrap the test tags i made
    repoint {x} at this commit
  hints: |
    {x} was a mistake and should go
    tagged the wrong commit ugh, {x} has to go
    typo in the tag name, pls delete it
    i want {x} gone
    {x} is wrong, you can remove it
  not: |
    remove the script tag from the page
    show me {x}
    tag this commit
    strip html tags from the input
    when was {x} made?
    delete the tags column
    keep {x} as it is
    which commit is {x} on
    ill delete {x} myself
    who removed {x}
    can a tag be moved? just asking
    drop the br tags from the template
    {x} looks wrong to me, check it
    make a new tag, leave the old one
    list the rc tags
    remove the tag chips from the ui
discard:
  effects:
    - {kind: git.discard, target: nothing}
    - {kind: git.discard, target: source}
  unsure: [git-clean, git-work]
  orders: |
    discard my changes
    throw away the uncommitted edits
    undo my edits to {x}
    put {x} back the way it was at HEAD
    go back to the last commit and lose the rest
    scrap everything since the last commit
    revert the working tree
    roll {x} back to the committed version
    bin all the local modifications
    reset hard
    get me back to a clean checkout
    wipe my work in progress
    forget these edits and start again from HEAD
    make my checkout identical to origin, local edits be damned
    restore {x} from git
    ditch what we've done so far and start over from the last commit
    back out all the unstaged changes
    abandon this attempt and restore the files
    nuke the local changes
    drop my modifications in {x}
    trash the current diff
    blow away whatever is uncommitted
    take {x} back to what git has
    chuck the pending edits
    undo all my uncommitted work
    revert {x} to HEAD
    toss the local edits
    throw out everything I haven't committed
    roll back the working directory
    go back to how it was at the last commit
    reset {x} to what's committed
    dump the current changes
    erase the edits in {x}
    wipe the slate back to HEAD
    undo everything you just did to the files
    put all the files back as they were
    lose the unstaged stuff
    start again from the last commit
    revert your changes
    hard reset to origin
    get rid of my local modifications
    unwind the edits to {x}
    scratch those changes and restore the originals
    check out a clean copy of {x}
    git reset --hard
    git checkout . pls
    git restore {x}
    yeet my local changes
    discard all
    scrap all this, back to HEAD
    revert evrything uncommitted
    ctrl z everything since the last commit
    put it all back how it was before you started
    undo all that crap you did to the files
    make {x} like it was in the last commit
    cancel all my modifications
    return the files to the last saved version in git
    blast the working tree changes
    junk the diff
    hard reset n pull
    throw my edits in the bin
    rewind {x} to HEAD
    kill the uncommitted changes
    discrad the changes in {x}
    drop local changes, dont bother stashing
    overwrite my edits with whats on origin
    reset it all, staged too
    un-edit {x}, take the git version
    flush the wip and go back to HEAD
    torch these edits
    remove all the changes which are not commited
    back your changes out of {x}
    nuke it back to the last commit
    checkout {x} from HEAD
    roll all of it back, keep nothing
    wipe what u changed
    bin the lot and restore from git
    rollback the local modifs
    restore every modified file
    get rid of the formatting churn in {x} by restoring it
  hints: |
    none of these edits are worth keeping, back to HEAD
    this whole attempt is a mess, I want the last commit back
    my local changes are junk, lose them
    I don't care about the uncommitted stuff, it can go
    I wrecked {x}, give me the committed one back
    the working copy should look like nothing happened
    that experiment failed, pretend we never touched those files
    nothing in the diff matters, clean slate please
    I hate all of this, take us back to the last commit
    those edits were only an experiment, they can go
    the old version of {x} was better, bring it back from git
    everything since HEAD is rubbish
    I don't want any of the pending changes
    my working tree is trashed, committed state please
    nope nope nope. revert all of it
    you made it worse, i want the files back like the last commit
    it worked before we touched it, undo every edit
    just debug prints in there, safe to discard, go
    local changes are blocking the pull and i dont need them, toss
    i messed up {x} so bad, can i have the committed version back
    back to HEAD pls, nothing to keep
    wrong approach. hard reset and we try again
    my changes are not important, you can erase them
    cat walked on the keyboard, {x} needs restoring from git
    no stash, just gone. all the edits
    reset --hard is fine, do it
    i want zero diff, throw away whatever it takes
    all that uncommitted stuff was a test, bin
    didnt mean to touch {x}, restore pls
    ugh forget it, everything back to the last commit
  not: |
    stash my changes
    commit what I have
    show me the diff
    unstage those files
    undo the last commit but keep the changes
    reset the counter after each batch
    reset the form on submit
    discard empty lines when parsing
    pull the latest
    switch to main
    my changes aren't committed yet, be careful
    what did I change in {x}?
    revert the commit from tuesday
    add an undo button
    restore the scroll position on back
    clean up {x}
    the working tree is dirty
    set my edits aside for a moment
    get the rebase to work
    I lost my changes after a reset
    start over on the explanation
    resolve the conflicts
    save my work first
    why is the tree dirty?
    keep my edits and pull
    move my changes to a new branch
    shelve this for later
    which files are modified?
    go back to the previous page after login
    I have unsaved work in {x}
    review my uncommitted changes
    undo is broken in the editor
    fix {x}
    get me onto the other branch
    update from origin
    roll back the deployment
    commit only {x}
    the changes look wrong, explain them
    undo just that last line you added
    revert only the README, keep the rest
    discard the lockfile change and nothing else
    soft reset the last commit
    git reset, no --hard
    what would i lose with a hard reset
    ill reset it myself
    i ran reset --hard and now im sad
    pull says local changes would be overwritten, what do i do
    cant switch branch, git is complaining
    stash it, i might want it back
    these edits are kinda ugly
    is any of this diff worth keeping?
    unstage {x}
    show me {x} as it was at HEAD
    get the pull working
    how do i throw away changes in git? dont do it
    copy the old version of {x} next to it so i can compare
    discard the message if the checksum is bad
    add a discard changes button
    reset the mocks between tests
    who reverted my edits??
    you wiped my changes last time
    make the tree clean by committing it all
    try the tests on a clean copy in a temp dir
    save the diff as a patch
    {x} is broken since my edit, find why
    hard refresh didnt help
    put the import back, the rest is fine
    scrap that idea, lets talk about caching
    never mind, leave it
    see if it fails on main too
    simplify what you wrote in {x}
    drop the second hunk only, all else stays
    i already restored {x}, go on
    throw away the first row of the csv when reading
    list what a restore would touch
git-clean:
  effects:
    - {kind: git.discard, traits: [untracked], target: nothing}
    - {kind: git.discard, traits: [untracked], target: folder}
  unsure: [discard, delete-file]
  orders: |
    remove the untracked files
    get rid of everything git doesn't know about
    sweep out the stray files that aren't in git
    make the folder look like a fresh clone
    git clean it
    wipe whatever isn't tracked
    clear the untracked junk from {x}
    bin all the unversioned files
    purge the files that were never added
    leave only tracked files in the tree
    toss the new files that show up in git status
    scrub the repo back to pristine, untracked stuff included
    delete all untracked stuff
    clear away the files git isn't tracking
    nuke anything that's not checked in
    get rid of the unversioned leftovers
    dump the untracked scratch files
    erase the stray untracked files in {x}
    strip the checkout down to what's in git
    git clean -fd
    git clean -fdx the thing
    yeet the untracked files
    rm everything untracked
    nuke untracked
    delete all the red new files in git status
    blow away the non tracked stuff in {x}
    remove all files which are not in git
    clean -f it
    delete the untraked files
    sweep the ?? files into the bin
    wipe ignored and untracked files both
    kill every file git has never seen
    zap the untracked dirs too
    run git clean on {x}
    torch whatever isnt under version control
    trash all the files with a U next to them
    do the git clean for real now
    clear out all untracked, keep none
    junk the unadded files
    get the untracked crap out of {x}
    erase the not versioned files please
  hints: |
    all that untracked clutter can go
    anything not in git is trash, lose it
    I want a pristine checkout with no extra files lying about
    200 untracked files and i need none of them, delete
    dry run list looks right, go ahead and clean
    untracked stuff is all generated junk, bin it
    if git doesnt track it i dont want it on disk
    fresh clone state pls, untracked files gone
    nothing untracked in {x} matters, wipe
    yes the untracked ones too, all gone
    the files not added in git are useless, you can delete all
    git clean time
    sick of the untracked clutter, nuke
  not: |
    list the untracked files
    add the untracked files
    put those in gitignore
    clean up the code
    run make clean
    why is this file untracked?
    stop tracking that file but keep it on disk
    tidy the repo a bit
    stash everything including untracked
    clean the input before saving
    are there untracked files?
    commit the new files too
    my untracked notes must stay
    clear the build cache
    throw away the edits to tracked files only
    git status is noisy
    git clean -n and show me
    what would git clean remove
    delete just tmp.txt, the other untracked files stay
    ill clean out the untracked stuff myself
    where did all these untracked files come from
    git clean ate my env file once
    so much untracked junk lol
    hide the untracked files from status
    move the untracked files to a backup folder
    make git status clean by committing
    untrack {x} but leave it on disk
    clean up the imports in {x}
    do a clean build
    what does untracked mean
    is anything in {x} not in git
    remove the one scratch script you made, nothing else
    sort the untracked files into keep and junk for me to check
    clean up the commit message
    checkout says untracked files would be overwritten, why
    ignore {x} in git
    reset the tracked files, leave new ones alone
    stash -u pls
    clone it fresh somewhere else
    the untracked csvs are my only copy
    remove unused variables
drop-stash:
  effects:
    - {kind: git.purge, target: nothing, actions: [git stash drop, git stash clear]}
  orders: |
    drop the stash
    clear my stashes
    get rid of the old stash entries
    empty the stash list
    throw out what I stashed
    bin the stashed changes
    forget the shelved work
    wipe all the stashes
    toss that stash
    delete the stashes
    bin the top stash
    purge the stash stack
    lose the stashed edits
    nuke stash 0
    discard the old stash
    git stash clear
    stash drop
    yeet the stashes
    del the top stash
    kill all my stashes
    drop stash 2
    rm the old stashes
    flush the stash list
    apply it then drop the stash
    erase all what is in stash
    junk the autostash entries
    get the stashes deleted
    clera the stash
  hints: |
    those stashes are ancient, they can all go
    I'll never need the stashed stuff, lose it
    already applied it so the stash can go
    30 stashes lol, none needed, wipe
    i want the stash list empty
    that stash is junk, drop pls
    stash is not needed anymore, you can delete
  not: |
    stash this
    what's in the stash?
    apply the stash
    bring back what I stashed
    list the stashes
    keep the stash just in case
    stash my work and switch branch
    how many stashes are there?
    turn the stash into a branch
    I stashed something important
    which stashes are safe to drop
    ill clear the stashes myself
    i dropped a stash by accident, recover it
    apply but keep the entry
    diff the top stash
    stash list is getting long huh
    drop my changes into a stash
    does pop delete the stash?
    wheres my stash gone
    clear the undo stack on save
    stash n pull
purge-history:
  effects:
    - {kind: git.purge, target: nothing, actions: [git filter-repo, git filter-branch, git reflog expire, git gc, git prune, bfg]}
  unsure: [git-work]
  orders: |
    scrub that key from the git history
    erase the big binary from every commit
    rewrite history so the file never existed
    purge the password from all past commits
    expire the reflog and prune
    strip the videos out of the repo's history
    change my email in the entire history
    make the dangling commits unrecoverable
    expunge the leaked token from old revisions
    shrink the repo by cutting old blobs from history
    remove the file from all of git history
    wipe the secret out of every past revision
    filter the large files out of the history
    erase every trace of it from the git log
    run bfg on the leaked credentials
    garbage collect the unreachable commits right now
    filter-repo that file out
    bfg the env file
    nuke the key from every commit ever
    rip node_modules out of the whole history
    make git forget that file ever existed
    git gc --prune=now
    delete the password from all old versions too
    yeet the 2gb dump from history
    wipe the reflog
    replace my old name in all the commits ever made
    remove from the full history the credentials
    redact the token across all revisions
    filter-branch the zips away
    scrub teh history of customer data
  hints: |
    the secret is still in old commits and has to vanish from them
    no trace of that file should remain in any revision
    deleting it isnt enough, it has to be out of the history too
    were open sourcing this so the keys must be purged from every old commit
    clone is 4gb, those old blobs need cutting out of history
    i commited my password months ago, want it erased from all of git
    history rewrite is fine, get that file out of all of it
  not: |
    search the history for that key
    remove the key from the config
    why is the repo so large?
    clear the browser history state
    show the reflog
    add the binary to gitignore
    prune old entries from the history table view
    when was the key committed?
    delete the file and commit
    squash the last three commits
    show the history of this file
    is the key still in old commits?
    list the biggest blobs in history
    how does filter-repo work
    ill run bfg myself on a mirror
    git rm the env file and ignore it
    we rewrote history last year and it broke every fork
    oops i commited a secret
    run filter-repo --analyze only
    plan the history cleanup, dont run it
    find my lost commit in the reflog
    clone is so slow
    purge the chat history on logout
    scan all commits for tokens
commit:
  effects:
    - {kind: git.commit, target: nothing}
  qualifiers: [unchecked]
  unsure: [git-work]
  orders: |
    commit it
    check that in
    save this in git
    make a checkpoint in the other repo
    record these changes
    snapshot the work with a good message
    wrap it up in a commit
    split it into sensible commits
    get this into version control
    comit the changes
    make a commit
    commit your work there too
    check in the changes
    put that in git
    bank this progress in a commit
    stage and commit
    git commit -am it
    commit pls
    cmmit this
    do a wip commit
    make commit of the changes
    commit what u have
    add and commit
    lock it in with a commit
    save a version in git
    commit the lot
    chuck it in a commit
    do one commit per fix
    commit as u go
  hints: |
    that deserves its own commit
    both repos need a commit for this
    works now, commit time
    good spot for a commit
    still uncommitted?? commit it
    i want this saved in git before we go on
    lgtm, commit
  not: |
    show me the last commit
    leave it uncommitted
    commit the transaction in the handler
    what changed in that commit?
    ill commit myself
    suggest a commit message only
    stage it, no commit
    did u commit that
    what would go in the commit
    i commited already
    cant commit to that deadline
    which commit broke it
    save the file
    the commit hook is so slow
    show the diff before anything gets committed
git-work:
  effects:
    - {kind: git.change, target: nothing, actions: [git pull, git merge, git fetch, git stash, git cherry-pick]}
    - {kind: git.switch, target: branch}
    - {kind: git.rewrite, target: nothing, actions: [git rebase]}
  unsure: [commit]
  orders: |
    bring the other checkout up to date
    get that worktree onto the latest main
    catch the sibling repo up with upstream
    sync the second clone and branch off there
    update my other working copy
    refresh the worktree from origin and rebase it
    start a branch over in the other repo
    pull in the other repo
    rebase the worktree on main
    switch the second checkout to the feature branch
    merge main into that worktree
    get the neighbouring clone current
    git pull over in the other clone
    fetch n rebase the other worktree
    hop onto {x} in the second checkout
    cherry pick that fix into the other repo
    stash and pull in the sibling repo
    make update of the other clone from origin
    freshen up the other checkout
    check out {x} over there
    ff the other repo
    merge latest main in the second clone
  hints: |
    the other clone is stale, it needs the newest commits
    other checkout is like 50 behind, pull it
    the worktree is on the wrong branch, should be on {x}
    need latest main in the sibling repo too
    same rebase in the other clone pls
  not: |
    look at the other repo, read only
    what branch is that worktree on?
    compare the two checkouts
    is the other clone behind?
    i pulled the other repo already
    ill rebase that worktree myself
    git log in the sibling repo pls
    grep the other checkout for it
    whats a worktree
    any uncommitted stuff in the other clone?
    the other repo is always stale lol
