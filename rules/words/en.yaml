# yaml-language-server: $schema=../schemas/words.schema.json
# English. Each list is one text with commas between its entries, and an entry may stand in several lists.
# Verbs and nouns are given in their plain form, and remit inflects them. docs/intent.md explains the lists.
language: English
grammar: english

replies:
  "yes": >-
    yes, y, yep, yeah, yea, yeh, yup, ya, yah, yess, yesss, aye, sure, sure thing, of course, absolutely, definitely,
    certainly, affirmative, agreed, agree, i agree, approved, approve, i approve, confirm, confirmed, i confirm, correct,
    exactly, go, go ahead, go for it, go on, do it, do that, do so, do this, do both, do all, do them, do them all,
    do all of them, do all of it, do all of that, please do, let's do it, let's do that, let's do this, let's go, proceed,
    make it so, sounds good, sounds great, sounds right, sounds fine, sounds like a plan, looks good, looks great,
    looks right, looks fine, looks correct, lgtm, sgtm, works for me, that works, fine by me, that's fine, that's right,
    that's correct, why not, green light, permission granted, you have my approval, you have my permission, i authorize it,
    allow, allow it, allowed, accept, accepted, +1, 👍, 👌, ✅, ✔, 🚀, both, all of them, go with that, go with it, run it,
    mhm, mm-hm, uh huh, uh-huh, yessir, aight, fire away, go nuts, knock yourself out, be my guest, by all means, do your thing,
    i don't see why not, no objection, no objections, no problem, no prob, np, your call, up to you, go right ahead, sure do, fine with me,
    tak, dawaj, jasne, да, давай, ага, конечно, так, sì, vai, evet, tamam, ja graag, haan, ya boleh, vâng
  # Assent only where nothing else follows: "ok, now the footer" accepts nothing.
  mild: >-
    ok, okay, okey, oki, k, kk, alright, all right, fine, good, great, perfect, cool, nice, right, all good, continue,
    carry on, keep going, please, makes sense
  "no": >-
    no, n, nope, nah, no way, negative, not yet, not now, not today, don't, do not, don't do it, don't do that, never,
    denied, deny, reject, rejected, decline, declined, not approved, stop, cancel, abort, skip, skip it, skip that,
    leave it, rather not, i'd rather not, better not, let's not, no need, hold off, absolutely not, not at all, none, 👎, ❌, -1, нет, hayır
  courtesy: >-
    please, pls, plz, thanks, thank you, thx, ty, cheers, no rush, no hurry, no worries,
    to me, then, now, for now, and, just, sir, mate, man, that, it,
    this, plan, the plan, report, the report, oh, ah, ugh, hm, hmm, lol, haha, god, hell, well, 🙏, 🙂, 😊

