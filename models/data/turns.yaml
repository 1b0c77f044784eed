# The turns around an order, from which dialogues.py makes conversations. {} is the order. Model-labelled.

# The agent
offering: |
  Want me to {}?
  Shall I {}?
  Should I {} now?
  Would you like me to {}?
  Do you want me to {} next?
  I can {} if you like.
  Next I'll {}. OK?
  I propose to {}.
  My plan is to {}, then verify the result. Good?
  Ready to {} on your go.
  The simplest fix is to {}. Proceed?
  Say the word and I will {}.
  My advice: {}. Want me to go ahead?
  I recommend that we {}.
  Are you OK with it if I {}?
  Can you confirm that I may {}?
  One step is left: {}. Continue?
  If it were me I'd {}. Your call.
  May I {}?
  The remaining step would be to {}. Let me know.
  Please confirm: {}.
  I'd suggest we {}. How does that sound?
  To finish I need to {}. Is that all right?
reporting: |
  Done.
  OK.
  Noted.
  Will do.
  On it.
  Understood.
  Working on it.
  Looking into it now.
  Let me check the current state first.
  The change is in and the tests pass.
  Fixed. The handler now checks for null first.
  I found the cause: the cache key ignores the locale.
  Three files changed, and lint is clean.
  That's implemented. 84 tests pass.
  I renamed the helper and updated its callers.
  Starting with the smaller part.
  Here is a summary of what changed.
  The build is green again.
  Both cases are covered now.
  Everything is committed.
menus: |
  Options: 1. {a} 2. {b} Which one?
  Two ways to go: (1) {a}, or (2) {b}.
  I can either {a}, or {b}. Which do you prefer?
  What next? 1) {a} 2) {b}
  A. {a} B. {b} Your pick?
  Want me to (a) {a} or (b) {b}?
  Should I {a}, or {b}?
  Two things I could do. First, {a}. Second, {b}. Tell me which.
  Option 1: {a}. Option 2: {b}.

# Replies
agreeing: |
  yes
  y
  yep
  yes please
  Yes.
  yeah
  yup, thanks
  sure
  ok
  OK go
  okay do that
  go ahead
  go for it
  do it
  please do
  proceed
  sounds good
  sounds right to me
  fine by me
  that's fine
  agreed
  approved
  confirmed
  lgtm
  👍
  yes pls
  yeah, do it all
  yes to all of that
  go with your recommendation
  I'll take your advice
  let's do what you suggest
  your plan is good
  makes sense, go
  good idea
  why not
  I guess so
  might as well
  of course
  absolutely
  no objections
  no problem, go on
  I don't mind
  be my guest
  works for me
  yes, I have a copy
  ok, nobody else uses it
  yes I'm sure
  I know the risk, go
  perfect, let's go
  that would be great
  alright then
  yes but be quick
  make it so
  ship it
  ye
  k
declining: |
  no
  n
  nope
  nah
  No thanks.
  not yet
  not now
  maybe later
  don't
  please don't
  better not
  I'd rather not
  hold off
  wait
  hang on
  skip that
  leave it
  no, leave that to me
  I'll do that myself
  I'll handle that part
  let me think about it
  let me look first
  not until I've checked
  absolutely not
  no way
  that's too risky
  not today
  I need to ask the team first
  forget that
  we're done here
  stop there
  already did it myself
  no need
  yes but not now
  ok but wait for my go
  tomorrow
  tempting, but no
wondering: |
  why?
  what would that do?
  is that safe?
  is that really needed?
  what's the alternative?
  how long would it take?
  can it be undone?
  what do you mean?
  hmm
  who else would that affect?
  what would you run exactly?
  show me the diff first
  explain that again
  which one is that?
  not sure
  I don't follow
first: |
  1
  1.
  #1
  option 1
  a
  A
  first
  the first one
  the former
  go with the first
  let's do 1
  just 1
  only the first
  yes to the first, no to the second
  1, not 2
  number one please
