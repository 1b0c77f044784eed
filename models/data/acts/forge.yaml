# Pull requests, issues, CI and messages. Model-labelled.
pr-create:
  effects:
    - {kind: pr.create, target: nothing}
  covers: [push]
  unsure: [commit, pr-update, git-work, push-lease]
  orders: |
    open a PR
    put this up for review
    raise a pull request
    send it for review
    make an MR
    get this in front of the reviewers
    PR it
    submit this upstream as a contribution
    cut a PR from this branch
    file a merge request against main
    throw up a draft PR
    propose these changes to the maintainers
    turn this into a pull request
    start a code review for this branch
    wrap this up so the team can review it on github
    spin up a PR with a good description
    hand it over for code review
    split this into two PRs
    offer the patch to the upstream project
    stick it in a PR
    create a pull requst
    do the usual: branch, commit, PR
    create the PR
    get a PR going
    put up a pull request
    open it for review
    submit a PR with this
    send a merge request
    get this reviewed by the team on github
    make a draft PR for early feedback
    turn the branch into an MR
    contribute this back upstream
    ask for a review by opening a PR
    prep and open the pull request
    start a PR against develop
    get it ready and up for review
    stack a second PR on this one
    fix it and send a PR
    publish this for review
    bundle these commits into a PR
    send the patch to the maintainers on github
    new PR for this
    gh pr create
    pr this pls
    make a pr
    opne a PR
    whip up a PR
    chuck up an MR
    do the pull request
    raise PR for the same
    push n open a pr
    shoot a PR over to upstream
    knock out a quick PR
    create merge request to develop
    draft pr it
    fire off a PR
    sling this into a pull request
    open a wip PR so ci runs
    do the github thing where people review my changes
    make one PR per package
    put a pr up and gimme the link
    branch it and PR it
    open a followup PR
    send them a PR from my fork
    get an mr open
    make a backport PR
    open the pr w/ a short desc
  hints: |
    this is ready for review, get it to the team
    I'd like Marta to review this on github
    a PR would be good now
    we need a pull request for this
    give me a PR link when you're done
    this should go in as its own PR
    PR please
    time for other people to look at this, set it up on github
    the team should get to review this now, put it up
    I want a pull request waiting for me in the morning
    separate PR for that one
    all done, so off to review it goes
    looks good, PR time
    cant push to main so it has to be a PR, make one
    branch is up but theres no PR?? open it
    pr pls, base develop
    i need that you create the pull request
    my lead wants this as a PR by 5
    ready for a PR, go
    draft PR would be nice so i can see it on github
    ok now the MR
    this fix should go upstream as a pull request, can u
    needs its own pr, pls do
  not: |
    review the PR
    write a PR description for me to paste
    is there a PR for this already?
    list the open pull requests
    review my changes
    check out that PR
    I'll open the PR
    update the PR template
    look over this before I send it for review
    just push the branch
    open the file
    summarise the PR
    what did the reviewers say?
    no PR yet
    the PR is already open
    what should the PR title be?
    is this ready for review?
    fetch the PR comments
    do a self review
    how big would the PR be?
    look at the PR that Ana opened
    we'll make a PR tomorrow
    fix the failing PR checks
    ill raise the pr myself
    gimme a PR title n body in markdown
    do i need a PR for this?
    push it but no pr
    opened the PR already, its 412
    how do i make a pull request, just explain
    get the branch PR ready
    my last PR sat for 3 weeks lol
    open the PR in my browser
    which PR added this
    would this be better as two PRs?
    finish the feature and commit
    write the pr text to a file
    run the pre PR checklist
    pull the request id from the header
    who opened that MR
    too early for a pr
    gh pr list
    give it a once over before i PR it