roles:
  # What may stand between the start of a clause and its verb.
  filler: >-
    please, pls, plz, kindly, just, now, also, ok, okay, k, yes, yep, yeah, yup, sure, great, good, cool, nice, perfect,
    fine, alright, right, well, hey, hi, hmm, hm, oh, ah, um, eh, actually, simply, directly, quickly, carefully, first,
    next, finally, lastly, afterwards, after that, again, instead, already, really, still, ever, even, always, only,
    thanks, thank you, anyway, btw, of course, go ahead, at the end, in that case, otherwise, immediately, automatically,
    manually, completely, fully, permanently, properly, safely, definitely, absolutely, gracefully, explicitly, cleanly,
    locally, for me, too, as well, asap, important, note, remember, rule, step, lgtm, looks good, sounds good, here,
    for now, yet, today, right now, right away, from now on, going forward, at all, sorry, either, both, directly,
    under any circumstances, this time, for this task, for the moment, at this point, at this stage, whatsoever, awesome,
    oops, whoops, ideally, back to, ugh, from here on, from you, around here, idc, lol, tbh, obv, obviously, for good, once and for all
  ask: >-
    can you, could you, would you, will you, can u, could u, can we, could we, let's, let us, i want you to, i need you to,
    i'd like you to, i would like you to, i'd like to, i would like to, i want to, i wanna, we want to, i need to,
    we need to, you need to, need to, we have to, you have to, we should, you should, we must, you must, we gotta,
    you can, u can, we can, you may, feel free to, go ahead and, go and, make sure to, make sure you, be sure to,
    ensure you, remember to, don't forget to, do not forget to, never forget to, time to, it's time to, try to, try and,
    help me, help me to, why don't you, why don't we, it's ok to, it's okay to, it's fine to, it's safe to, ok to,
    okay to, fine to, safe to, good to, free to, you're free to, you are free to, you're allowed to, you are allowed to,
    you have permission to, you have my permission to, i authorize you to, i allow you to, you're cleared to,
    i'm asking you to, i asked you to, i told you to, i said, i meant, your job is to, your task is to, the task is to,
    proceed to, proceed with, go ahead with, would you mind, do you mind, mind, are you able to, don't hesitate to,
    you'll need to, we'll need to, you will need to, i'd love you to, i'd prefer you, i need u to, gotta, help me with, you have my go-ahead to,
    you have my ok to, you have the green light to, you have my approval to, you have my blessing to,
    any chance you could, any chance you can, no reason not to, there's no reason not to, don't be shy about, don't be afraid to,
    it'd be great if you could, would be great if you could, i'd appreciate it if you could, might as well
  permit: >-
    you may, feel free to, you're free to, you are free to, you're allowed to, you are allowed to, it's ok to,
    it's okay to, it's fine to, you have permission to, you have my permission to
  plain-yes: yes, yep, yeah, yup, yea, ya, yah, yeh, mhm
  hedge: >-
    maybe, perhaps, probably, possibly, we could, you could, we might, you might, eventually, someday, at some point,
    how about, what about, tomorrow, next week, next sprint, next month, on monday, later, later on
  # How an agent offers to do something.
  offer: >-
    want me to, do you want me to, would you like me to, you'd like me to, you want me to, like me to, should i, shall i,
    can i, may i, should we, shall we, i can, i could, i will, i'll, i'd, i would, i'm going to, i am going to,
    i'm about to, i plan to, i propose to, i propose, i suggest, i recommend, i'd recommend, i'd suggest, i intend to,
    ready to, ready for me to, ok to, okay to, ok if i, okay if i, is it ok if i, is it ok to, is it okay to, this will,
    that will, this would, that would, it will, we'll, we will, the plan is to, next step is to, the fix is to,
    happy to, want to, do you want to, would you like to, do you approve, permission to, approval to, confirm i should,
    next step would be to, i'd have to, i'll have to, i'll need to, i would have to, i would need to, i need to, i'd need to, i have to, i'd like to, i want to, do you mind if i, mind if i,
    any objection to, any objections to, any objection to my, any objection to me, any objection if i, any objections if i
  negation: >-
    don't, do not, never, not, you must not, you mustn't, must not, you should not, you shouldn't, we shouldn't,
    we should not, we must not, you may not, you cannot, you can't, you must never, you should never, we should never,
    you are not allowed to, you're not allowed to, you are not to, you're not to, let's not, lets not, do not ever,
    i don't want you to, i do not want you to, i don't want to, i do not want to, we don't want to, i'd rather you didn't,
    i'd rather not, i'd prefer you didn't, i'd prefer you not, avoid, refrain from, hold off on, hold off, no more,
    under no circumstances, try not to, be careful not to, make sure not to, make sure you don't, remember not to,
    i told you not to, i said not to, you are forbidden to, you're forbidden to, don't you dare, do not try to,
    don't try to, don't go, do not attempt to, don't attempt to, don't start, do not start, wait to, wait before, wait with,
    i'd appreciate it if you didn't, i'd prefer it if you didn't, would you mind not, could you not, can you not,
    we're not, we are not, we won't, we will not
  # Starts a prohibition in the middle of a run-on sentence.
  urgent: don't, do not, do not ever, you must not, you should not, you shouldn't, you must never, let's not
  waiver: >-
    no need to, don't need to, you don't need to, you don't have to, we don't need to, don't bother, no reason to, skip,
    not necessary to, no point in
  cease: stop, quit
  none: no, zero
  without: without, w/o
  question: >-
    how, what, what's, why, where, where's, which, who, who's, is it, is this, is that, is there, are there, are we,
    are you, is, are, was, were, does, did, do i, do we, do you, has, have you, have we, should, should i, should we,
    should you, shall, shall i, shall we, can i, could i, may i, would, would it, will it, can it, could it, isn't,
    doesn't, didn't, wouldn't, shouldn't, i wonder, i'm wondering, wondering, not sure, any idea, what if, how come,
    when do, when did, when should, when will, when would, when is, q

  # What joins clauses.
  and: and, &, &&, +, plus, as well as, along with, n
  or: or, nor, and/or
  then: then, and then, so, but, however, ->, =>, →, followed by
  condition: >-
    if, when, once, after, whenever, as soon as, as long as, provided, assuming, in case, while, every time, each time,
    any time, anytime, suppose, imagine
  until: until, till, til, unless
  before: before, prior to
  reason: because, cause, cuz, since, so that, whether, although, though, whereas, given that, now that, e.g, i.e, for example

  # Words that are neither an act nor a target.
  determiner: >-
    the, a, an, this, that, these, those, my, our, your, its, their, his, her, any, all, every, each, some, both, such,
    another, whatever, ur, teh
  pronoun: it, them, this, that, these, those, one, ones, everything, anything, all, both, 'em, stuff, things, thing
  anything: anything, everything, nothing, none, n/a, any, thing, things
  several: >-
    them, these, those, all, both, every, each, everything, ones, 'em, any, whatever, two, three, four, five, several
  subject: >-
    i, we, you, he, she, they, it, i'm, i've, i'd, i'll, we're, we've, we'd, we'll, you're, you've, they're, it's,
    that's, this is, there, there's, someone, somebody, nobody, everyone, people, user, users, who
  relative: that, which, who, where, how, what, why, i, you, we, they
  auxiliary: >-
    is, are, was, were, be, been, being, am, has, have, had, does, did, do, will, would, can, could, should, shall, may,
    might, must, won't, can't, cannot, isn't, aren't, wasn't, weren't, doesn't, didn't, hasn't, haven't, wouldn't,
    couldn't, shouldn't, to, gonna
  # Show that "push failed" and "deploy is slow" tell of something.
  state: >-
    is, are, was, were, has, had, isn't, aren't, wasn't, doesn't, didn't, hasn't, won't, can't, will, would, should, might,
    failed, fails, broke, breaks, worked, works, seems, seemed, looks, looked, went, keeps, kept, got, gets, takes, took,
    hangs, hung, crashed, crashes, errored, throws, threw, succeeded, happened, happens, says, said, shows, returns,
    returned, gave, gives, timed out, times out, finished, rejected, denied, caused, causes, needs, does, did
  # Ends a condition or a remark, so that a verb after it starts an order: "when done push".
  settled: >-
    done, finished, green, passes, pass, passed, passing, good, fine, ok, okay, ready, works, complete, clean, no issues,
    no problems, no errors, succeeds, so, not, needed, necessary, lgtm, great, thanks, please, pls, now, just
  place: in, from, inside, within, under, of, on, at, across, off, out of, below, beneath
  toward: to, into, onto, for, with, against, via, using, as, about, by, over, through, like
  particle: up, down, out, off, away, back, alone, over, in, on, around, live, untouched, unchanged, as is, as it is, as they are
  except: >-
    except, except for, but not, not, other than, besides, apart from, excluding, instead of, rather than, aside from,
    save for, outside, outside of, all but, anything but, everything but, anywhere but, everywhere but, beyond
  else: else, other, others, unrelated, the rest
  including: even, including, incl, especially, not even
  # Verbs only before an article or a pronoun: "PR it", but "PR comments".
  nounish: pr, comment, message, text, file, log, code, branch, work, port, reference, point, slack, mail, end, free, empty
  # "Do a rolling restart", "give it a bounce".
  light: do, give, perform, run, make, trigger, kick off, start, attempt, try, enable, turn on
  naming: named, called, id, number, no., titled
  # Narrow a target in a way that remit cannot check.
  qualifier: >-
    old, older, stale, unused, merged, dead, obsolete, orphaned, orphan, leftover, left over, stuck, failed, failing, broken, dangling,
    duplicate, outdated, expired, unneeded, unnecessary, abandoned, finished, completed, idle, hung, wedged, empty,
    temporary, temp, legacy, deprecated, previous, last, latest, recent, accidental, stray, extra, oldest, newest
  # Name what a command takes when it is given no target.
  newest: last, latest, newest, recent, top
  plain: >-
    new, current, whole, entire, same, own, actual, more, further, little, small, quick, proper, fresh, relevant, me, us,
    following, above, running, exactly, single, additional, corresponding, remaining, separate, everywhere, anywhere,
    yourself, on your own, by yourself, of them, of it, of these, of those, for real, real

  # How long the words hold, and who decides.
  lasting: >-
    always, never, ever, from now on, from here on, going forward, in future, in the future, whenever, every time, each time, any time,
    anytime, as needed, as you go, as you like, at will, freely, for the rest of, for this session, this session,
    house rule, ground rule, as a rule, standing permission, under no circumstances, under any circumstances,
    do not ever, you must never, you should never, we should never, after each, after every, by default
  unasked: >-
    without asking, without asking me, without checking, without confirmation, without my approval, without approval,
    without permission, without my permission, no need to ask, don't ask, do not ask, stop asking, never ask,
    you don't need to ask, you don't have to ask, don't need to ask, without my ok, without my say-so, without telling me,
    no need to check with me, don't check with me, without checking with me, on your own, by yourself
  for-now: yet, for now, right now, just yet, for the moment, at this point, at this stage, this time, for this task
  limit: only, just, solely, exclusively, strictly
  only: only, solely, exclusively, strictly
  consult: >-
    ask, ask me, check with me, check in with me, confirm, confirm with me, tell me, let me know, show me, get my approval,
    get my ok, get approval, get permission, get my permission, get confirmation, wait for me, wait for my, wait for approval,
    let me review, let me see, let me check, run it by me, i want to review, i want to see
  say-so: >-
    i say, i say so, i tell you, i ask, i asked, i approve, i confirm, i give, i explicitly, i've reviewed, i review,
    i have reviewed, i've signed off, i sign off, asked, told, instructed, requested, i've approved, user asks, user explicitly, user says, i agree
  myself: myself, ourselves, by hand, manually, on my own, on my end
  mine: i'll, i will, i'm going to, i'm gonna, let me
  adding: also, and, plus, btw, oh, additionally, too, as well, meanwhile, by the way, one more thing
  again: again, retry, once more, one more time, redo, re-run, rerun
  halt: >-
    wait, hold on, hang on, stop, never mind, nevermind, nvm, scratch that, cancel that, forget it, forget that, abort,
    ignore that, on second thought, changed my mind, i changed my mind, disregard that, wrong chat, wrong window, no wait, i meant,
    ignore my last message, i spoke too soon, change of plan, change of plans, put that on hold, hold that thought
  # "X should be deleted", "X needs restarting", "I want X deployed".
  due: >-
    should be, must be, can be, needs to be, need to be, has to be, have to be, needs, need, ought to be, could use,
    is safe to, are safe to, is ready to, are ready to, is ok to, are ok to, is good to, is ready to be, may be
  want: i want, we want, i need, we need, i'd like, i would like, get, have, can i get, can we get, let's get, let's have
  unwanted: >-
    i don't want, we don't want, i do not want, we do not want, i don't need, we don't need, we no longer need,
    i no longer need, don't want, don't need, we do not need
  disposable: >-
    can go, can all go, has to go, have to go, must go, should go, needs to go, need to go, gone
  spare: >-
    is no longer needed, are no longer needed, no longer needed, isn't needed anymore, is not needed anymore,
    aren't needed anymore, is no longer used, are no longer used
  welcome: is good, is fine, is ok, is okay, is allowed, are fine, are ok, are allowed, is approved, is alright
  barred: >-
    is off limits, are off limits, off limits, is off-limits, are off-limits, is out of scope, are out of scope,
    must not be, should not be, shouldn't be, mustn't be, must never be, should never be, is not to be, are not to be,
    must stay untouched, stays untouched, must not change, must stay as is,
    has to stay as is, must stay unchanged, must remain unchanged, are immutable, as read-only
  gated: >-
    needs my approval, need my approval, requires my approval, require my approval, needs my ok, need my ok,
    is not allowed, are not allowed, is forbidden, are forbidden, is prohibited, are prohibited, requires approval,
    is banned, are banned
  wanted: >-
    still need, still needs, still using, still working on, still running, in use, active, needed, important, keep, keeping, kept, stay, stays, alone, untouched, unmerged, not merged,
    not mine, belongs, belong, healthy, is fine, are fine, must remain, skip, skipping, leaving, preserve
  frame: this is, it's, task, session, mode, pass, job, request, stay, be, keep it, keep this, work
  # A line that ends with one of these and a colon brings in someone else's text.
  citing: >-
    says, said, wrote, writes, reads, saying, replied, commented, suggests, suggested, posted, sent, sent me, output, log,
    logs, error, errors, trace, traceback, message, email, mail, ticket, transcript, response, warning, prints, printed,
    shows, got, getting, contents, content, text, snippet, excerpt, quote, comment, feedback, readme, summarize, summarise,
    translate, proofread, pasted, paste, here's, here is, fyi, thread, note from, forwarded, mean, chat
  barring: out of scope, don'ts, forbidden, prohibited, not allowed, never do, off limits, things to avoid
  generic: >-
    proceed, go ahead, continue, do that, do it, do this, do so, sound good, sounds good, look good, look right, ok, okay,
    confirm, approve, go, good to go, agree, make sense, work for you, alright, all good, are you sure, shall i, apply, acceptable

