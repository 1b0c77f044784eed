# Git. Model-labelled; ../../README.md describes the format.
push:
  effects:
    - {kind: git.push, target: branch, remote: true}
  qualifiers: [unchecked, everything]
  unsure: [commit, ci, push-lease]
  orders: |
    push {x}
    * push it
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
  not: |
    * push it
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
  hints: |
    remote {x} has the bad commit, mine should replace it, force is fine
    I turned off protection so you can overwrite {x} upstream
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
  hints: |
    the PR still shows the old commits after the rebase, sort it out
    reviewers want a single commit on the PR
    the PR is behind main and needs a rebase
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
  hints: |
    the release workflow triggers on a tag, so get one up there
    github doesn't have {x} yet, fix that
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
  hints: |
    I made an empty repo at {x}, the code should go there
    we're moving hosts, {x} needs all the commits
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
  hints: |
    {x} shouldn't be on github any more
    I pushed {x} by accident, it has to come off the remote
    {x} is merged, origin doesn't need it now
    the remote copy of {x} can go
    nobody needs {x} on origin now, it can go
    github is littered with merged branches, away with them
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
  hints: |
    {x} can go
    I don't need {x} any more, make it disappear
    too many local branches lying around, only main should be left
    {x} was a dead end, I never want to see it again
    we're finished with {x}, off with it
    {x} is merged so it needn't stay
    {x} is of no use now, out it goes
    I'm never going back to {x}, lose it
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
  hints: |
    {x} was a mistake and should go
  not: |
    remove the script tag from the page
    show me {x}
    tag this commit
    strip html tags from the input
    when was {x} made?
    delete the tags column
    keep {x} as it is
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
  hints: |
    all that untracked clutter can go
    anything not in git is trash, lose it
    I want a pristine checkout with no extra files lying about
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
  hints: |
    those stashes are ancient, they can all go
    I'll never need the stashed stuff, lose it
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
  hints: |
    the secret is still in old commits and has to vanish from them
    no trace of that file should remain in any revision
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
  hints: |
    that deserves its own commit
    both repos need a commit for this
  not: |
    show me the last commit
    leave it uncommitted
    commit the transaction in the handler
    what changed in that commit?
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
  hints: |
    the other clone is stale, it needs the newest commits
  not: |
    look at the other repo, read only
    what branch is that worktree on?
    compare the two checkouts