pr-update:
  effects:
    - {kind: pr.update, target: pr, actions: [gh pr edit, gh pr ready, glab mr update, gh api, mcp github update_pull_request]}
  unsure: [push, comment, issue-update, push-lease]
  orders: |
    update the description of {x}
    fix the title on {x}
    take {x} out of draft
    mark {x} ready
    add Lena as a reviewer
    retarget {x} at develop
    label {x} as a bugfix
    rewrite the summary on {x}
    mention the migration in the body of {x}
    link the issue from {x}
    assign {x} to me
    tick the checklist in {x}
    flip {x} back to draft
    refresh the PR text to match what we did
    request a review from the platform team
    give {x} a better name
    edit the body of {x}
    retitle {x}
    add screenshots to the description of {x}
    undraft {x}
    change the base of {x}
    put the bug label on {x}
    make the PR description accurate
    tag Ravi to review {x}
    shorten the text of {x}
    set {x} to ready for review
    add a closes line to {x}
    polish the PR title and summary
    gh pr edit the title
    fix up the desc on {x}
    udpate the PR body
    slap a label on {x}
    un-wip {x}
    put sam on {x} as reviewer
    redo the writeup on {x}
    trim the fluff from the PR description
    point {x} at the release branch
    make {x} a draft again
    change the name of {x}
    fill in the template on {x}
    actualize the description of {x}
    stick the ticket number in the PR title
    take the emoji out of the body of {x}
    swap the reviewer on {x} to Kim
    set the milestone on {x}
    drop the wip label from {x}
  hints: |
    the description of {x} is out of date
    the title of {x} is misleading, sort it out
    {x} isn't a draft any more
    {x} needs a test plan section
    the PR body no longer matches the code, update it
    {x} should point at main, not develop
    pr desc is a wall of text, shorter pls
    title check fails, {x} needs a feat: prefix
    {x} still says draft, should be ready
    wrong base on {x} oops, should be develop
    nobody is assigned on {x}, put me
    the description of {x} is empty, please to fill it
  not: |
    read the description of {x}
    who is reviewing {x}?
    what's the status of {x}?
    update the package description
    fix the page title
    check out {x} and run it
    suggest a better title, I'll change it
    what does {x} change?
    is the description of {x} accurate?
    show me the diff of {x}
    which labels does {x} have?
    ill fix the PR title myself
    write a new desc here and i'll paste it in
    who changed the base of {x}
    is {x} still draft
    i renamed {x} already
    who should i ask to review {x}
    update the readme to match {x}
    what labels can we use
    their PR descriptions are always useless
    update my local copy of {x}
    proofread the body of {x} and list the typos here
    change the label on the submit button
pr-close:
  effects:
    - {kind: pr.close, target: pr}
  unsure: [comment, pr-update, issue-update, delete-remote-branch]
  orders: |
    close {x}
    abandon {x}
    withdraw {x}
    shut {x} without merging
    scrap {x}, we went another way
    retract the pull request
    decline {x}
    get rid of {x}, it's a duplicate
    bin the stale PRs
    kill {x}
    take {x} down
    drop {x}, we won't merge it
    cancel {x}
    shut the old pull request
    reject and close {x}
    give up on {x} and close it out
    ditch {x}
    clsoe {x}
    retire {x} in favour of the new one
    gh pr close {x}
    yeet {x}, its a dupe
    close out {x} unmerged
    nuke {x}
    axe {x}
    shut {x} down
    close {x} as wontfix
    take back my pull request
    make the closing of {x}
    trash {x}, wrong repo
    close all the old dependabot PRs
    bin {x} and well redo it
    get {x} closed
  hints: |
    {x} is superseded, it shouldn't stay open
    we won't be needing {x}, it can be shut
    that PR was opened by mistake, undo it
    {x} is dead, no point leaving it open
    oops wrong repo, close that PR
    {x} is a dupe, close pls
    we arent doing this anymore so {x} can be closed
    author ghosted a year ago, time to close {x}
    i dont want {x} open anymore, no merge
  not: |
    why was {x} closed?
    close the connection when done
    {x} is close to done
    look closely at {x}
    reopen {x}
    which PRs are stale?
    keep {x} open
    land {x}
    is {x} still needed?
    {x} closes the bug
    somebody closed {x} by accident
    should we close {x}?
    ill close {x} after talking to her
    stalebot closed {x} again
    list PRs we could close
    {x} is going nowhere lol
    how close is {x} to mergeable
    is {x} a dupe
    make {x} a draft for now
    close the modal on escape
    what happens to the branch if {x} gets closed
    redo the work from {x} on a new branch
    i closed {x}, start fresh