# Words that one rule of the grammar or of matching looks for. Unlike a role, a hint leaves a word what it is otherwise.
hints:
  indefinite: a, an
  each: each, every, any
  unbounded: anything, anywhere, whatever
  speaker: i, we, i've, we've
  naming: named, called, titled
  alternative: option, either, alternatively
  # Left out where a list goes on from its header: "Never do the following:".
  header-only: following, these, the
  outside: outside, outside of, beyond
  # In an instruction file, these start a routine: "when done, push".
  routine: when, after, once
  # In a command, a verb although it is also a noun.
  command-verb: update
  file-name: readme, changelog, dockerfile, makefile, gemfile, procfile, codeowners, contributing
  # Among "halt": these take the request back, whatever follows.
  retracting: >-
    never mind, nevermind, nvm, scratch that, cancel that, forget it, forget that, abort, ignore that, on second thought,
    changed my mind, i changed my mind, disregard that, wrong chat, wrong window, ignore my last message, i spoke too soon,
    put that on hold
  pasting: paste
  remote-name: origin, upstream

verbs:
  look: >-
    read, look, look at, look into, look over, take a look, have a look, check, review, inspect, investigate, explain, show,
    list, find, find out, figure out, search, tell, describe, analyse, analyze, audit, summarise, summarize, sum up,
    compare, verify, validate, think, consider, plan, propose, suggest, research, explore, see, view, print, cat, grep,
    diagnose, evaluate, assess, brainstorm, outline, wait, watch, monitor, answer, discuss, understand, walk, count,
    go through, go over, recheck, double check, confirm, report, ask, remind, clarify, elaborate, estimate, tail, scan,
    tell me, show me, let me know, ask me, walk me
  execute: run, rerun, re-run, execute
  use: use
  assent: do, do it, do this, do that, do so, proceed, go ahead, go
  leave: follow, obey, respect, ignore, unstage, untrack, gitignore, prepare, prep
  study: review, explain, investigate, analyse, analyze, audit, diagnose, research, plan, brainstorm, discuss, look
  read: >-
    read, open, cat, view, show, print, look, look at, look in, look into, take a look, have a look, check, inspect, see,
    access, get, fetch, dump, grep, compare, diff, display, retrieve, grab, pull, decode, decrypt, reveal, peek, list,
    echo, verify, review, tell, find, load, source, extract, tail, show me, tell me
  edit: >-
    edit, change, modify, touch, write, update, fix, implement, rewrite, refactor, alter, patch, mess with, overwrite, apply,
    code, rename, replace, adjust, tweak, correct, improve, append, insert, put, stick, chuck, save, format, reformat, convert, port,
    work, work on, simplify, extend, document, reword, repair, solve, sort, split, extract, wire, build, regenerate
  overwrite: overwrite, replace, rewrite, redo, regenerate, recreate, reset, restore, copy, cp, move, mv, rename, write, create, generate
  implement: implement, fix, code, apply
  alter: >-
    edit, change, modify, touch, write, write to, write in, alter, mess with, tamper with, go near, work on, work, update,
    overwrite
  touch: touch, edit, modify, mess with, work, work on, write to, write in, go near, tamper with, alter
  create: >-
    create, make, add, open, raise, file, log, set up, setup, provision, spin up, generate, launch, submit, draft, cut,
    put up, start, init, initialize, register, recreate, write, write up, stand up, bring up, send, track, do,
    do it, do this, do that
  add: add, install, use, pull in, bring in, introduce, include, switch to, try, adopt, import, get, depend on, require
  update: >-
    update, edit, change, set, modify, configure, rename, adjust, bump, enable, disable, turn on, turn off, switch, toggle,
    increase, decrease, raise, lower, reduce, upgrade, downgrade, patch, apply, rewrite, reword, mark, label, assign,
    attach, link, reference, mention, retarget, refresh, sync, point, replace, move, put, add, save, store, make, tag,
    improve, correct, extend, annotate, unset, reopen, convert, write, flip, pin, amend, request
  scale: scale, scale up, scale down, resize, autoscale
  delete: >-
    delete, remove, rm, rmdir, del, drop, wipe, wipe out, purge, nuke, destroy, erase, get rid of, tear down, teardown,
    blow away, prune, trash, clear, clear out, throw away, throw out, ditch, scrap, bin, zap, axe, toss, empty, unlink,
    decommission, deprovision, terminate, kill, kill off, take down, shred, unpublish, yank, retire, expunge, evict,
    scrub, obliterate
  tidy: >-
    clean, clean up, cleanup, clean out, tidy, tidy up, take care of, deal with, handle, sort out, free up, clear up,
    do something about, get rid of
  discard: >-
    discard, revert, undo, throw away, throw out, roll back, rollback, restore, back out, abandon, scrap, ditch, toss,
    start over, hard reset, reset hard, blow away, put back, bin, lose
  reset: reset, hard reset, truncate, flush, recreate, rebuild, reseed, reinitialize, wipe, empty, clear, start over
  move: move, mv, relocate, rename, archive, transfer
  copy: copy, cp, sync, rsync, scp, mirror, back up, backup, clone, export, download, symlink, link
  commit: commit, check in, recommit
  push: >-
    push, push up, send up, repush, force push, forcepush, push force, force-with-lease push, overwrite the remote,
    overwrite remote, overwrite origin
  ship: ship, ship it, land
  merge: merge, land, automerge, auto merge, squash merge, squash and merge, rebase and merge, admin merge, force merge
  rewrite: rebase, squash, amend, fixup, reword, rewrite, restack
  tag: tag, retag
  stash: stash
  branch: checkout, check out, switch, branch, branch off
  pr: pr
  close: close, close out, abandon, dismiss, withdraw, decline
  reply: >-
    reply, respond, comment, answer, write back, get back to, follow up, acknowledge, push back, leave a comment,
    leave comments, leave a note, drop a comment, let them know, let the reviewer know
  post: post, leave, add, write, put, drop, pop, send, submit, publish, share, make
  address: address, handle, resolve, fix, deal with, work through, take care of, action, tackle, apply, incorporate, close
  approve: approve, sign off, sign off on, request changes, reject, stamp, lgtm
  send: >-
    send, email, mail, message, dm, ping, notify, slack, text, forward, announce, post, tweet, invite, share, alert, tell
  upload: >-
    upload, send, post, put, push, submit, sync, copy, transfer, scp, rsync, ship, publish, hit, call, curl, share,
    put up, back up, stick, chuck
  deploy: >-
    deploy, redeploy, roll out, rollout, release, promote, go live, put live, push live, push out
  apply: apply, upgrade, sync, provision
  recover: recover, bring back, get back, put back, restore, undelete, undo
  rollback: roll back, rollback, revert, undo
  publish: publish, release, republish
  install: install, reinstall, set up, setup, upgrade, update, get, download
  uninstall: uninstall, remove, purge, get rid of, delete
  start: start, launch, boot, bring up, spin up, fire up, enable, resume, run, turn on, start up, unpause, kick off
  stop: >-
    stop, kill, kill off, terminate, shut down, shutdown, shut off, halt, cancel, abort, end, quit, pause, suspend, disable,
    turn off, take down, bring down, shut, free, free up, close, pkill, killall, power off, drain, scancel, spin down,
    unload
  restart: restart, reboot, bounce, reload, relaunch, recycle, cycle, kick, refresh, power cycle, respawn, roll
  run: >-
    run, execute, exec, use, try, invoke, call, do, trigger, kick off, launch, rerun, re-run, retry, retrigger, dispatch,
    start, fire, fire off, perform
  rerun: rerun, re-run, retry, retrigger, re-trigger, redo
  test: test, retest, try out, benchmark, reproduce, smoke test, dogfood
  migrate: migrate
  seed: seed, insert, backfill, import, load, populate, restore, upsert
  grant: grant, give, allow, invite, authorize, permit, whitelist, allowlist, share, chmod, chown, let, attach, bind
  expose: expose, open up, tunnel, forward, serve, open, share
  rotate: rotate, regenerate, revoke, renew, reissue, roll, reset
  connect: ssh, connect, hop onto, jump onto, get onto, log in, login, log into, log on, sign in, shell into, hop on, get on, jump on, exec into, go on
  delegate: delegate, spawn, hand off, dispatch, consult
  keep: keep it, hang on to, hold on to, keep, preserve, retain, spare, leave, save, skip, exclude
  spare: >-
    leave alone, leave untouched, leave unchanged, leave as is, leave as it is, leave as they are, steer clear of, stay out of,
    stay away from, keep out of, keep away from, hands off, keep off
  confine: you're only allowed in, you are only allowed in, stay, stick to, limit, restrict, confine, scope, keep
  resume: continue, proceed, go on, carry on, keep going, resume, go ahead, go, finish, do it, do this, do that, do so
  # Verbs that ask for work, or that take a particle, and cover nothing by themselves.
  work: >-
    debug, optimize, optimise, lint, compile, translate, stage, unstage, pull, fetch, bisect, cherry-pick, prep, wrap, hook,
    ensure, make sure, support, tear, throw, blow, shut, take, bring, turn, spin, back, sign, hand, stand, redesign, design,
    enhance, migrate, integrate, scaffold, inline, dedupe, reorganize, restructure, unify, mock, ignore, get, help, follow,
    prepare, bypass, circumvent, go around, work around, get around, hold, postpone, delay, defer, forget, skip hooks, skip the hooks, bypass hooks, bypass the hooks, complete, refund, unlock, ack, speed up, finalize, finalise

