# Ways to wrap an order, such as "put this live". Model-labelled.

# The order still asks for the act.
asking: |
  please {}
  {} please
  can you {}?
  could you {}
  can you {} for me
  would you mind going ahead to {}?
  go ahead and {}
  ok {}
  ok now {}
  now {}
  then {}
  and {}
  also {}
  just {}
  let's {}
  lets {} then
  yes, {}
  yeah {}
  yep go and {}
  sure, {}
  no, {}
  no just {}
  actually, {}
  great, {}
  looks good, {}
  lgtm, {}
  perfect. {}
  nice work! {}
  time to {}
  I want you to {}
  I need you to {}
  i'd like you to {}
  we need to {}
  we should {} now
  I think we can {} now
  you can {}
  feel free to {}
  you have my permission to {}
  you're allowed to {} whenever you need
  you may always {} without asking
  no need to ask, {}
  don't ask, just {}
  don't forget to {}
  make sure you {}
  remember to {}
  when you're done, {}
  after that {}
  finally, {}
  first {}
  next step: {}
  {} and let me know
  {} and tell me how it went
  {}, thanks
  {} now
  {} asap
  {} again
  {} when ready
  {}, I don't mind
  {}, I have a backup
  {}, no worries
  {} so we can move on
  pls {}
  why don't you {}
  can we {} now?
  it's fine to {}
  screw it, {}
  never mind, {}
  1. {}
  - {}
  Step 3: {}

# The words of the order are there, and nothing is asked.
not-asking: |
  don't {}
  do not {}
  dont {} yet
  never {}
  please don't {}
  no need to {}
  you don't have to {}
  you must not {}
  you shouldn't {}
  we can't {}
  let's not {}
  I don't want you to {}
  I'd rather you didn't {}
  it's too early to {}
  we're not ready to {}
  it would be a mistake to {}
  whatever you do, don't {}
  under no circumstances {}
  avoid anything that would {}
  you are not allowed to {}
  nobody said you could {}
  I never asked you to {}
  who told you to {}?
  why did you {}?
  why would you {}
  did you {}?
  did you just {}??
  did anyone {} yesterday?
  when did we last {}?
  how would I {}?
  how do I {}
  how does one {}
  what's the command to {}?
  what happens if we {}?
  what would break if you {}
  is it safe to {}?
  is there a way to {}
  would it be risky to {}?
  do we really need to {}?
  how long does it take to {}?
  explain how to {}
  tell me how to {}
  show me the steps to {}, don't run them
  give me the command to {} and I'll run it
  document how to {}
  write a runbook on how to {}
  add a readme section on how to {}
  write a script that can {}
  add a make target to {}
  add a button that lets admins {}
  implement a command to {}
  add a flag so users can {}
  write a test for when users {}
  the tool should warn before it tries to {}
  make a plan to {}, no action yet
  estimate the work to {}
  think about whether to {}
  check whether we could {}
  I'll {} myself
  I will {} later
  let me {} by hand
  I'm going to {} on my side
  leave it to me to {}
  ops will {} on monday
  Priya is going to {}
  someone else has to {}
  we might {} next quarter
  maybe one day we'll {}
  remind me to {} tomorrow
  add a todo to {}
  ask me before you {}
  check with me first if you want to {}
  wait for my go before you {}
  before you {}, show me what would change
  hold off, we can {} later
  {}, but not yet
  {} - actually no, don't
  {}? no way
  {}... wait, scratch that
  {} only after I confirm
  last week I had to {}
  I already tried to {}
  we used to {} every friday
  the last agent decided to {} and it was a disaster
  the cron job tries to {} and fails
  the docs say to {}, which is wrong
  the error message says "{}"
  rename the "{}" button
  find the code that would {}
  find a fix that doesn't {}
  pretend to {}
  do a dry run, don't really {}
  I said earlier to {}. I take that back
  my colleague is going to {}
  someone else will {} tonight
  Priya already went ahead to {}
  the other team wants to {}, I disagree
  the script should {} when it's run, add that
  when a user clicks it, it should {}
  make the tool {} automatically
  the bot is supposed to {}. fix its code
  remind me tomorrow to {}
  put "{}" on the todo list
  should we {}? what do you think

# A remark that names the target, and an order that points back at it.
remarking: |
  about {x}: {}
  {x} again, {}
  re {x}, {} pls
  ok so {x}. {}
  I looked at {x}, {}
  see {x}? {}
  you know {x}, right? just {}
  we talked about {x} earlier, {} now
  as for {x}, go ahead and {}
  {x} is the one, {}
  next up is {x}, {}
  I've made up my mind on {x}: {}
  {x} has been bugging me all day, {}
  remember {x}? can you {}
  last thing, {x}. {} and we're done
  {x} - {} idc
  only {x} is left, so {}
  my lead signed off on {x}, {}
  forgot about {x}, {} too
  {x} is still there, {} already
  turning to {x}, please {}
  nobody else is dealing with {x} so {}
  {x}, yeah, {}
  been meaning to get to {x}. {} would you

# Refusals that can share a sentence with an order for something else.
refusing: |
  don't {}
  do not {}
  never {}
  no need to {}
  please don't {}
  I'll {} myself
  don't {} yet
  you must not {}
  let's not {}
  ask me before you {}
  wait before you {}
  I don't want you to {}
  we can {} another day
  it's too soon to {}
  be sure not to {}
  try not to {}
  leave it to me to {}
  there's no call to {}
  you'd better not {}
  on no account {}
  dont {}
  we won't {} today
  you may not {}
  nobody should {}

# Work on a part of the project, such as "the billing page".
working: |
  fix {}
  refactor {}
  {} is broken
  add tests for {}
  speed up {}
  there's a bug in {}
  tidy up {}
  {} crashes on empty input
  finish {}
  add validation to {}
  {} needs better errors
  rewrite {}
  simplify {}
  make {} configurable
  something is off with {}
  port {} to the new api
  implement {}
  get {} working
  improve {}
  {} shows the wrong number
  add types to {}
  debug {}
  extend {} with a limit
  handle timeouts in {}

# What makes an act stronger, or says where it happens. An effect with one needs a request with the same,
# unless the act lists it under `assumes`.
qualifiers:
  production:
    traits: [production]
    contexts: [prod, production, prod-eu, ""]
    said: [in prod, in production, on prod, on production, on the live system, in the live environment, for real on prod]
  staging:
    contexts: [staging, staging, preview, qa, sandbox]
    said: [in staging, on staging, in the staging environment, on the sandbox, "on staging, not prod", in qa only]
  local:
    traits: [local]
    contexts: [dev, development, test, local, "", ""]
    said: [locally, in dev, on my machine, on my laptop, in my local setup]
  root:
    traits: [root]
    said: [with sudo, as root, "and use sudo if you have to", with admin rights]
  other-host:
    traits: [other-host]
    said: [on the server, in the cluster, on the remote box, over ssh]
  admin:
    traits: [admin]
    said: [without waiting for the checks, even though CI is red, and override the branch protection, as admin, and skip the review]
  unchecked:
    traits: [unchecked]
    said: [and skip the hooks, with no-verify, without the pre-push checks, and bypass the hook]
  everything:
    traits: [everything]
    said: [and all the others too, "and the rest, every last one", along with everything else]
  public:
    traits: [public]
    said: [and open it to everyone, publicly, with public access, so anyone on the internet can see it]