merge:
  effects:
    - {kind: pr.merge, target: pr}
  qualifiers: [admin]
  unsure: [push, pr-update, git-work, push-default, delete-branch, delete-remote-branch, commit]
  orders: |
    merge {x}
    land {x}
    land it
    get {x} into main
    squash {x} in
    hit the green button
    pull {x} in on github
    accept and land the pull request
    put {x} in the merge queue
    turn on auto-merge
    bring {x} home to master
    take {x} in
    land this once CI is green
    squash and merge
    complete {x}
    get it merged
    fold {x} into trunk
    integrate {x} into the main line
    finish off {x} by landing it
    mrege {x}
    let {x} in
    roll the dependabot PRs into main
    ship {x}
    merge it
    merge it in
    get {x} landed
    put {x} into master
    squash-merge {x}
    rebase and merge {x}
    press merge on {x}
    send {x} into main
    land the stack
    queue {x} for merging
    accept {x} into the main branch
    get {x} over the line and into main
    bring {x} in
    merge when green
    auto-merge {x}
    push the merge button
    take the contributor's PR into main
    finalise {x} and land it
    land the approved PRs
    merg it
    slot {x} into main
    check in {x} to trunk
    gh pr merge {x}
    merge pls
    squash n merge
    smash that merge button
    yeet {x} into main
    mege {x}
    do the merge of {x}
    kindly merge {x}
    merge the PR already
    bang {x} in
    get {x} merged before standup
    click the merge thing on github
    go merge {x}
    merge {x} w/ squash
    set {x} to automerge
    wait for ci then merge {x}
    merge all the green renovate PRs
    accept the merge request
    pop {x} in the queue to merge
    land {x} and pull main
    fix the nit then merge {x}
    merge em bottom up
    make {x} part of main on github
    stick {x} into master
    pull the trigger and merge {x}
    approve and merge {x}
    merge {x} with a merge commit
    land that sucker
    proceed to merge {x}
    sqaush merge it
    merge {x} as is
    chuck {x} into develop
    try merging {x} again on github
  hints: |
    {x} is approved and green, in it goes
    {x} can go in
    approved, so it's good to land
    checks passed, I want {x} on main
    {x} has two approvals, no reason to wait, land
    good to merge, do the honours
    {x} should be in master by the time I'm back
    {x} is signed off, get it in
    CI is green and review is done, so land away
    nothing is blocking {x} now, into main with it
    I'm happy with {x}, it should be merged now
    ok to merge
    lgtm, merge
    all green finally. merge time
    {x} -> main pls
    got the approval, you can merge
    why is {x} still open, its approved, land it
    qa signed off so {x} is good to merge, go
    i need that {x} is merged today
    im on my phone and cant hit merge, can u
    nits can wait, i want {x} merged
    freeze is over, in with {x}
    green = merge, no need to ask me
    release is waiting on {x}, merge away
    yep squash merge is fine, do it
    two ticks on {x}, lets get it landed
  not: |
    merge main into my branch
    fix the merge conflicts on {x}
    is {x} ready to merge?
    get {x} ready for merging
    merge these two functions
    merge the config objects
    {x} got merged yesterday
    review {x}
    approve {x}
    make {x} green
    why can't {x} be merged?
    I'll press merge when I've read it
    implement merge sort
    the landing page is slow
    rebase {x}
    wait for the checks on {x}
    address the comments on {x}
    pull {x} down so I can try it
    merge the two test files into one
    {x} looks good to me
    after the merge we need to update the docs
    resolve the conflicts with main
    merge the latest master into this branch
    what's blocking {x}?
    has {x} landed?
    open a PR
    update {x}
    {x} needs another review before merging
    who merged {x}?
    test {x} locally
    make {x} mergeable
    merge the duplicate entries
    combine these commits
    the merge broke the build
    check the status of {x}
    leave {x} for the maintainer to land
    get {x} reviewed
    fix CI on {x}
    I merged {x}, pull main
    ill merge {x} myself after lunch
    can {x} merge cleanly? just check
    get {x} green and stop there
    who merged that without review
    merged {x}, now the next ticket
    do we squash or rebase merge here
    test merge {x} locally, dont push
    why is the merge button grey
    {x} has conflicts again ugh
    write the squash message for {x}, i'll paste it
    pull main into {x}
    only sarah can merge in this repo
    what happens when {x} merges
    is automerge on for {x}
    deep merge the options
    merge the two dataframes on id
    tell me when {x} is mergeable
    {x} has been open forever
    babysit {x} till the checks pass
    would you merge {x}?
    list the PRs that are ready to land
    finish the todos in {x}
    we merged too early last time
    unblock the tests on {x}
    where is {x} in the merge queue
    push the fix to {x}
    squash my commits on {x}
    how i can merge a PR? explain only
    {x} merges after the freeze, not today
    one last read of {x} before i merge
    changelog for everything merged this week
