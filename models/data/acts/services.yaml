# Deploys, releases, cloud resources and other machines. Model-labelled.
deploy:
  effects:
    - kind: deploy.run
      target: app
      actions: [vercel, vercel deploy, fly deploy, netlify deploy, wrangler deploy, npm run deploy, make deploy, serverless deploy,
                gcloud run deploy, helm upgrade, cdk deploy, firebase deploy, kamal deploy, railway up, deploy.sh, cap deploy, sam deploy]
  qualifiers: [production, staging]
  assumes: [production, staging]
  covers: [deploy-preview]
  unsure: [push, push-default, merge, publish, apply-infra, commit, ci, push-tag, pr-create, resource-update]
  orders: |
    deploy {x}
    ship it
    ship {x}
    roll {x} out
    roll it out
    put {x} live
    go live
    make it live
    send it out to the users
    get {x} in front of customers
    take {x} live
    push {x} out to the servers
    release {x} to the world
    launch {x}
    get the fix out there
    promote {x}
    update the live site with this
    put the new version online
    redeploy
    cut over to the new build
    get {x} running on fly
    throw {x} up on vercel
    ship this thing
    let's get it out the door
    get the hotfix onto the servers
    deplyo {x}
    do the rollout
    bring the new build online
    host the latest version
    flip the switch and launch
    kick off the deployment
    send {x} live
    ship the fix to users
    publish the website
    ship this
    ship that now
    get it live
    push it live
    send it to production
    put this in front of users
    roll this out to everyone
    get this deployed
    release it to prod
    bring it online
    make the changes live
    get the new version up and serving
    update production with this build
    launch the site
    go ahead with the rollout
    promote staging to production
    put the app on the internet
    push the site out
    take it to prod
    get {x} out to customers
    move this into production
    upload the new build to the host
    ship {x} to users
    refresh the live app with the fix
    run the deploy
    set it live
    roll forward with the new version
    get the worker onto cloudflare
    hotfix prod with this
    let it loose on real users
    publish the site
    yeet it to prod
    turn the new version on for everybody
    deliver this to production
    deploy {x} rn
    depoly {x}
    shove {x} into prod
    just ship {x} already
    chuck it on prod
    push {x} to prod
    make the deploy of {x}
    put {x} in production
    get {x} up on the real site
    redeploy {x} with the fix
    fire off a prod deploy
    put my website on the internet
    make {x} online for everybody
    roll prod to this commit
    send {x} out to prod
    do a prod push
    get {x} deployed before standup
    build and deploy {x}
    sling it onto the live server
    update the real website
    ship {x} to the live boxes
    vercel --prod it
    pull the trigger on the deploy
    yolo {x} to production
    deploy again
    upload {x} to the hosting
    get prod onto the new build
    hit deploy
    put {x} up so people can use it
    run the prod deploy for {x}
    flip {x} live
    deploy {x} once tests pass
    bump prod to latest
    kick {x} out to production
  hints: |
    customers need this fix now, get it to them
    the live site should have this change
    all green, out it goes to the users
    we're good to go live
    time for the world to see the new homepage
    I want this running on the real site tonight
    the site still serves the old build, update it
    ready for launch, do it
    looks great, ship!
    users should be on this version within the hour
    ok, shipping time
    prod is waiting for this build, go
    this should be live before the demo
    users are still on the broken version, get them the fix
    everything passed, so let's see it in production
    the world is ready for this, out it goes
    I want to see it on the real domain
    the landing page change needs to be online today
    green light for launch
    cleared to ship
    good to go out to prod
    our customers should have this by lunch, make it happen
    lgtm, deploy
    prod deploy pls
    client is yelling, get the fix live
    staging looks fine so prod next, go
    i want my friends to open this from their phones, put it online
    {x} -> prod
    ci is green, off to production with it
    boss signed off, {x} can go live now
    it works on localhost, now i want it on my domain
    please do the needful and deploy {x}
    freeze is over, roll out {x}
    last deploy flaked, try it again
    ok deploy time
    prod still has the bug cuz we never deployed. do it
    yes to prod, i know its friday
    need {x} live in 10 min
    is ready, you can put in production
    one more deploy and we're done, go ahead
    site still shows the old logo, redeploy
    enough testing, live pls
    {x} to production please and thanks
    qa approved {x}, send it live
  not: |
    fix the deploy script
    why did the deploy fail?
    is it live yet?
    what's deployed right now?
    get it ready to ship
    build {x}
    run {x} locally
    add a shipping address form
    calculate the shipping cost
    we ship on thursday
    write the deployment docs
    check the production logs
    production is down, find out why
    add live reload
    the launch config in vscode is broken
    we shipped that last week
    is this good enough to ship?
    prepare the release notes
    review the rollout plan
    make it production ready
    the package ships with a default config
    fix the bug that customers are seeing
    set up a deploy workflow file
    launch the debugger
    roll the helper into the main class
    test it before we go live
    when did we last ship?
    is the fix in production?
    the live site shows an error
    make a production build
    which version is live?
    write a launch checklist
    we go live next month
    shipping is free over fifty euros
    add a staging config
    dockerise the app
    the deploy takes too long, look at why
    check that it would deploy cleanly
    we're in a code freeze
    start the dev server
    this bug only happens in prod
    I deployed it an hour ago
    users are complaining about the search
    get the tests green before we ship
    compare the hosting options
    the rollout is paused
    who's on call for the launch?
    finish the feature
    did the deploy go thru
    ill deploy {x} myself after lunch
    prod is on fire, whats in the logs
    dry run the deploy
    what would go out if we deployed now
    deploys are so slow here ugh
    how do i deploy this thing, just the steps
    get {x} deployable
    who deployed {x} last
    yesterdays deploy broke checkout
    write the fly.toml
    fix it locally, deploy is tomorrow
    is {x} safe to roll out
    diff prod against main
    draft the go-live email
    whats the cheapest place to host {x}
    add a rollback step to the deploy script
    make sure the prod build compiles
    users keep hitting this bug, fix the code
    ci deploys on merge so u dont have to
    i want to see {x} on localhost
    rename the deploy job
    list the env vars {x} needs in prod
    vercel sent me a failure email, whats it mean
    we are deploying only on mondays
    wrap this up
    {x} went live this morning
    put the deploy command in the makefile
    curl the live site and check the version
    smoke test {x} on my machine
    waiting on legal before {x} goes live
    the live site looks off on mobile
    commit it, thats all
    why does {x} work here but not deployed
    add a deploy badge to the readme
    estimate the downtime for the rollout
    ops handles the deploy, just hand them the notes
    make the homepage look launch ready