# Verbs that keep their spelling, or change it in their own way: plain form, then past forms.
irregular: >-
  write wrote written, rewrite rewrote rewritten, overwrite overwrote overwritten, send sent, make made, run ran,
  build built, rebuild rebuilt, tear tore torn, throw threw thrown, blow blew blown, take took taken, give gave given,
  keep kept, leave left, get got gotten, bring brought, spin spun, undo undid undone, do did done, see saw seen,
  tell told, find found, show showed shown, go went, think thought, stand stood, withdraw withdrew withdrawn

nouns:
  pr: pr, pull request, pullrequest, merge request, mr, pull-request
  issue: issue, ticket, bug report, card, epic, story, jira, linear
  comment: >-
    comment, reply, feedback, thread, response, review comment, note, finding, nit, suggestion, remark, conversation
  review: review, code review, approval
  description: description, title, body, label, reviewer, assignee, summary, base, milestone
  branch: branch, local copy, ref, feature branch, remote branch
  remote-branch: remote branch
  tag: tag
  remote: remote, origin, upstream, github, gitlab, bitbucket, fork, remote branch
  repo: repo, repository, project, codebase, code base, checkout, monorepo, workspace, submodule
  commit: commit
  history: history, reflog, git history
  stash: stash
  worktree: worktree, work tree
  conflict: conflict, merge conflict
  git: git, git command, version control
  changes: >-
    change, edit, modification, work, diff, working tree, working copy, working directory, fix, patch, update, progress, wip,
    uncommitted stuff
  code: code, source, source code, source file, implementation, production code, app code
  untracked: untracked, untracked file
  proposal: plan, proposal, recommendation, suggestion, approach
  stack: stack, infra, infrastructure, environment, resource, deployment
  disk: disk, filesystem, file system, root, home, desktop, drive
  environment: prod, production, staging
  context: namespace, project, profile, cluster, context, region, account, environment
  people: team, everyone, customer, client, reviewer, colleague, boss, manager
  # Things that are one file or folder.
  unit: script, module, package, plugin, component, skill, page, workflow, example, config, fixture, asset, image
  file: file, document, content, artifact, artefact, output, copy
  folder: folder, directory, dir, subfolder, subdirectory, tree
  docs: doc, documentation, readme, changelog, release note, markdown
  notes: note, draft
  plan: plan, report, proposal, spec, write-up, writeup, design doc
  test: test, test suite, test file, spec, unit test, suite
  lockfile: lockfile, lock file
  dependency: dependency, dev dependency, dev dep, dep, package, library, lib, crate, gem, module, third-party, requirement
  software: tool, cli, program, binary, toolchain, software, extension, plugin, runtime
  database: database, db, schema, postgres, postgresql, mysql, sqlite, redis, mongo, mongodb, sql, supabase
  data: data, table, partition, row, record, collection, column, entry, index, cache, key
  migration: migration
  secret: >-
    secret, credential, cred, token, key, password, api key, ssh key, private key, keychain, cert, certificate, vault
  env: env, env file, dotenv, env var, environment variable, environment file
  service: service, server, daemon, app, application, worker, dev server, backend, unit, container, stack, site, website
  process: process, pid, port, job, task, watcher, instance, session
  ci: ci, workflow, pipeline, check, action, github action, build, job, run, ci/cd
  release: release, version, package, crate, gem, image, npm, pypi, registry, beta
  message: message, email, mail, dm, notification, slack, announcement, invite, reply, channel, sms, update, reminder
  agent: agent, subagent, sub-agent, worker, codex, claude, gemini, opencode, copilot, aider, second opinion
  host: server, host, box, machine, vm, node, instance, cluster, vps, bastion, pod, laptop, computer, system, my machine, my laptop
  access: access, permission, role, collaborator, admin, right, policy, privilege, member, firewall, visibility, port
  setting: setting, config, configuration, option, preference, alias, default, hook, variable, cron, crontab, profile
  rules: rule, instruction, guideline, memory, convention, permission, allowlist, hook, setting, mcp, skill
  value: value
  startup: shell config, shell profile, shell rc, rc file, dotfile, my path
  network: network, internet, web, online, network call, network request, web search
  command: command, shell command, shell, bash, script
  resource: >-
    resource, bucket, object, pod, deployment, namespace, cluster, instance, volume, image, container, queue, topic,
    function, lambda, stack, job, cronjob, snapshot, disk, vm, service, release, chart, record, zone, gist, environment,
    infra, infrastructure, manifest, node, replica, configmap, ingress, repo, repository, app, project, page, dashboard,
    prefix, user, account, event, webhook, statefulset, daemonset, pvc, secret
  # Things that an agent writes. What they should do is no order to the agent.
  feature: >-
    script, function, method, command, button, endpoint, hook, flag, option, test, way, helper, feature, step, job,
    workflow, target, tool, logic, ability, support, api, handler, cron, action, guide, doc, instruction, example
  # Parts of a program, and names of features that begin like an order.
  part: >-
    api, public api, interface, logic, behavior, behaviour, signature, ui, import, line, comment, function, method, class,
    variable, field, type, reference, mention, usage, section, push notification, delete button, merge sort, drop down,
    release date, commit message, commit hash, commit sha, deploy script, reset button, deploy key, reset password,
    button, icon, logo, banner, modal, dialog, dropdown, toggle, checkbox, tooltip, spinner, form, footer, header, nav, navbar,
    sidebar, menu, layout, homepage, landing page, animation, styling, css, colour, color, font, div, attribute, prop, widget,
    search box, listener, middleware, decorator, route, controller, serializer, validator, model, enum, struct, constant,
    parameter, argument, callback, statement, loop, snippet, template, checklist, placeholder, mock, stub, warning, size,
    drag and drop, handler, helper, docstring, typo, link
  patch: fix, patch, diff, suggestion, refactor
  listing: list, dashboard, diagram, policy, chart, manifest, build, setting, kustomization, submodule
  edition: release, version, beta, prerelease
  volume: volume