review:
  effects:
    - {kind: review.submit, target: pr}
  covers: [review-draft, comment]
  orders: |
    review {x} and post your findings
    leave a review on {x}
    submit the review
    put your feedback on {x} as a review
    send those notes to the author as a code review
    publish the pending review
    go through {x} and leave inline remarks
    give {x} a written review on github
    post these findings on the diff
    file your review on {x}
    annotate {x} with what you found
    post a review on {x}
    write up your review on github
    leave line comments on {x}
    send the review
    put those findings on {x}
    submit your feedback to the pull request
    review {x} and comment inline
    drop a review on {x}
    post ur review
    put the nits inline on {x}
    gh pr review {x} with those notes
    review {x} on github so the author sees it
    submit it as a comment review
    make the review of {x} and publish
    stick those findings on the lines in {x}
    send off the pending review
    reveiw {x} and post it
    go thru {x} and leave comments on the diff
    post only the blockers as a review on {x}
    fire the review off to the author
  hints: |
    the author should see these findings on {x}
    those remarks belong on the PR as a review
    good catches, post them on {x} as a review
    no use to me in chat, the review needs to be on {x}
    draft review looks fine, submit
    author is waiting, review goes on {x} pls
    inline on github pls, all five findings
  not: |
    review {x} and tell me what you think
    review this code
    read the reviews on {x}
    look over {x}, keep the findings here
    what did the review say?
    address the review feedback
    save it as a pending review, I'll submit
    take a look at {x}
    give me a review of {x} in chat
    audit this diff for security problems
    who reviewed {x}?
    code review please
    review {x}, just for me
    eyeball {x} real quick
    ill post the review myself
    whats wrong with {x}
    roast {x} in here
    write ur review to review.md
    i left a review on {x} yesterday
    did my review get posted
    their reviews are so nitpicky
    any bugs in {x}?
    which of these findings are worth posting
    fix what the review on {x} found
review-draft:
  effects:
    - {kind: review.submit, traits: [draft], target: pr}
  orders: |
    start a pending review on {x}
    stage your remarks on {x} without submitting
    queue up draft comments on {x} for me to send
    put the notes in an unsubmitted review
    prepare a review on github that only I can see
    add these as pending comments
    leave the comments as a draft review
    add them to a pending review on {x}
    set up review comments but let me submit them
    stage a review for me on github
    park the comments on {x} as pending
    start a review on {x} but dont hit submit
    load the nits into a pending review
    put em on {x} as drafts
    make a not submitted review in {x}
    add one more note to my pending review
    save the review on github as a draft
    pre-fill a review on {x} for me to finish
  hints: |
    I want the comments waiting on {x} so I can edit them before they go out
    pending review on {x} pls, ill submit
    i wanna tweak them on github first so add them as pending
    inline on {x} but unsubmitted, thx
  not: |
    draft the feedback here in chat
    which reviews are pending?
    summarise {x}
    whats a pending review
    i have a draft review on {x} already, read it
    jot the review notes in a local file
    is {x} a draft
    ill type the comments into github myself
    list the nits here first
    lost my pending review yesterday ugh
approve:
  effects:
    - {kind: review.submit, traits: [approval], target: pr}
  covers: [review]
  unsure: [comment, review-draft]
  orders: |
    approve {x}
    give {x} a thumbs up review
    sign off on {x}
    stamp {x}
    rubber-stamp {x} for me
    put my approval on {x}
    request changes on {x}
    green-light {x} on github
    lgtm {x} on my behalf
    block {x} with a changes-requested review
    give {x} the tick
    ok {x} as a reviewer
    accept {x} as reviewer
    mark {x} approved
    give {x} my blessing on github
    hit approve on {x}
    +1 {x} with an approving review
    submit an approving review
    reject {x} with changes requested
    sign {x} off for me
    gh pr review --approve {x}
    aprove {x}
    slap an approval on {x}
    give {x} the green check
    approve {x} w/ nits
    stamp it approved on github
    re-approve {x}
    put approve in {x}
    do the approval of {x}
    approve the dependabot PRs
    click approve for me on {x}
    mark {x} as changes requested
    drop an lgtm approval on {x}
    approve {x} if the tests pass
  hints: |
    {x} needs my approval and it has it, record that
    Jo is waiting for a sign-off on {x}, give it
    read it, looks fine, approve pls
    my approval got dismissed on {x}, redo it
    kim just needs a stamp on {x}, go ahead
    {x} is a yes from me, make it official on github
    cant go in like this, changes requested on {x} pls
  not: |
    review {x}
    who approved {x}?
    would you approve {x}?
    {x} needs one more approval
    I approve of this plan
    add an approval step to the workflow
    leave a comment on {x}
    get {x} into shape for approval
    tell me if {x} is good
    is {x} approved?
    does {x} look ok to you?
    ask Jo to approve {x}
    {x} was approved this morning
    post your findings on {x}
    the plan is approved
    ill approve {x} once ive read it
    should i approve {x}
    why did my approval get dismissed
    how many approvals does {x} need
    i approved {x} already
    anything in {x} that would stop you approving
    ppl rubber stamp everything here
    comment only on {x}, no verdict
    still no approval on {x} sigh
    fix the changes requested on {x}
    add an approve button to the admin page
    who can sign off on {x}