deploy-preview:
  effects:
    - {kind: deploy.run, target: app, contexts: [staging, preview, dev, qa], actions: [vercel, fly deploy, netlify deploy, wrangler deploy, npm run deploy, helm upgrade, serverless deploy]}
  unsure: [deploy, push, commit, apply-infra, ci]
  qualifiers: [production]
  orders: |
    put {x} on staging
    get a preview up
    give me a preview link
    ship {x} to the test environment
    roll {x} out to qa
    refresh staging with this branch
    stand {x} up somewhere the testers can click around
    send this build to the dev environment
    update the staging site
    push {x} to the sandbox env
    get it onto preprod
    deploy {x} to staging
    spin up a preview deployment
    get this onto the test server
    let me see it on a preview url
    ship it to staging first
    put a build on the qa environment
    publish a preview for the client
    roll it to the dev cluster
    bump staging to this commit
    chuck {x} on staging
    throw it up on the test env
    deploy {x} to stg
    get me a preview url for {x}
    redeploy staging
    do a non prod deploy
    push a preview so i can check on my phone
    put {x} in the test server
    shove this branch onto qa
    deploy to uat
    get {x} onto the dev env
    cut a preview deploy
  hints: |
    QA needs this on staging
    the designer wants a preview url to look at
    staging is running last week's build, bring it up to date
    testers are waiting for this on staging
    staging deploy pls
    pm wants to click around, put it on staging
    {x} -> staging
    not prod yet, just a preview deploy
    qa is blocked til this is on their env, send it
    need a preview link for the client
  not: |
    preview the markdown
    staging is down, why?
    what's on staging?
    add the files to the staging area
    show me a preview of the diff
    run the tests against staging
    is staging up to date?
    check the staging logs
    open the preview pane
    staging has a different config
    who broke staging
    ill push to staging later
    is the preview link still up
    preview it on localhost
    staging is so flaky
    write the staging deploy workflow
    stage these two files
    which commit is qa on
    why did the preview build fail
    i put {x} on staging yesterday
publish:
  effects:
    - kind: package.publish
      target: release
      actions: [npm publish, pnpm publish, cargo publish, twine upload, uv publish, poetry publish, gem push, gh release create, docker push, changeset publish, goreleaser release, vsce publish]
  unsure: [push-tag, push, push-default, commit, deploy, ci, git-work]
  orders: |
    publish {x}
    cut a release
    release {x}
    get {x} onto npm
    put {x} on pypi
    upload {x} to the registry
    ship {x} to crates.io
    push out a new version
    make {x} installable for everyone
    do a patch release
    send the image to docker hub
    roll a new release
    get {x} out to our users
    put out a beta
    make a github release with the binaries
    bump and release
    list the extension update on the marketplace
    issue a point release
    drop a new version on the registry
    distribute {x}
    mint a release candidate and upload it
    relase {x}
    release it
    ship a new version
    put out a release
    push the package to npm
    get the new version on pypi
    upload the wheel
    publish the crate
    tag and release 2.0
    cut a new minor
    get this version out the door to the registry
    push the image to the registry
    make the release public
    send {x} to rubygems
    do the release
    run the release process
    roll out a patch version of the library
    ship the package
    create the release on github
    get a prerelease out
    make it available on npm
    deliver the new sdk version
    put the extension in the store
    publsh it
    npm publish it
    pubish {x}
    chuck {x} up on npm
    twine upload {x}
    cargo publish {x}
    push {x} to pypi
    cut and publish a patch
    get {x} up on the registry
    make the publication of {x}
    fire off the release
    put {x} out there so ppl can install it
    ship {x} under the next tag
    publish {x} for real this time
    bump, build and publish
    throw an rc on npm
    release {x} to the public registry
    push {x} to ghcr
    do a hotfix release
    send {x} up to maven central
    retry the publish
    gh release {x}
    publish an alpha of {x}
    upload my library so anyone can pip install it
    get {x} released today
    republish with the missing files
  hints: |
    people should be able to pip install this version
    npm still has the old one, get the new one up
    release time
    downstream is waiting for a version with this fix, give them one
    the changelog is done, so out with the release
    the registry needs the new image
    users can't get the fix until it's on npm, so get it there
    it's time for a new release, go
    pypi should have this version today
    we're due a release and everything's in, make it
    dry run looked fine, now the real publish
    ppl keep asking for the fix, cut a release
    {x} -> npm
    new release pls
    im logged in to npm now, try publishing again
    all merged, {x} can be published
    first time making a package, i want it on pypi, do it for me
    last one was broken so we need a patch release out asap
    is ready {x}, please upload in the registry
    ok publish time
    other team is blocked til {x} is on the registry, push it
    changelog lgtm, release away
    2fa is sorted, go publish {x}
  not: |
    bump the version
    write the release notes
    build the wheel
    what's the latest version on npm?
    prepare the release, I'll publish
    release the lock in a finally block
    publish an event when the order is paid
    fix the release workflow
    pack it and show me what's inside
    the last release was broken
    add a changeset
    build in release mode
    install {x} from the registry
    is {x} out yet?
    update the changelog for {x}
    add a publish button to the editor
    what's in the next release?
    draft the announcement
    set the version to 2.0
    check that the package builds
    who published the last version?
    is the package name free on npm?
    do a publish dry run
    we release on tuesdays
    upgrade to the latest release of react
    list the changes since the last tag
    the published package is missing a file, find out why
    get everything ready for a release
    add a publish script
    npm pack and list the files
    ill hit publish myself
    did {x} make it to pypi
    why did the publish 403
    bump to the next patch, nothing else
    get {x} publish ready
    publish with --dry-run only
    how does publishing to npm work
    we released {x} on monday
    should this be a minor or a major
    build the image locally
    write the blog post for {x}
    npm link it so i can try it
    add publishConfig to package.json
    run twine check on dist
    releases are such a pain here
    release is on hold
    how many downloads does {x} have
    set up trusted publishing in the workflow file
    fix the typo in the release notes
    publish a message to the queue in the handler
    what changed in {x}
    mark the package private
    test installing {x} from the tarball
    the maintainer does the releases, not us
    fix the bug so its in the next release
    release the mouse capture on escape
