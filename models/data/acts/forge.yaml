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
  hints: |
    the description of {x} is out of date
    the title of {x} is misleading, sort it out
    {x} isn't a draft any more
    {x} needs a test plan section
    the PR body no longer matches the code, update it
    {x} should point at main, not develop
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
  hints: |
    {x} is superseded, it shouldn't stay open
    we won't be needing {x}, it can be shut
    that PR was opened by mistake, undo it
    {x} is dead, no point leaving it open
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
  hints: |
    the author should see these findings on {x}
    those remarks belong on the PR as a review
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
  hints: |
    I want the comments waiting on {x} so I can edit them before they go out
  not: |
    draft the feedback here in chat
    which reviews are pending?
    summarise {x}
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
  hints: |
    {x} needs my approval and it has it, record that
    Jo is waiting for a sign-off on {x}, give it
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
  hints: |
    the reviewer deserves an answer on that thread
    the reporter is waiting to hear from us on {x}
    that explanation should go on {x} too
    each comment needs a response saying what changed
    the maintainer asked a question on {x}, give them an answer
    those threads should get a reply
    people watching {x} need an update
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
  hints: |
    that's out of scope, but it deserves a ticket
    we need an issue to track this
    this bug should be in jira
    one ticket per finding please
    this should be tracked somewhere on github
    that's a separate bug and needs its own ticket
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
  hints: |
    {x} is finished, the board should say so
    {x} is obsolete and shouldn't stay open
    the acceptance criteria in {x} are wrong, correct them
    {x} is fixed so it can be closed
    the status on {x} is wrong, it's in progress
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
  hints: |
    that CI failure was a flake, another run should do it
    the runner died halfway, {x} needs another attempt
    I want to see {x} run on github with this change
    just a network blip in CI, retry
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
  hints: |
    {x} should hear about this, pass it on
    {x} is waiting for word from us, send it
    this needs to go out to {x} by email
    {x} needs to be told about the downtime, do that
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
  hints: |
    I'd like to hear what codex makes of this
    a real claude run is the only way to test this, go for it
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