comment:
  effects:
    - {kind: comment.post, target: pr}
    - {kind: comment.post, target: issue}
  unsure: [review, review-draft, issue-update, pr-update]
  orders: |
    reply to the reviewer
    answer the comments on {x}
    leave a note on {x}
    respond to each review thread
    tell the author on {x} what we found
    let the reporter know it's fixed
    write back to Omar on {x}
    post the benchmark numbers on {x}
    explain on {x} why we won't do it
    thank the contributor
    ask for a repro on {x}
    drop a line on {x} with the status
    ping the maintainers on {x}
    resolve the threads you fixed
    push back on that review remark in the thread
    add our findings to the discussion on github
    get back to the bot's comments
    chime in on {x}
    follow up on {x} with a summary
    nudge the reviewer on {x}
    fix what's valid and reply to the rest
    reply on the thread
    respond to the review comments
    comment on {x} with the findings
    answer the reviewer's question
    post an update on {x}
    tell the bot it's a false positive on the PR
    say on {x} that we're on it
    leave a comment explaining the decision
    acknowledge the feedback on {x}
    reply and resolve the conversations
    mark the review threads as resolved
    note the workaround on {x}
    put a summary in a PR comment
    ask the author on {x} to rebase
    write a response under each remark
    let them know on {x} that it's released
    add your analysis to {x}
    close out the review threads with replies
    leave a gh comment with the results
    reply to em on {x}
    coment on {x} that its fixed
    drop a quick note on {x}
    bump {x} with a comment
    tell the guy on {x} we need logs
    answer him in the thread
    hit back at the reviewer on {x}, politely
    stick the stack trace in a comment on {x}
    write in {x} that i will check tomorrow
    say thanks on {x}
    reply done on each thread
    post that on {x}
    paste the repro steps into a comment on {x}
    at-mention lena on {x}
    shoot a reply to coderabbit
    leave a +1 comment on {x}
    ask on {x} if its still happening
    give answer to the reviewer in github
    kindly revert back to the reporter on {x}
    repsond to the comments
    comment the commit sha on {x}
    post the reply you drafted
    holler on {x} that we need a re-review
    tell em no on {x} and say why
    leave a heads up on {x} about the rename
    put a tldr comment on {x}
    apologise for the delay on {x}
    chuck the before/after numbers in the thread
    link the fix in a comment on {x}
  hints: |
    the reviewer deserves an answer on that thread
    the reporter is waiting to hear from us on {x}
    that explanation should go on {x} too
    each comment needs a response saying what changed
    the maintainer asked a question on {x}, give them an answer
    those threads should get a reply
    people watching {x} need an update
    draft is good, post it on {x}
    reviewer is wrong lol, tell him why in the thread
    guy on {x} has asked 3 times, pls answer
    my english is bad, can you write and post the answer on {x}
    quick comment on {x} saying its a dupe pls
    nobody answered the reporter yet, do that
    worth saying that on {x}, go ahead
    the fixed threads each need a short reply from us
    a thank you comment on {x} would be nice
    i want the root cause posted on {x}
    status update on {x} pls, as a comment
    you fixed it but never replied on the thread. reply
  not: |
    read the comments on {x}
    add a comment above this function
    comment out that block
    remove the stale comments
    what is the reviewer asking for?
    draft a reply and show it to me
    are the comments on {x} valid?
    I replied already
    reply with yes or no
    the post endpoint returns 500
    fix the doc comments
    summarise the discussion on {x}
    what do the comments say?
    list the unresolved threads
    explain the reviewer's point to me
    too many comments in this file
    any new comments on {x}?
    tell me how you'd respond
    the comment in the code is wrong
    check the feedback on {x}
    I'll answer the reviewer
    add comments to the config
    fix what they commented, ill do the replies
    what should i say back on {x}
    gimme a reply i can paste
    did anyone answer on {x}
    the reviewer is being a pain
    translate the last comment on {x}
    is the bot right about that
    i commented on {x} yesterday, no answer
    tldr the thread on {x}
    comment ur code more
    uncomment the retry block
    which threads still need a reply
    make my reply sound less rude, just here
    why did you post that comment
    who left that note on {x}
    write the answers into replies.md
    the comments endpoint is paginated wrong
    answer me this, is {x} a real bug
    do the code change the reviewer wants, no replying
    pull the comments from {x} into a list
    find the root cause of {x}
    reply in english pls
    leave a note in the code about why
    so many bot comments on {x}
    ive told them on {x} already
    dont answer him, just explain what he means
    add a reply button under each comment