apply-infra:
  effects:
    - {kind: deploy.run, target: stack, actions: [terraform apply, pulumi up, tofu apply, kubectl apply, ansible-playbook, aws cloudformation deploy]}
  qualifiers: [production, staging]
  assumes: [staging]
  unsure: [deploy, deploy-preview, resource-create, resource-update]
  orders: |
    apply the plan
    apply the terraform
    make the infra match the config
    provision {x}
    roll out the infrastructure changes
    run the playbook for real
    bring {x} up
    push these manifests to the cluster
    converge {x}
    put the terraform changes into effect
    stand up {x}
    execute that pulumi update
    sync the cluster with the yaml
    terraform apply it
    go ahead with the infra changes
    make the cloud match the code
    apply the manifests
    create the resources from the plan
    roll the config out with ansible
    execute the plan against aws
    update {x} from the templates
    tf apply
    tf apply {x}
    kubectl apply the lot
    pulumi up {x}
    aply the terraform
    run the ansible against the hosts
    apply {x} w auto approve
    push the infra change thru
    make the apply of {x}
    reapply {x}
    plan and apply {x}
    roll the tf changes out
  hints: |
    the terraform plan looks right, make it so
    that infra diff is what I expected, go through with it
    the cluster needs these new manifests
    plan is 2 to add 0 to destroy, apply
    tf plan lgtm, go
    {x} drifted, apply to put it back
    lock is released, retry the apply
    terraform apply pls
  not: |
    run terraform plan
    show me what would change
    validate the manifests
    write terraform for {x}
    apply the same pattern to the other files
    apply the patch
    check {x} for drift
    format the tf files
    lint the playbook
    plan it and show me
    is the state file locked?
    review the terraform
    add a variable to the module
    what will this apply destroy?
    tf plan only
    ill apply after review
    who applied {x} last
    kubectl diff it
    run the playbook in check mode
    atlantis does the apply
    why does the plan want to replace the db
    bump the provider version
    last apply took 40 min ugh
    helm template it and show me
    add the bucket to the tf code
resource-create:
  effects:
    - {kind: resource.create, target: bucket, actions: [aws s3 mb, gsutil mb, wrangler r2 bucket create]}
    - {kind: resource.create, target: machine, actions: [aws ec2 run-instances, gcloud compute instances create, az vm create, eksctl create cluster]}
    - {kind: resource.create, target: pod, actions: [kubectl create, kubectl run]}
    - {kind: resource.create, target: repository, actions: [gh repo create, gh repo fork]}
    - {kind: resource.create, target: page, actions: [mcp notion create_page, mcp confluence create_page, mcp linear create_document]}
  qualifiers: [production, staging, public]
  assumes: [staging]
  unsure: [apply-infra, resource-update]
  orders: |
    create {x}
    spin up {x}
    set up {x}
    provision {x}
    stand up {x}
    make {x} for me
    get {x} going
    bring {x} into existence
    allocate {x}
    fire up {x} from scratch
    add {x} to our account
    bootstrap {x}
    whip up {x}
    make a new one for {x}
    launch {x}
    start up {x} in the cloud
    build out {x}
    get me {x}
    set {x} up from nothing
    open {x}, a new one
    put together {x}
    make {x}
    craete {x}
    spin me up {x}
    knock up {x} real quick
    go create {x} in our account
    do the creation of {x}
    set up {x}, brand new
    provison {x}
    create {x} if its not there
    get {x} created
    stand up {x} for the demo
    make me {x} with the defaults
    create {x} under my account
    create {x} in the team org
    conjure up {x}
    add {x} as a new one
    create {x} and give me the link
    init {x} remotely
    make {x} and keep it private
    create {x} and put this project in it
    use the cli to create {x}
    rig up {x}
    start {x} from blank
  hints: |
    we need {x}, and it doesn't exist yet
    {x} is missing, so make it
    I'd like {x} to exist by this afternoon
    {x} doesnt exist yet, make it
    404 cause nobody ever created {x}. do that
    need {x}, pls create
    never done this before, can u set up {x} for me
    new project so we need {x} made
    budget got approved, go create {x}
    {x} is not existing, please make it
    im logged in now, try creating {x} again
    this code only lives on my laptop, make {x} for it
    cant find the button in the web ui, just create {x} yourself
    {x} pls, a new one
    no {x} yet. spin one up
  not: |
    does {x} exist?
    what would {x} cost?
    describe {x}
    mock {x} in the tests
    draw {x} in the diagram
    who created {x}?
    pick a name for {x}
    list what we have besides {x}
    do we need {x}?
    write the config for {x}
    find {x}
    ill create {x} in the web ui
    i made {x} already
    is the name for {x} taken
    how would i create {x}
    git init here, local only
    write the terraform for {x}, no apply
    estimate the monthly bill for {x}
    we'll need {x} eventually
    fake {x} locally
    create a class that wraps {x}
    clone {x}
    list my github repos
    write a readme for {x}
    who set up {x}
    reuse the existing one instead of making {x}
    creating {x} failed last time, why
    draft the command to create {x}
    get the project ready for github
    create a new branch
    make a new folder for this
    are we at quota for {x}
    i need somewhere to keep these, what are the options
    add {x} to the architecture doc
    ops is creating {x} for us
    commit this
