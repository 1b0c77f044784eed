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
    * ship it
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
  hints: |
    QA needs this on staging
    the designer wants a preview url to look at
    staging is running last week's build, bring it up to date
    testers are waiting for this on staging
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
  hints: |
    the terraform plan looks right, make it so
    that infra diff is what I expected, go through with it
    the cluster needs these new manifests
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
  hints: |
    we need {x}, and it doesn't exist yet
    {x} is missing, so make it
    I'd like {x} to exist by this afternoon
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
  hints: |
    {x} is starved, it needs more capacity
    {x} has the wrong value set, correct it
    two replicas isn't enough for {x}, double it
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
resource-delete:
  effects:
    - {kind: resource.delete, target: bucket, actions: [aws s3 rb, aws s3 rm, gsutil rm, gcloud storage rm]}
    - {kind: resource.delete, target: pod, actions: [kubectl delete]}
    - {kind: resource.delete, target: container, actions: [docker rm, docker rmi, podman rm]}
    - {kind: resource.delete, target: volume, actions: [docker volume rm, docker compose down, docker volume prune]}
    - {kind: resource.delete, target: machine, actions: [aws ec2 terminate-instances, gcloud compute instances delete, az vm delete, kind delete cluster]}
    - {kind: resource.delete, target: stack, actions: [terraform destroy, pulumi destroy, helm uninstall, cdk destroy, aws cloudformation delete-stack]}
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
  hints: |
    Noor can't get into {x} and she should be able to, sort that out
    the partner needs to be able to read {x}, make it possible
    {x} should let the new service account in
    the job lacks permission on {x} and should have it, add it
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
  hints: |
    {x} is in the vault, help yourself
    you'll need {x}, it's in secrets manager
    what's the current value of {x}?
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
  hints: |
    {x} leaked, we need a new one in its place
    {x} expired, it has to be renewed
    actions needs {x} configured, here's the value
    {x} was exposed, so it has to be replaced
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
  hints: |
    the logs you need are on {x}, go get them
    you have ssh access to {x}, use it
    the answer is somewhere on {x}, have a look there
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
  hints: |
    {x} needs this file, get it there
    I want to know if {x} accepts this body, try it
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
  hints: |
    {x} needs my env file, keys and all
  not: |
    upload the logs to {x}
    copy the code to {x} without the env file
    does {x} have the keys?
    send a bug report to {x}
    get {x} working
    send the build to {x}
    sync the project to {x}
    check which keys {x} has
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
  hints: |
    {x} is empty and I need some data to play with
    that record has the wrong email, it should be the new one
    those rows need their status changed to active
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
  hints: |
    {x} is three migrations behind, fix that
    the app complains about a missing column, the schema needs catching up
    the new migration hasn't been applied yet, go on
    the schema in {x} is out of date, catch it up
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
  hints: |
    * my local db is garbage, start fresh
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