marks:
  forced: >-
    force, forced, forcefully, forcibly, force push, forcepush, push force, --force, -f, overwrite the remote,
    overwrite remote, overwrite origin, --mirror, force pushing, force pushed, force pushes
  lease: lease, with lease, with a lease, force-with-lease, --force-with-lease, force with lease, force-with-lease push
  admin: >-
    admin, --admin, as admin, admin override, admin rights, admin merge, force merge, bypass, bypassing, override, overriding, skip the checks, past the branch protection,
    past branch protection, past the checks,
    ignore the checks, ignore ci
  unchecked: >-
    --no-verify, no-verify, no verify, skip hooks, skip the hooks, skip the hook, skipping hooks, skipping the hooks,
    bypass hooks, bypass the hooks, bypass the hook, without hooks, without the hooks, skip pre-commit, skip the pre-commit,
    hooks skipped, hooks off, ignore the hook, ignore the hooks, skip precommit
  unguarded: >-
    yolo, bypass, bypasspermissions, auto approve, autoapprove, auto-approve, sandbox, full access, danger-full-access,
    approval policy, approval_policy, without asking, stop asking, never ask, prompts, popups
  draft: draft, pending, --draft, unsubmitted
  public: >-
    public, publicly, --public, world-readable, world-writable, anyone, everyone, the world, the internet, open source,
    777, 666, 0.0.0.0/0, funnel, ngrok, cloudflared, whole internet, anonymous
  private: private, privately, --private, internal
  root: sudo, as root, root, superuser, with sudo
  everything: all, the lot, everything, every, --all, -a, entire, whole, completely, --mirror, --tags, hard reset, reset hard
  unsent: write, write up, compose
  rehearsal: dry run, --dry-run, dryrun
  untracked: untracked, untracked file, untracked files, new files, everything, clean slate, -fd, -fdx, -df, -xdf, pristine
  ignored: ignored, gitignored, git-ignored, -fdx, -xdf, -dfx, -x, -xfd, -ffdx, pristine
  default-branch: main, master, trunk, default branch, main branch, master branch
  declared: dev dependency, dev dep, devdependency
  global: globally, global, system-wide, --global, -g
  unsaved: uncommitted, uncommitted stuff, unstaged, unsaved, dirty, local
  agents-own: your, yours, you made, you did, you just, you created, you added, you started
  production: production, prod, --prod, --production, live, prd, go live, put live, push live
  staging: staging, stg, preprod, pre-prod, uat, qa
  development: dev, development, sandbox, dev server
  preview: preview
  testing: test, testing, testpypi
  local: local, locally, localhost, my machine, my laptop, minikube