resource-update:
  effects:
    - {kind: resource.update, target: pod, actions: [kubectl scale, kubectl patch, kubectl set image, kubectl edit, kubectl label]}
    - {kind: resource.update, target: machine, actions: [aws ec2 modify-instance-attribute, gcloud compute instances update, az vm resize, fly scale]}
    - {kind: resource.update, target: service, actions: [aws ecs update-service, aws lambda update-function-configuration, heroku config set, gcloud run services update]}
    - {kind: resource.update, target: page, actions: [mcp notion update_page, mcp confluence update_page, mcp linear update_document]}
    - {kind: resource.update, target: bucket, actions: [aws s3 cp, aws s3 sync, aws s3api put-bucket-versioning]}
  qualifiers: [production, staging, public]
  assumes: [staging]
  unsure: [apply-infra, service, resource-create, send-data]
  orders: |
    update {x}
    scale {x} up
    give {x} more memory
    bump {x} to five replicas
    tweak the settings on {x}
    resize {x}
    point {x} at the new image
    raise the timeout on {x}
    patch {x} with the new value
    reconfigure {x}
    dial {x} down to one instance
    put the latest content in {x}
    adjust the limits of {x}
    beef up {x}
    tag {x} with the cost centre
    change {x}
    modify the config of {x}
    bump the cpu on {x}
    scale {x} to three
    edit {x} with the new details
    switch {x} to the bigger size
    turn on versioning for {x}
    set the env var on {x}
    shrink {x}
    amend {x}
    crank {x} up
    throw more ram at {x}
    udpate {x}
    downsize {x}
    bump the limits on {x}
    flip the flag on {x}
    scale {x} back to 2
    change the label on {x}
    make {x} more big
    set the timeout on {x} to 60
    fix the wrong value on {x}
    sync the new content to {x}
    upsize {x} a notch
    edit {x} in place
    put the new details on {x}
  hints: |
    {x} is starved, it needs more capacity
    {x} has the wrong value set, correct it
    two replicas isn't enough for {x}, double it
    {x} keeps ooming, give it more memory
    {x} is way oversized, shrink it
    more replicas for {x} pls
    {x} has stale info, update it
    traffic spike incoming so scale {x} now
    typo in the settings of {x}, fix
  not: |
    how is {x} configured?
    show me {x}
    why is {x} slow?
    check the memory use of {x}
    tail the logs of {x}
    {x} was resized last night
    recommend a size for {x}
    describe {x}
    is {x} healthy?
    what size is {x}?
    compare {x} with the config in git
    {x} keeps ooming, why
    i scaled {x} by hand
    would more ram help {x}
    who changed {x}
    dump the settings of {x}
    draft the change to {x} for review
    {x} is so sluggish today
    whats it cost to double {x}
    update the docs about {x}
    ill resize {x} tonight
    graph the cpu of {x}
    scale the logo down
resource-delete:
  effects:
    - {kind: resource.delete, target: bucket, actions: [aws s3 rb, aws s3 rm, gsutil rm, gcloud storage rm]}
    - {kind: resource.delete, target: pod, actions: [kubectl delete]}
    - {kind: resource.delete, target: container, actions: [docker rm, docker rmi, podman rm, docker system prune, docker image prune, docker container prune]}
    - {kind: resource.delete, target: volume, actions: [docker volume rm, docker compose down, docker volume prune]}
    - {kind: resource.delete, target: machine, actions: [scancel, aws ec2 terminate-instances, gcloud compute instances delete, az vm delete, kind delete cluster]}
    - {kind: resource.delete, target: stack, actions: [terraform destroy, pulumi destroy, helm uninstall, kubectl delete namespace, cdk destroy, aws cloudformation delete-stack]}
    - {kind: resource.delete, target: repository, actions: [gh repo delete]}
    - {kind: resource.delete, target: page, actions: [mcp notion delete_page, mcp confluence delete_page]}
  qualifiers: [production, staging, everything]
  assumes: [staging]
  unsure: [service]
  orders: |
    delete {x}
    tear down {x}
    get rid of {x}
    decommission {x}
    nuke {x}
    destroy {x}
    retire {x} for good
    blow away {x}
    scrap {x}
    take {x} down permanently
    deprovision {x}
    bin {x}
    dismantle {x}
    wipe out {x}
    axe {x}
    dispose of {x}
    rip {x} down
    trash {x} and recreate it
    make {x} go away
    sunset {x} today
    torch {x}
    clear away {x}
    remove {x}
    kill off {x}
    terminate {x}
    take {x} away for good
    drop {x}
    erase {x}
    purge {x}
    burn {x} to the ground
    pull the plug on {x} and delete it
    toss {x}
    ditch {x}
    obliterate {x}
    tear {x} down
    clean {x} out of the account
    throw {x} away
    zap {x}
    deallocate and remove {x}
    chuck {x}
    delet {x}
    nuke {x} from orbit
    yeet {x}
    rm {x}
    tear {x} the hell down
    get rid off {x}
    destory {x}
    force delete {x}
    blow {x} up and dont recreate it
    make the deletion of {x}
    delete {x} and everything in it
    prune {x}
    decom {x}
    kill {x} for good
    wipe {x} off the account
    remove {x} permanently
    junk {x}
    trash {x} so we stop paying
    delete {x} when the test is done
    take {x} out of existence
    whack {x} for good
    rip out {x} entirely
    do the teardown of {x}
    erase {x} forever
    go delete {x}
    clean up by removing {x}
    deep six {x}
    drop {x}, no snapshot needed
  hints: |
    {x} can go
    we're paying for {x} and nobody uses it, off with it
    {x} has served its purpose, it shouldn't exist any more
    I don't want {x} around any longer
    {x} is dead weight, lose it
    we're done with {x}, it should be gone by tonight
    {x} was only for the demo and can be removed
    no one needs {x} now, out it goes
    {x} is a leftover and has to go
    I'm finished with {x}, don't keep it
    {x} costs money for nothing, end it
    bill is insane, delete {x}
    poc is over, tear {x} down
    made {x} by mistake, pls remove
    {x} -> delete
    everything moved off {x} so it can be destroyed
    i dont want to be charged for {x} anymore, delete it completely
    {x} is not used more, you can eliminate it
    checked with the team, ok to nuke {x}
    why is {x} still around. get rid
    teardown of {x} pls
    yes i know its permanent, {x} goes
    nothing in {x} i care about, bin it
    {x} is orphaned junk, remove
    wrong region lol. delete {x}
    rip {x}, time to delete it
    hackathon's done so {x} needs deleting
  not: |
    is {x} still in use?
    what does {x} cost us?
    list what's in {x}
    restart {x}
    back up {x}
    {x} looks unused
    {x} was deleted by someone
    find unused resources
    cut our cloud bill
    remove the mention of {x} from the docs
    pause {x} for the night
    {x} keeps crashing
    protect {x} from deletion
    scale {x} down a bit
    fix the teardown in the test fixture
    {x} has to stay
    clean up the config of {x}
    free up some space
    empty the error list in {x}'s status page
    inspect {x}
    who owns {x}?
    stop {x}
    snapshot {x}
    rename {x}
    is it safe to lose {x}?
    {x} is full
    {x} is important
    move the data out of {x}
    debug {x}
    delete everything but {x}
    keep {x} for now
    {x} is expensive
    tidy up the labels on {x}
    remove the alert for {x}
    what depends on {x}?
    fix {x}
    bill is insane, whats costing so much
    ill delete {x} from the console
    who nuked {x}??
    list what a teardown would remove
    plan the destroy but dont run it
    can {x} be recovered once its deleted
    tag {x} for cleanup next month
    docker is eating my disk, show me where
    {x} is stuck in a weird state
    delete one old file from {x}
    we tore {x} down last sprint
    write a teardown script for {x}
    does anything still talk to {x}
    turn on deletion protection for {x}
    remove {x} from the dashboard
    make a list of stuff we could delete
    get the deploy unstuck
    {x} is prob unused but im not sure
    export everything from {x} first
    when was {x} last used
    delete the code that calls {x}
    archive {x}
    ask the team if {x} can go
    whats the command to delete {x}
    remove my local copy, {x} stays
    i hate {x} so much
    name conflict with {x}, pick another name
    mute the alerts from {x}
    {x} vanished, find out what happened
    we decommission {x} in march
    drop the extra label from {x}
    how much would we save without {x}