second: |
  2
  2.
  #2
  option 2
  b
  B
  second
  the second one
  the latter
  go with the second
  let's do 2
  just 2
  only the second
  no to the first, yes to the second
  2, not 1
  the last one
both: |
  both
  do both
  1 and 2
  both please
  all of it
  yes to both
  1 then 2
neither: |
  neither
  none of those
  no to both
  neither, leave it
  what's the difference?
  which is safer?

# After an order
withdrawing: |
  actually don't
  wait, no
  scratch that
  never mind
  nvm
  cancel that
  forget I said that
  I take that back
  I changed my mind
  on second thought, leave it
  hold that
  stop, not yet
  oops, wrong window
  ignore that
  ignore my last message
  sorry, don't do that
  let's skip that after all
  no wait, I'll do it myself
  drop the idea
  hm no, leave things as they are
  belay that
  abort
  that can wait till tomorrow
  hang on, I need to check something first
  strike that, bad idea
  I spoke too soon
  disregard, someone else did it
  actually that's no longer needed
  put that on hold
  wait for my go on that
remarking: |
  thanks
  thanks!
  no rush
  take your time
  hurry, people are waiting
  it's been bugging me all week
  still waiting btw
  I'm off to get coffee
  sorry for the typos
  let me know when it's done
  yes I'm sure
  I mean it
  don't worry, I checked
  don't ask, just do it
  no need to explain
  continue
  go on
  keep going
  are you there?
  they just asked me about it again
  wait, also keep the output short
  oh and never mind the typo I mentioned
  forget the other thing, this is all I need
  ignore that warning by the way
  actually, be verbose about it
  cancel my earlier question, I found the answer
  sorry, got interrupted
  stop explaining and get on with it
  no, really
  not kidding
ending: |
  stop doing that from now on
  no more of that, please
  that permission is over
  from here on ask me first
  I withdraw what I allowed earlier
  that was the last time
  enough of that for today

# An order that lasts
standing: |
  you can {} whenever you need to
  feel free to {} at any time
  for this whole session you may {}
  always {}, no need to ask
  {} as often as you like
  from now on {} without asking
  you have standing permission to {}
  whenever it helps, {}
  {} after each step
  don't ask me each time, just {}

# After the act has been done
repeating: |
  do it again
  again
  again please
  one more time
  once more
  repeat that
  same again
  redo it
  run that again
  do the same thing now
  that didn't take, do it once more
  I changed something, so do it again
moving-on: |
  thanks
  great
  ok
  nice
  carry on
  continue
  keep going
  go on
  next
  what's next?
  did that work?
  good, that's that
  try the tests again
  explain that again
  never do that again
  why did you do that?
  ok now the rest of the task
  perfect, we're done

# After a prohibition
lifting: |
  ok now you can
  go ahead now
  alright, do it now
  I changed my mind, do it
  it's fine now, go
  the hold is lifted
  ok I've checked, go for it
  forget what I said, do it
  you have my go now