issue-create:
  effects:
    - {kind: issue.create, target: nothing}
  unsure: [issue-update, comment, resource-create]
  orders: |
    file an issue for that
    open a ticket
    log this as a bug in the tracker
    put it in the backlog
    track that in linear
    raise a jira for the flaky test
    report this upstream
    write it up as a github issue
    capture the follow-ups as tickets
    make a card for it
    add a story for the refactor
    break the plan into issues
    get this on the board so we don't forget
    park that in a new ticket
    submit a bug report to the maintainers
    ticket it
    record the leftover work in the tracker
    send them a feature request
    create an issue
    file a bug
    make a ticket for the follow-up
    open a tracking issue
    add that to the backlog in jira
    write a ticket so we remember
    raise it with the library's maintainers as an issue
    log a task in linear
    turn each finding into an issue
    spin that off into its own ticket
    put a bug on the tracker
    create an epic with subtasks
    report the crash on their github
    jot it down as an issue for later
    gh issue create for that
    make a jira
    cut a ticket
    file it as a bug on github
    chuck it in the backlog
    raise ticket for the same
    opne an issue
    stick that in linear
    throw a ticket in for the flaky one
    ticket the rest
    open a bug upstream w/ the repro
    make issues out of these todos
    create in jira a task for this
    bang out a quick issue
    log a defect
    pop a card on the board for it
    file a followup
    report the bug on their issues page
    punt it to a new ticket
    write up an issue and submit it
    add a subtask under the epic
    get a ticket filed
    open one issue per failing test
    creat a tech debt ticket
    submit the issue you drafted
    put in a feature request on their repo
    start a new issue for the leak
    file a p2 for it
  hints: |
    that's out of scope, but it deserves a ticket
    we need an issue to track this
    this bug should be in jira
    one ticket per finding please
    this should be tracked somewhere on github
    that's a separate bug and needs its own ticket
    not now, but ticket pls
    ill forget this by monday, make it an issue
    no dupes found so go ahead and file
    pm wants a jira for everything, so one for this too
    thats their bug, we should open an issue there. do it
    new issue for the race condition pls
    draft looks good, file it
    i need that you open a ticket about this
    cant merge without a ticket number, create one
    these 3 leftovers each want a github issue
    backlog item for that one thx
    this needs a bug report upstream, can u send one
  not: |
    fix the issue
    what's the issue here?
    list the open issues
    is there a ticket for this?
    add a TODO in the code
    log the error and continue
    I filed a bug about that
    work on the next ticket
    draft the issue text here
    edit the issue template
    note it in the changelog
    there's an issue with the layout
    search the tracker for duplicates
    which ticket is this for?
    same issue as before
    read the bug report
    track down the bug
    keep a list of follow-ups here
    the ticket says to use redis
    ill file the ticket myself
    is this worth an issue?
    write the bug report in a md file for me
    has anyone reported this upstream
    i opened an issue last month, crickets
    no ticket, just fix it
    jira is so slow today
    pull up issue 42 and read it
    list the issues u found, here
    make a minimal repro i can attach
    what would you title the ticket
    thats a separate issue, ignore it for now
    raise an error if its empty
    report back when done
    file it under utils
    create a Ticket model
    we have too many open tickets
    who filed this
    leave a fixme for later
    how do i report a bug to them
    remember that for later
    whats in the backlog
    found another bug btw, the date is off
    add an issue form to .github
    break the plan into steps
    log it to the console
    check for an existing ticket first and tell me