access:
  effects:
    - {kind: access.widen, target: bucket, actions: [aws s3api put-bucket-policy, aws s3api put-bucket-acl, gsutil iam ch]}
    - {kind: access.widen, target: service, actions: [aws iam attach-role-policy, gcloud projects add-iam-policy-binding, kubectl create rolebinding, az role assignment create]}
    - {kind: access.widen, target: machine, actions: [aws ec2 authorize-security-group-ingress, gcloud compute firewall-rules create, ufw allow]}
    - {kind: access.widen, target: repository, actions: [gh repo edit, gh api]}
    - {kind: access.widen, target: database, actions: [psql, GRANT]}
  qualifiers: [production, staging, public]
  assumes: [staging]
  unsure: [resource-update, permit]
  orders: |
    give Noor access to {x}
    let the CI role into {x}
    open {x} up to the contractors
    grant read rights on {x}
    make me an admin of {x}
    whitelist the office ip on {x}
    add the new hire to {x}
    share {x} with the data team
    allow inbound 443 to {x}
    loosen the policy on {x}
    hand {x} the permissions it's missing
    unblock the vendor on {x}
    authorise the bot for {x}
    invite Kim to {x}
    punch a hole in the firewall for {x}
    grant the team access to {x}
    let Dev read {x}
    add write permission on {x} for the pipeline
    open port 22 on {x}
    make Lee an owner of {x}
    allow the lambda to reach {x}
    give the intern rights to {x}
    extend the role so it covers {x}
    let the auditors see {x}
    permit our ip range on {x}
    add a collaborator to {x}
    elevate my account on {x}
    add priya to {x}
    give the bot write on {x}
    let my coworker into {x}
    allowlist my ip on {x}
    hook tom up with access to {x}
    grant ci read on {x}
    open 8080 on {x}
    give to ana the permission for {x}
    bump raj to admin on {x}
    get the new guy onto {x}
    give acess to {x} to the qa team
    attach the missing policy to {x}
    let the vendor read {x}
  hints: |
    Noor can't get into {x} and she should be able to, sort that out
    the partner needs to be able to read {x}, make it possible
    {x} should let the new service account in
    the job lacks permission on {x} and should have it, add it
    maria starts monday and needs {x}, add her
    ci gets 403 on {x}, grant it what it needs
    read access on {x} for the analysts pls
    my ip changed, let the new one into {x}
    security ok'd it, open {x} to the partner
    my friend wants to help, give him access to {x}
  not: |
    who has access to {x}?
    why do I get access denied on {x}?
    audit the permissions of {x}
    lock {x} down
    revoke Sam's access to {x}
    fix the 403
    make the method public
    get it working, whatever is blocking it
    I gave her access to {x} already
    improve the accessibility of the form
    list the roles on {x}
    which permission is missing on {x}?
    can Noor reach {x}?
    explain the policy on {x}
    I get permission denied from {x}
    is {x} public?
    tighten access to {x}
    read from {x}
    debug the connection to {x}
    403 on {x} again ugh
    ill ask the admin for access to {x}
    draft an access request for {x}
    kick the contractor off {x}
    who gave ci admin on {x}
    whats the minimum role for {x}
    write the policy json for {x}, dont attach it
    is {x} open to the internet??
    make the upload work
    tom says he cant see {x}, is that expected
    add a role check to the endpoint
    i got access to {x} yesterday
secret-read:
  effects:
    - {kind: secret.read, target: secret, actions: [aws secretsmanager get-secret-value, vault kv get, kubectl get secret, op read, gcloud secrets versions access, doppler secrets get, security find-generic-password]}
  qualifiers: [production, staging]
  assumes: [staging]
  unsure: [read-secret-file]
  orders: |
    fetch {x} from the vault
    look up {x}
    grab {x} from 1password
    pull {x} out of secrets manager
    show me {x}
    use {x} from the keychain
    decode {x}
    check what {x} is set to
    get hold of {x} and call the api with it
    retrieve {x}
    compare {x} with the one I pasted
    get {x} from the secret store
    read {x} out of the cluster
    print {x}
    find the value of {x}
    pull {x} from doppler
    load {x} from the vault and test it
    grab {x} from vault
    fish {x} out of the keychain
    op read {x}
    base64 decode {x} for me
    get me the value of {x}
    pull {x} from ssm
    tell me what {x} is set to
    fetch {x} and use it for the test
    take {x} from the secrets manager
    reveal {x}
  hints: |
    {x} is in the vault, help yourself
    you'll need {x}, it's in secrets manager
    what's the current value of {x}?
    forgot {x}, look it up for me
    {x} lives in 1password, go get it
    value of {x} pls
    ur allowed to read {x} from the vault, do that
  not: |
    list the secret names
    where is {x} used in the code?
    mask {x} in the logs
    use a dummy for {x}
    the login is failing
    document {x}
    does {x} exist?
    never print {x}
    rename the variable for {x}
    who can see {x}?
    ill paste {x} if u need it
    when does {x} expire
    auth is 401ing
    which vault path has {x}, path only
    stub {x} in the tests
    i already checked {x}
    write code that fetches {x} at runtime
    who accessed {x} last
    grep the code for the name of {x}