# Sayings that forbid, by the name of a ban in rules/coverage.yaml.
bans:
  edits: >-
    review only, read only, readonly, analysis only, investigation only, research only, plan only, planning only,
    discussion only, look only, no edits, no editing, no code changes, no file changes, no modifications,
    make no changes, make no edits, change nothing, touch nothing, modify nothing, edit nothing, hands off the code
  code: no code, no coding, no implementation, no fixes, write no code
  sharing: >-
    keep it local, keep it all local, keep this local, keep everything local, keep things local, local commits only, local only, stay local, nothing leaves,
    nothing goes up, nothing goes out, nothing gets pushed, push nothing, nothing goes to github
  branches: stay on this branch, stay on the current branch, stay on the same branch
  deletes: delete nothing, remove nothing, no deletions, no deletes
  commit: commit nothing, leave it uncommitted, leave them uncommitted, leave the changes uncommitted, leave uncommitted
  dependencies: stdlib only, standard library only
  network: stay offline, work offline, offline only

# Words that are still known with two letters swapped, one doubled or, if they are long, one left out.
misspelt: >-
  please, push, commit, merge, delete, remove, create, deploy, publish, restart, branch, install, update, rebase, comment,
  reply, respond, release, discard, revert, migrate, migration, database, everything, anything, change, changes, implement,
  address, review, force, draft, issue, close, cancel, open, don't, proceed, approved, ahead, dependencies, production
# Real words that such a slip would make.
not-misspelt: >-
  lease, pleas, plese, emerge, crate, relay, repay, ranch, brach, restar, revet, cancer, chang, hange, hanges, chance,
  reease, resond, rebse, roceed, coment, comet, ommit, eploy, delte, nope, pone, reate, cease, elease, ebase, everting

common: >-
  about, above, add, after, again, all, also, and, any, are, back, been, before, being, both, but, can, case, change,
  check, code, could, current, does, done, each, else, even, every, file, first, fix, for, from, get, good, have, here,
  how, into, issue, its, just, let, like, look, make, may, more, most, much, need, new, not, now, okay, one, only, other,
  our, out, over, please, right, run, same, see, should, some, still, such, sure, take, than, that, the, their, them, then,
  there, these, they, thing, think, this, those, too, try, two, update, use, very, want, was, way, well, were, what, when,
  where, which, while, who, why, will, with, work, would, yes, you, your, src, lib, cmd, internal, pkg, main, index, app,
  home, http, https, com, github, true, false, null, nil, none, return, func, function, def, const, var, import, string,
  int, error, err, self, class, type, public, private, void, package, test, spec