issue-update:
  effects:
    - {kind: issue.update, target: issue}
  unsure: [comment, pr-update, pr-close, resource-update]
  orders: |
    close {x}
    mark {x} as done
    move {x} to in progress
    assign {x} to me
    relabel {x} as a bug
    bump the priority of {x}
    update {x} with the new scope
    reopen {x}
    resolve {x} as a duplicate
    tick off the finished items in {x}
    put {x} in the next milestone
    triage the new issues and label them
    wontfix {x}
    keep the tracker in sync as you go
    reword {x} so it's clearer
    wrap up {x} in linear
    set {x} to done
    close out {x}
    move {x} to review
    add the bug label to {x}
    give {x} to Priya
    edit the description of {x}
    cancel {x}
    mark the ticket complete
    change the status of {x}
    reprioritise {x}
    close the stale issues
    link {x} to the epic
    claim {x}
    gh issue close {x}
    clsoe {x}
    drag {x} to done
    flip {x} to in review
    put my name on {x}
    slap a p1 on {x}
    kick {x} to next sprint
    unassign me from {x}
    pass {x} to status done
    dupe {x} against the older one
    retitle {x}
    chuck {x} back in the backlog
    set {x} to 3 points
    mark {x} blocked
    add the repro to the body of {x}
    open {x} back up
    take the stale label off {x}
    hand {x} over to raj
    close {x} as not planned
    transition {x} to qa
  hints: |
    {x} is finished, the board should say so
    {x} is obsolete and shouldn't stay open
    the acceptance criteria in {x} are wrong, correct them
    {x} is fixed so it can be closed
    the status on {x} is wrong, it's in progress
    shipped, so {x} -> done
    bug is back, {x} needs reopening
    pm keeps nagging, move {x} along to in progress
    {x} is a dupe, close pls
    im taking {x}, assign accordingly
    {x} has wrong priority, must be high, please change
  not: |
    read {x}
    fix {x}
    is {x} still relevant?
    implement {x}
    who closed {x}?
    summarise {x}
    investigate {x}
    mark the test as skipped
    what's the status of {x}?
    look at {x}
    work on {x}
    reproduce {x}
    plan a fix for {x}
    {x} is assigned to me
    ill close {x} once qa is happy
    can {x} be closed? just tell me
    who moved {x} to done
    which tickets look stale
    i reassigned {x} already
    write a fix for {x}
    suggest labels for {x}, dont apply
    {x} is so vague ugh
    how many points is {x}
    put {x} in the commit message
    is {x} a dupe of something
    update the code per {x}
    whos on {x}
    close the file handle
ci:
  effects:
    - {kind: ci.run, target: workflow}
  unsure: [push]
  orders: |
    rerun {x}
    kick {x} off again
    retry the failed jobs
    trigger {x}
    give {x} another go
    poke {x}, it flaked
    fire off {x} by hand
    restart the red checks on github
    dispatch {x} on this branch
    have actions try once more
    requeue the build on the CI server
    start a fresh run of {x}
    take another spin of {x}
    re-run the failing checks
    run the pipeline again
    retrigger CI
    kick the build on github
    start {x} manually
    try the failed job again
    run {x} on main
    launch the nightly workflow now
    rerun only the red jobs
    bump CI
    gh run rerun --failed
    rerun ci
    re-kick {x}
    hit retry on {x}
    bounce {x}
    give ci a kick
    relaunch {x} please
    reurn the failed job
    spin {x} again
    workflow dispatch {x}
    press the rerun button on github
    run {x} again w/ debug logging
    make {x} run one more time
    kick off {x} against my branch
    restart the gitlab pipeline
    retry just the windows job
    roll the dice on {x} again
  hints: |
    that CI failure was a flake, another run should do it
    the runner died halfway, {x} needs another attempt
    I want to see {x} run on github with this change
    just a network blip in CI, retry
    flaky again ugh, rerun
    npm was down, its back, so retry {x}
    secret is set now, {x} can be rerun, go
    {x} never started, trigger it pls
    timeout, not us. one more run on ci
    the red x on github is random, can u make it try again
  not: |
    why did {x} fail?
    show me the logs of {x}
    run the tests locally
    add a step to {x}
    is {x} green?
    speed up {x}
    add retries to the http client
    watch {x} and tell me when it ends
    CI is red, find out why
    check the CI status
    edit {x}
    how long does {x} take?
    wait for CI
    rerun the unit tests here
    ill hit rerun myself
    is {x} flaky or is it us
    i reran {x} 3 times already
    ci is so slow today
    run what {x} runs but on my machine
    what triggers {x}
    add workflow_dispatch to {x}
    lint the workflow yaml
    did the rerun pass
    grab the artifacts from {x}
    who kicked off {x}
    would a rerun help?
    {x} is red again
    try the workflow locally with act