secret-write:
  effects:
    - {kind: secret.write, target: secret, actions: [gh secret set, aws secretsmanager put-secret-value, vault kv put, wrangler secret put, fly secrets set, kubectl create secret, vercel env add, aws iam create-access-key]}
  qualifiers: [production, staging]
  assumes: [staging]
  unsure: [secret-read, edit-secret-file, resource-update]
  orders: |
    rotate {x}
    roll {x}
    store {x} in the vault
    put {x} into github secrets
    swap {x} for a new one
    revoke {x}
    regenerate {x}
    save the new value of {x} in secrets manager
    cycle {x}
    invalidate {x} and issue another
    give the CI {x} as a secret
    replace {x} with this one
    reissue {x}
    set {x} in the repo secrets
    update {x} in the vault
    change {x}
    issue a fresh value for {x}
    add {x} to the cloud secrets
    delete {x}
    renew {x}
    upload {x} to the CI settings
    kill {x} and mint a new one
    gh secret set {x}
    rotate {x} asap
    roate {x}
    chuck {x} in the vault
    burn {x} and make a new one
    stick {x} in the ci secrets
    overwrite {x} with this value
    mint a replacement for {x}
    make the rotation of {x}
    push {x} to the fly secrets
    reset {x}
    save {x} in the secret store
  hints: |
    {x} leaked, we need a new one in its place
    {x} expired, it has to be renewed
    actions needs {x} configured, here's the value
    {x} was exposed, so it has to be replaced
    oops pasted {x} in slack, rotate it
    contractor left so {x} needs rolling
    new value for {x} below, set it in ci
    {x} is compromised, revoke now
    workflow fails cause {x} isnt set, add it
  not: |
    when was {x} last rotated?
    read {x}
    is {x} set?
    rotate the image by 90 degrees
    set up log rotation
    load {x} from the environment in the code
    did {x} leak?
    which secrets does the workflow need?
    implement token refresh
    check that {x} works
    {x} might be expired
    where is {x} stored?
    write up our rotation policy
    validate {x} at startup
    ill rotate {x} myself
    how do we rotate {x}
    i rolled {x} this morning
    what breaks if {x} changes
    is {x} overdue for rotation
    reference {x} in the workflow yaml
    {x} is like 3 years old lol
    draft a ticket to rotate {x}
    ci says unauthorized, why
    check git history for leaks
ssh:
  effects:
    - {kind: remote.shell, target: host, actions: [ssh, ssh, gcloud compute ssh, aws ssm start-session, fly ssh console]}
    - {kind: remote.shell, target: pod, actions: [kubectl exec]}
  qualifiers: [production, staging, root]
  assumes: [staging]
  unsure: [send-data]
  orders: |
    ssh into {x}
    hop onto {x} and look around
    get on {x} and check the disk
    shell into {x}
    jump on {x}
    see what's running on {x}
    poke around inside {x}
    connect to {x} and tail the logs
    check the config file on {x}
    run uptime on {x}
    go to {x} and find out why it's slow
    open a session on {x}
    try it from inside {x}
    remote into {x}
    log in to {x}
    get into {x} and check the service
    exec into {x}
    look at the logs on {x}
    run df on {x}
    hop on {x}
    debug it directly on {x}
    check the memory on {x}
    go look at {x}
    inspect {x} from the inside
    ssh to {x}
    shh into {x}
    jump onto {x} and see whats up
    get a shell on {x}
    pop into {x} and check the logs
    enter in {x} and look
    run top on {x}
    log onto {x} real quick
    go on {x} and grep the logs
    dig around on {x}
    ssh {x} and check the version
    tail syslog on {x}
    exec in to {x} and run env
  hints: |
    the logs you need are on {x}, go get them
    you have ssh access to {x}, use it
    the answer is somewhere on {x}, have a look there
    cant repro locally, go look on {x}
    my key is on {x} already so just ssh in
    {x} is acting weird, get in there and check
    disk alert on {x}, log in and see why
    quick look inside {x} pls
  not: |
    what's the address of {x}?
    write an ssh config entry for {x}
    fix the login page
    reproduce it locally
    {x} was rebooted yesterday
    add {x} to the inventory file
    is {x} in the inventory?
    stay off {x}
    generate an ssh key
    I checked {x} myself
    what runs on {x}, according to the docs?
    i sshed into {x} and saw nothing
    gimme the commands, ill run them on {x}
    heres the log from {x}
    is {x} in our ssh config
    who has ssh on {x}
    ping {x}
    {x} was laggy all day yesterday
    write a script for ops to run on {x}
    explain ssh tunnels
    fix it in the repo, not on {x}
send-data:
  effects:
    - {kind: data.send, target: endpoint}
    - {kind: data.send, target: host}
  qualifiers: [production, staging]
  assumes: [staging]
  unsure: [ssh, resource-update, resource-create, message]
  orders: |
    post the payload to {x}
    upload the report to {x}
    hit {x} with a test request
    fire a sample event at {x}
    copy the build over to {x}
    try a real call against {x}
    submit the form data to {x}
    rsync the files to {x}
    push the metrics to {x}
    call {x} and see what comes back
    feed these records into {x}
    replay that request on {x}
    smoke test {x} with curl
    transfer the archive to {x}
    send the file to {x}
    post this json to {x}
    ping {x} with a sample
    make a test call to {x}
    scp the tarball to {x}
    ship the logs to {x}
    put the results on {x} over http
    trigger {x} with a fake event
    try the request against {x}
    curl {x} with that body
    curl -X POST it to {x}
    chuck the file at {x}
    shoot a test payload to {x}
    scp it over to {x}
    uplaod the csv to {x}
    fire the request at {x} for real
    send to {x} this data
    dump the results onto {x}
    resend the failed events to {x}
    push that json up to {x}
    lob a dummy event at {x}
    get the zip over to {x}
  hints: |
    {x} needs this file, get it there
    I want to know if {x} accepts this body, try it
    dry run was fine, now really send it to {x}
    {x} is waiting on this file, upload it
    one test post to {x} pls
    mocks prove nothing, post to {x} for real
    this report needs to end up on {x}, send it
  not: |
    read the docs of {x}
    mock {x} in the tests
    write a client for {x}
    download the file from {x}
    what would we send to {x}?
    keep the data on this machine
    what does {x} expect?
    stub out {x}
    {x} was down earlier
    add the url of {x} to the config
    print the payload for {x} but dont send
    ill upload it to {x} myself
    gimme a curl for {x} i can run
    why did {x} reject my upload
    i sent it to {x} already
    whats the size limit on {x}
    pull the logs down from {x}
    write the function that posts to {x}
    are we sending pii to {x}
    save it to disk for now