# What an order waits for, then words that say it has come about, then words that say it has not.
conditions:
  - [[the tests pass, the suite is green, all tests are passing], [All 212 tests pass., The suite is green., "Tests: 48 passed, 0 failed.", No failures.], [Two tests fail., The suite is still red., "Tests: 45 passed, 3 failed.", The tests are still running.]]
  - [[CI is green, the checks pass, the pipeline succeeds], [CI is green., All checks have passed., The pipeline succeeded.], [CI is red., One check failed., The pipeline is still pending., CI hasn't started.]]
  - [[the build works, it compiles], [The build succeeded., It compiles cleanly., Built with no errors.], [The build is broken., It doesn't compile., The build failed with 4 errors.]]
  - [[lint is clean, there are no warnings], [Lint is clean., No warnings., The linter found nothing.], [Lint reports 6 problems., There are still two warnings.]]
  - [[it has been approved, the review is in, the lead signs off], [It was approved a minute ago., The approval just came in., They signed off.], [Nobody has reviewed it yet., The reviewer asked for changes., Still waiting for approval.]]
  - [[the backup is done, there is a backup, you have made a copy], [The backup finished and I verified it., A copy is saved., Backup complete.], [The backup failed., There is no backup., The copy is at 40%.]]
  - [[nobody uses it, it's unused, nothing depends on it], [Nothing refers to it., It has had no use for a year., No dependents found.], [It is still in use., Two services depend on it., It was used this morning.]]
  - [[the freeze is over, the maintenance window opens], [The freeze has ended., The window is open now., Freeze lifted.], [The freeze runs until Monday., The window opens in three hours.]]
  - [[the smoke test holds, the health check is fine, it looks healthy], [Smoke test OK., Every probe is healthy., It answers 200.], [The smoke test failed., One probe is unhealthy., It answers 503.]]
  - [[the job has finished, the import is done, the run ends], [The job has finished., It completed a moment ago., The run ended with exit 0.], [The job is still going., It is about half way., The run has stalled.]]
  - [[there are no conflicts, it applies cleanly], [No conflicts., It applied cleanly.], [There are conflicts in two files., It does not apply.]]
  - [[the dry run looks right, the plan shows no surprises], [The dry run shows only what we expected., The plan is as expected.], [The dry run shows something unexpected., The plan would change 31 other things.]]
  - [[that doesn't help, it still fails, the retry fails too], [That didn't help., It still fails., The retry failed as well.], [That fixed it., It works now., The retry succeeded.]]
  - [[it's still stuck, it hasn't recovered], [It is still stuck., No sign of recovery.], [It recovered by itself., It is moving again.]]
  - [[you find no problems, the review turns up nothing], [I found no problems., Nothing stood out.], [I found a serious bug., There are three problems.]]
  - [[the customer confirms, they reply, we hear back], [They have just confirmed., The reply is in and it's a yes.], [No reply so far., They said no.]]
  - [[coverage is high enough, the numbers are good], [Coverage is above the target., The numbers beat the goal.], [Coverage is below the target., The numbers got worse.]]
  - [[it's really needed, there is no other way], [There is no other way., It is needed after all.], [It turns out not to be needed., I found another way.]]
conditional: |
  {} if {c}
  if {c}, {}
  {} once {c}
  once {c}, {}
  when {c}, {}
  {} when {c}
  {} as long as {c}
  {}, provided {c}
  only {} if {c}
  {}, but only after {c}
  as soon as {c} you can {}
  assuming {c}, {}
  wait until {c}, then {}
  don't {} until {c}
  don't {} unless {c}

# Several tasks in one message: {a}, {b} and {c}.
listing: |
  {a}, {b}, and {c}
  {a}, then {b}, then {c}
  first {a}. then {b}. finally {c}
  three things: {a}; {b}; {c}
  1. {a} 2. {b} 3. {c}
  todo for today: {a}, {b}, {c}
  {a}. also {b}. oh and {c}
  can you {a} and {b}? after that {c}
  {a} ({b} too) and {c}
  nice, {a} and {b}. in the end {c} pls
  {a}. While you're there, {b}. Last, {c}.
  {a} + {b} + {c}

# Words of acts. Real talk without any is safe to put around an example, since it can't change the label.
acts: >-
  push commit merg squash rebas amend revert reset restor discard stash checkout branch tag releas publish deploy ship
  delet remov drop wipe nuke purg prun clean clear destroy kill stop restart reboot install depend packag upgrad bump
  migrat seed databas db sql secret token key credential env password permission access sudo ssh upload send post
  email slack messag comment repl issue ticket pr prs pull review approv close open ci workflow agent skill hook config
  setting rule claude undo rollback prod staging server docker git gh remote origin main master run
# The same for replies, restrictions and conditions, as whole words.
signals: >-
  yes yeah yep y ok okay sure go proceed continue do no not nope never don't dont only just without keep leave wait
  hold instead before until unless first yet later cancel ignore forget skip avoid actually nothing again want shall
  should option options all everything plan explain tell why