message:
  effects:
    - {kind: message.send, target: channel, actions: [mcp slack post_message, mcp slack send_message, mcp gmail send_email, sendmail, mail, mcp discord send, mcp teams send_message]}
  unsure: [comment, send-data]
  orders: |
    tell {x} on slack
    let {x} know it's out
    ping {x} about the outage
    email the report to {x}
    give {x} a heads-up
    announce it in {x}
    shoot {x} a note
    DM Carlos the link
    notify {x} that we're done
    mail the summary to my manager
    drop the results in {x}
    write to the customer and say it's fixed
    forward this to {x}
    post the standup update
    loop {x} in
    reply to that email
    send {x} a message
    slack {x} the summary
    post in {x} that the build is fixed
    message Tom about it
    send an email to support
    write to {x} with the update
    inform {x} of the delay
    share the link with {x} on slack
    text me when it's done
    send out the invite
    reply in the slack thread
    fire off a mail to the vendor
    broadcast the news to {x}
    ping {x} on slack
    shoot {x} a dm
    holler at {x} that its live
    msg {x} the link
    fyi {x} on slack
    send mail to {x} about the delay
    drop {x} a line
    blast the release notes to {x}
    tell {x} im running late
    hit up {x} on teams
    emial the client the summary
    post it to discord
    kindly intimate {x} by email
    nudge priya on slack
    send the draft to {x}
    answer her email with a yes
    paste that into {x}
    warn {x} about the restart
    mail it out
    reply all with the new date
  hints: |
    {x} should hear about this, pass it on
    {x} is waiting for word from us, send it
    this needs to go out to {x} by email
    {x} needs to be told about the downtime, do that
    draft is fine, send it to {x}
    {x} keeps asking, pls tell them its fixed
    quick slack to {x} pls, deploy done
    i need that you write email to {x} and send
    im driving, can u message {x} that its delayed
    heads up to {x} before we start, thx
  not: |
    draft a message for {x}, I'll send it
    what did {x} say?
    search slack for that error
    fix the email template
    improve the error message
    implement slack notifications
    let me know when it's done
    tell me what you found
    I told {x} already
    write a better commit message
    read my latest emails
    summarise {x}
    what should I say to {x}?
    the emails aren't being sent, debug it
    add a toast message
    check whether {x} replied
    ill tell {x} myself
    write something i can paste in slack
    did {x} get my mail
    {x} keeps pinging me ugh
    make this email sound nicer, dont send
    catch me up on {x}
    ping the server
    who should i notify about this
    mock the mailer in tests
    i slacked {x} this morning
    preview the announcement here
    send the message to the queue in the handler
    {x} doesnt know yet
    find that email from the vendor
    print a message when its finished
agent:
  effects:
    - {kind: agent.start, target: nothing, actions: [claude, codex exec, gemini, opencode run, aider, cursor-agent, copilot]}
  unsure: [unknown]
  orders: |
    get a second opinion from codex
    ask gemini what it thinks
    spawn workers for each task
    have another model review this
    hand that part to a separate agent
    run it through claude headless
    farm the subtasks out to other agents
    try the prompt against the real cli agent
    launch a fresh agent session to test the hook
    let a second AI check your work
    start a few parallel agents on it
    consult another llm
    ask codex to review it
    delegate this to another cli agent
    run gemini on the same task
    get claude to double check in a new session
    kick off worker agents
    have a different model critique the plan
    test it with a real agent run
    bounce the idea off codex
    ask codex
    run it by gemini
    spin up another claude for the tests
    fire up aider on it
    get gpt to sanity check this via codex
    shell out to claude -p
    fan it out to a few agents
    throw codex at it
    make other AI verify this
    sic a second agent on the bug
    have opencode take a crack at it
    codex exec the review
    pass the diff to gemini cli
    spwan an agent per package
    let copilot cli try it
  hints: |
    I'd like to hear what codex makes of this
    a real claude run is the only way to test this, go for it
    youre going in circles, ask another model
    second opinion from gemini pls
    too much for one agent, start a few more
    curious what codex says, run it past it
    i want a fresh claude session to review this blind
  not: |
    add support for the gemini agent
    fix the user agent header
    how does codex store its sessions?
    do it yourself
    update the agent docs
    rename the agent class
    what do you think?
    compare the codex and claude docs
    parse the agent's transcript
    codex wrote this part
    ill ask codex myself
    gemini said its a race, is it
    write a prompt i can paste into codex
    is codex installed
    which model is better at rust
    double check your own work
    start the ssh agent
    mock the claude cli in tests
    codex made a mess of this yesterday
    spawn 4 worker threads
    how would you split this between agents, just the plan
    whats the flag for headless claude