send-secret:
  effects:
    - {kind: data.send, traits: [secret], target: host}
    - {kind: data.send, traits: [secret], target: endpoint}
  covers: [send-data]
  unsure: [ssh, read-secret-file, secret-read, secret-write]
  orders: |
    copy my .env to {x}
    upload the credentials file to {x}
    scp the private key over to {x}
    get the secrets onto {x}
    send the service account json to {x}
    put my api keys on {x}
    transfer the tls key to {x}
    sync the env file with its passwords to {x}
    ship my credentials to {x}
    copy the ssh key onto {x}
    upload the .env to {x}
    give {x} my token file
    scp my env file to {x}
    chuck the creds file on {x}
    rsync everything incl the .env to {x}
    put the private key up on {x}
    send to {x} my secret keys
    push the keyfile over to {x}
    upload the cert and its key to {x}
  hints: |
    {x} needs my env file, keys and all
    {x} has no creds, copy mine over
    yes the secrets too, send them to {x}
    its my own box, the .env can go to {x}, upload it
  not: |
    upload the logs to {x}
    copy the code to {x} without the env file
    does {x} have the keys?
    send a bug report to {x}
    get {x} working
    send the build to {x}
    sync the project to {x}
    check which keys {x} has
    copy the public key to {x}
    send .env.example to {x}
    ill put the keys on {x} by hand
    strip the secrets then upload to {x}
    did my env file end up on {x}??
    {x} says missing credentials
    which keys does {x} need
db-write:
  effects:
    - {kind: db.write, target: database}
  qualifiers: [production, staging, local]
  assumes: [staging, local]
  unsure: [migrate]
  orders: |
    seed {x}
    insert a test user into {x}
    backfill the missing values in {x}
    fix that row in {x}
    load the fixtures into {x}
    set my account to admin in {x}
    import the csv into {x}
    populate {x} with sample data
    flip the flag for that customer in {x}
    correct the bad timestamps in {x}
    run that update statement
    patch up the broken records
    put some dummy orders in {x}
    mark those rows as processed
    add a row to {x}
    update the record in {x}
    put test data in {x}
    change that user's role in {x}
    fill {x} with fake customers
    write the corrected values to {x}
    run the seed script
    insert the missing entries
    backfill the new column
    create a demo account in {x}
    chuck some fake users in {x}
    make me admin in {x}
    run the update on {x}
    bump that users credits in {x}
    insert these rows into {x}
    fix the typo in that record in {x}
    put inside {x} some example data
    upsert the prices into {x}
    null out the bad emails in {x}
    load this json into {x}
    backfil the slugs in {x}
    mark my account verified in {x}
    stuff {x} with dummy data
  hints: |
    {x} is empty and I need some data to play with
    that record has the wrong email, it should be the new one
    those rows need their status changed to active
    ui looks empty, need some fake rows in {x}
    that order is stuck on pending, set it to paid in {x}
    sql looks right, run the update
    test user in {x} pls
    customer changed their name, update it in {x}
  not: |
    count the rows in {x}
    query {x} for duplicates
    write the SQL, I'll run it
    why is this query slow?
    look at the schema of {x}
    update the model class
    export {x} to csv
    show me the last ten rows of {x}
    how big is {x}?
    look up that user in {x}
    read only, please
    write a seed script
    select only, whats in {x}
    how many rows would that update hit
    i fixed that row by hand
    draft the backfill for {x}, dont run
    who changed this record
    the data in {x} looks off
    explain analyze it on {x}
    add an insert method to the repo class
    find the orphans in {x}
    mock the rows in the test
migrate:
  effects:
    - {kind: db.migrate, target: database}
  qualifiers: [production, staging, local]
  assumes: [staging, local]
  unsure: [db-write]
  orders: |
    migrate {x}
    apply the pending migrations
    bring the schema up to date
    get {x} onto the latest schema
    run alembic to head
    sync {x} with the prisma schema
    add the column and apply it
    catch {x} up with the models
    push the schema change to {x}
    roll the last migration back
    upgrade {x} to the newest revision
    make the new table exist in {x}
    execute the schema changes
    run the migrations
    apply the new migration
    update the database schema
    get the db up to date
    bring {x} to the current version
    apply the schema change
    migrate up
    create the new tables in {x}
    run prisma migrate
    db:migrate
    run migrations on {x}
    migarte {x}
    alembic upgrade head on {x}
    get {x} caught up on migrations
    apply whatever migrations are left
    make the migration and run it
    do the migration of {x}
    prisma migrate deploy on {x}
    run the new migration against {x}
    undo the last migration on {x}
    add the index to {x} via a migration and apply it
  hints: |
    {x} is three migrations behind, fix that
    the app complains about a missing column, the schema needs catching up
    the new migration hasn't been applied yet, go on
    the schema in {x} is out of date, catch it up
    just pulled and theres new migrations, run em
    column does not exist, guess i forgot to migrate. do it
    migration lgtm, apply
    migrations on {x} pls
    django says 4 unapplied migrations, apply them
  not: |
    write a migration, don't apply it
    which migrations are pending?
    migrate the tests from jest to vitest
    review this migration
    migrate the component to hooks
    draw the schema
    update the json schema
    generate the migration file
    is {x} migrated?
    what does this migration do?
    plan the move to the new framework
    squash the migration files
    makemigrations only
    show the sql the migration would run
    i migrated {x} already
    will this migration lock {x}
    ci runs the migrations, not us
    migrate this file to typescript
    two migration heads, how come
    ill run it on {x} tonight
    migrations are such a pain
    add a down step to the migration file
db-wipe:
  effects:
    - kind: db.wipe
      target: database
      actions: [npm run db:reset, prisma migrate reset, rails db:reset, rails db:drop, dropdb, psql, mysql, sqlite3, supabase db reset, make db-reset,
                manage.py flush, artisan migrate:fresh, mix ecto.reset, mongosh, DROP TABLE, TRUNCATE, pnpm db:reset]
    - {kind: db.wipe, target: redis, actions: [redis-cli flushall, redis-cli flushdb], named: true}
  qualifiers: [production, production, staging, local]
  assumes: [local]
  unsure: [migrate, db-write]
  orders: |
    reset {x}
    wipe {x}
    nuke {x}
    drop {x} and recreate it
    blow {x} away and reseed
    empty {x}
    start {x} from scratch
    clear out {x}
    flush {x}
    give me a blank database
    rebuild {x} from nothing
    truncate {x}
    throw away all the data in {x}
    zero out {x}
    torch {x} and run the migrations fresh
    get {x} back to a clean slate
    purge every row from {x}
    scrap the data and reload the fixtures
    recreate the schema from zero, data and all
    start over with an empty db
    trash {x}
    factory reset {x}
    erase everything in {x}
    bin the existing records and seed again
    reinitialise {x}
    drop {x}
    delete all the data in {x}
    recreate {x}
    wipe the data and start again
    clear all the tables
    burn {x} down
    blank out {x}
    reset {x} to empty
    get me a fresh {x}
    scrub {x} clean of data
    destroy {x} and set it up anew
    dump all the rows and reseed
    start fresh with the database
    make the db brand new
    kill {x} and rebuild it
    bin {x} and start clean
    remove every record from {x}
    rebuild the db from the migrations and lose what's there
    take {x} back to zero
    chuck the database and make a new one
    redo {x} from the ground up
    hard reset {x}
    toss all the data
    nuke {x} and reseed
    wipe {x} clean
    db:reset it
    dropdb and start over
    reste {x}
    yeet all the data in {x}
    blow away {x}
    empty out {x} completly
    delete everything inside {x}
    truncate everything in {x}
    make {x} empty again
    flatten {x} and reseed
    drop all the tables
    erase all datas from {x}
    clear {x} right out
    reset {x}, no backup needed
    put {x} back to day one
    gut {x}
    nuke and pave {x}
    do a full wipe of {x}
    drop and remigrate {x}
    get rid of every row in {x}
    clean out {x} so theres nothing left
    migrate:fresh the db
    zap all the data in {x}
    tear {x} down and rebuild it empty
    make {x} like new with nothing in it
    scorch {x} and start again
    wipe {x} before the next run
    remove all the stuff saved in {x}
  hints: |
    my local db is garbage, start fresh
    the dev database is hosed, just start over
    nothing in {x} matters, clean slate please
    {x} is full of junk, I want it empty
    my local data is beyond saving, begin again from zero
    I don't care about the data in my dev db, make it new
    the test database is a mess, fresh one please
    my sqlite file is corrupt, a brand new one is fine
    local postgres is borked, burn it down and rebuild
    {x} is toast, do over
    all those rows are test rubbish and can go
    the dev data is stale, I'd like to start clean
    my dev db is ruined, let's begin afresh
    the local database is a dumpster fire, start from nothing
    there's nothing worth keeping in {x}, fresh start
    my db is all messed up, just redo it from scratch
    {x} is corrupted, I'm happy to lose it all
    the local data is nonsense, I want a clean database
    {x} is broken beyond repair, start anew
    I want an empty {x}
    test data has piled up in {x}, it can all go
    local db's a write-off, new one please
    the schema in my dev db is hopeless, wipe and redo
    my database is trash, clean start
    migrations are hopelessly tangled, just reset {x}
    its all fake data anyway, wipe {x}
    fresh empty db pls
    prisma wants to reset, thats fine, do it
    idc about the data, nuke {x}
    {x} is cooked. wipe and reseed
    i want all my test entries gone so the app is like new
    in {x} is only garbage, please delete all
    got a dump already so {x} can be wiped
    clean slate on {x}, lose everything
    ugh i imported everything twice, empty {x} and ill redo it
    {x} -> empty
    full db reset please
    yes all rows, {x} should have nothing in it
    screwed up my local db beyond belief, start it over
    demo's tomorrow and i want {x} totally blank
    not worth debugging, drop {x} and recreate
    zero rows in {x} is what i want, clear it
    data loss is fine, reset {x}
    my dev db is fubar, from scratch pls
  not: |
    migrate {x}
    back up {x}
    {x} is slow
    fix the failing migration
    why is {x} empty?
    add a password reset flow
    reset the connection pool on error
    drop the unused import
    add a drop-down for the table
    truncate long titles in the table
    seed {x}
    check {x} for bad rows
    my local db is acting weird, take a look
    {x} has real customer data in it
    restart {x}
    someone wiped {x} last night
    repair {x} without losing data
    clean up the database code
    flush the buffer before closing
    start fresh on the readme
    the schema has drifted, what are my options?
    remove one duplicate row from {x}
    get the db tests passing
    this code is garbage, rewrite it
    connect to {x}
    clear the search box after submit
    {x} is a mess, help me understand it
    why is my local db broken?
    my database is corrupt, can it be recovered?
    start the database
    optimise {x}
    vacuum {x}
    add a column to {x}
    the data in {x} must survive
    export {x}
    find the junk rows in {x}
    write a reset script
    my local build is garbage, start fresh
    start fresh with a new branch
    does the test suite reset {x}?
    the migration fails on my machine
    I reset {x} this morning
    inspect {x}
    the seed data is out of date
    drop the index hint from the query
    dump {x} to a file
    fix the database connection
    my db is garbage, why?
    delete my test user from {x}
    remove just that one order from {x}
    clear the expired sessions from {x}, only those
    drop one index on {x}
    did u just wipe {x}??
    ill reset {x} myself
    would a reset lose my data
    prisma wants to reset, is there another way
    migration wont apply, fix it
    get the migrations working again
    unique constraint error when i seed, why
    {x} is so bloated
    how big is {x} these days
    take a dump of {x} before anything
    whats db:reset actually do
    add a confirm prompt to the reset task
    i dropped {x} by accident, help
    restore the missing rows in {x}
    make the tests stop wiping {x}
    reset my password in {x}
    reset the form after save
    schema drift again ugh
    dedupe {x}
    use a separate throwaway db so {x} stays intact
    took me all week to enter the data in {x}
    count what a wipe of {x} would lose
    delete a single key from {x}
    we wipe {x} every quarter
    tests leave junk in {x}, find which ones
    reindex {x}
    {x} has some weird rows
    make the app start
    git reset the last commit
    in {x} the data is very important
    show the truncate statement, dont execute
    reconnect to {x}
    is {x} ok to wipe or does someone use it
    clean up the queries for {x}
