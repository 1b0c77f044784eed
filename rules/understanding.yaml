# yaml-language-server: $schema=schemas/understanding.schema.json
# The words of the Understanding gate. Each list is lower-case phrases between commas.

prompts:
  # Verbs that change or run something. Their regular inflections are derived.
  changes: >-
    adapt, add, address, adjust, align, allow, amend, append, apply, archive, attach, automate, backport, build, bump,
    cache, cancel, center, change, check out, checkout, cherry-pick, clean, cleanup, clear, clone, close, combine,
    comment, commit, compile, complete, configure, connect, consolidate, convert, copy, correct, create, cut,
    decouple, decrease, dedupe, deduplicate, define, delete, deploy, deprecate, destroy, disable, discard, display, do
    all, do that to, do the, do this for, do this instead, document, downgrade, draft, drop, edit, emit, enable,
    enforce, enhance, ensure, erase, execute, expand, export, expose, extend, extract, file a, file an, fill, filter,
    finish, fix, force-push, fork, format, generate, get rid, group, handle, harden, hide, hook up, implement, import,
    improve, include, increase, initialize, inline, insert, install, integrate, introduce, kick off, kill, launch,
    limit, link, lint, log, lower, make, mark, mention, merge, migrate, mock, modernize, modify, move, open, optimise,
    optimize, organise, organize, overhaul, overwrite, parse, patch, perform, pin, polish, populate, port, post,
    prepare, prevent, print, prune, publish, pull, purge, push, put, raise, re-run, rearchitect, reapply, rebase,
    rebuild, recreate, redesign, redo, reduce, refactor, refine, reformat, regenerate, register, reimplement, reinstall,
    release, remove, rename, render, reorder, reorganize, repair, rephrase, replace, reply, rerun, reset, resolve,
    respond, restart, restore, restructure, retry, return, reuse, revert, revoke, reword, rework, rewrite, roll back,
    rollback, rotate, run, save, scaffold, seed, send, set, setup, ship, shorten, simplify, solve, sort, suppress,
    spawn, speed up, spin up, split, squash, stage, start, stash, store, strip, submit, support, swap, switch, sync,
    tackle, tag, test, tidy, translate, trigger, trim, truncate, turn, tweak, undo, unify, uninstall, update, upgrade,
    upload, use, wipe, wire, work on, wrap, write, get rid of, do all of, kick it off, try again, nuke, preserve,
    maintain, ignore, skip, show, republish, redeploy, rearrange, relax, tighten, unstage, unpin, bring back, go back
  irregular: built, rebuilt, made, written, rewritten, hidden, sent, undone, redone, rolled back, sped up
  # German puts its verbs anywhere, so these count in any sentence that is no question.
  changes-anywhere: >-
    hinzufügen, füge, beheben, behebe, reparieren, repariere, fixen, bauen, baue, erstellen, erstelle, implementieren,
    implementiere, umbauen, refaktorieren, refaktoriere, refaktorisieren, umstrukturieren, entfernen, entferne, löschen,
    lösche, ändern, ändere, anpassen, migrieren, migriere, schreiben, schreibe, umbenennen, benenne, ausführen,
    aktualisieren, aktualisiere, ersetzen, ersetze, verschieben, verschiebe
  # After a request, these ask for an answer or accept an offer. Any other word there is taken for work.
  looks: >-
    analyse, analyze, answer, ask, assess, audit, brainstorm, chat, check, clarify, compare, confirm, consider,
    continue, describe, dig, discuss, dive, do it, do so, do that, do this, double check, double-check, elaborate,
    evaluate, examine, explain, explore, figure, find, get back, give, go, have a look, help me understand, inspect,
    investigate, keep going, know, learn, let me, list, look, outline, plan, proceed, propose, read, recap, recommend,
    remind, research, review, say, search, see, show me, suggest, summarise, summarize, take a, take another, talk,
    tell, think, understand, verify, wait, walk, keep it simple, move on, show me, keep in mind, make a suggestion, make suggestions,
    make a recommendation, do a review, do a deep, do an analysis, do an in, do some research, run a review, perform a review,
    revisit, reflect, debug, use subagents
  requests: >-
    can you, could you, would you, will you, can u, could u, can we, could we, can't we, let's, lets, let us, i'd like
    us to, i want you to, i need you to, i'd like you to, i would like you to, i want to, i wanna, i'd like to, i would
    like to, we want to, we need to, you need to, we have to, you have to, we should, you should, we must, you must, go
    ahead and, feel free to, would you mind, is it possible to, would be good to, would be great to, would be nice to,
    would it be possible to, i'd rather we, ideally we would, i also want to, i do want to,
    i do also want to, do you think you can, do you think you could, you'll want to
  # These count only before a verb of change, which may be inflected.
  suggestions: >-
    you can, you could, i need to, need to, needs, need, needs a, needs to be, need to be, time to, try to,
    try, try and, instead of, start by, start with, begin by, keep, finish, how about, go with, go ahead with, proceed
    with, remember to, don't forget to, why don't you, why don't we, don't, do not, never, please, pls, you may,
    going to, chance to, ought to, i'd, i'd rather, consider, i would, i suggest, i would suggest, i'd suggest,
    would be great if you, would be great if we, would be nice if we
  # Outside a question, these say how things ought to be.
  wishes: >-
    should, should be, shouldn't, must, needs to, i want, i'd like, i would like, i need a, i need an, make sure, needs a, needs an,
    need a, i don't want, i dont want, would be awesome, would be great, would be nice
  # A clause that begins so is a condition or a reason, and no wish.
  asides: when, while, because, since, although, whether
  # A sentence that ends with a tag, or a question that opens with a condition, only supposes.
  tags: right, correct, yes, no, isn't it
  conditions: if, when
  # These ask even there.
  direct-requests: can you, could you, would you, can we, could we, let's, lets, please, pls
  fillers: >-
    ok, okay, yes, yeah, yep, yup, no, nope, sure, great, good, nice, cool, perfect, alright, thanks, hmm, oh, ah, well,
    hey, now, also, just, first, next, finally, then, so, actually, simply, quickly, maybe, perhaps, probably, instead,
    again, please, pls, only, always, still, really, manually, properly, completely, easily, at least, for now, try to,
    help me, i said, i think, i guess, bitte, either, git, force, even, potentially, all good, lol, ugh, omg, fucking, if not,
    if so, if yes
  joiners: and, but, then, so
  questions: >-
    how, what, what's, whats, why, where, where's, which, who, is, isn't, are, aren't, was, were, does, doesn't, doesnt,
    did, didn't, didnt, do i, do we, do you, has, have you, have we, should, shouldn't, shall, can i, can it, could it,
    would, will it, when do, when does, when did, when would, when should, i wonder, any idea, or is, or would, or
    should, tell me, let me know, check if, check whether, q, wie, warum, wieso, weshalb, wo, welche, welcher, welches,
    wer, wann
  # After a word such as "build" or "test", these show that it is a noun.
  states: >-
    is, isn't, are, was, were, has, had, does, doesn't, did, didn't, will, won't, would, can, can't, of, fail, fails,
    failed, failing, passes, passed, works, worked, broke, breaks, seems, looks, hangs, crashes, crashed, went, takes,
    says, still, conflicts, error, errors, failure, failures, started
  negations: don't, dont, do not, never, not, no, without, nicht
  # "grill me" counts at the start of a clause, and after one of these.
  before-grill: please, pls, and, then, now, first, can you, could you

# Under the setting `risky`, a task with one of these gets the full report.
risks:
  losses: >-
    force-push, force push, push --force, push -f, reset --hard, hard reset, rm -rf, git clean, deploy, redeploy,
    publish, unpublish, wipe, purge, destroy, nuke, tear down, sudo, to production, in production, on production, to
    prod, in prod, on prod, cut a release, make it public, push to main, push to master, push it to main, rewrite
    history, rewrite the history, merge the pr, merge this pr, merge pr, merge the pull request
  # One of these verbs with one of these things.
  removals: >-
    delete, remove, drop, reset, truncate, erase, clear, discard, throw away, overwrite, prune, revoke, rotate, migrate,
    löschen, lösche
  valuables: >-
    database, db, table, schema, column, row, record, data, backup, snapshot, bucket, volume, cluster, namespace,
    instance, server, account, user, branch, stash, history, repository, repo, folder, directory, directories, files,
    changes, everything, secret, credential, api key, datenbank, tabelle
  broad: >-
    whole codebase, entire codebase, whole code base, entire code base, whole project, entire project, whole repo,
    entire repo, whole repository, entire repository, whole app, entire app, across the codebase, across the repo,
    across the project, throughout the codebase, everywhere, every file, every module, every package, every service, all
    files, all the files, all modules, all packages, all services, from scratch, from the ground up, rearchitect,
    re-architect, overhaul, project-wide, repo-wide

# A reply with one of these approves the report even when the agent has said something else since.
approvals: approve, approved, genehmigt, freigegeben
# And one of these does, unless the agent has just asked about something else.
go-aheads: go ahead, go for it, proceed, confirm, confirmed, lgtm, do it, make it so, leg los
# More words after an approval leave it standing, unless one of these is among them.
reservations: >-
  but, except, however, though, although, instead, otherwise, unless, provided, as long as, only if, only once, only after,
  assuming, apart from, wait, hold on, hold off, yet, actually, kidding, scratch that, never mind, report, understanding,
  skip, without, leave out, minus, aber, außer
# Nor may they go on with one of these in the same sentence: "approved, once you add tests".
provisos: if, once, when, after, as soon as, until, pending, subject to, on condition
# A clause that is one of the verbs and one of the things calls the grilling off.
call-offs:
  verbs: >-
    stop, quit, end, cancel, skip, forget, forget about, never mind, nevermind, call off, enough, enough of, enough with, no,
    no more, no need for, no need to, don't, dont, do not, don't bother with, don't need, don't need to
  things: grilling, grilling me, grill, grill me, report, understanding report
  # These can stand before, between and after them.
  padding: >-
    the, a, this, that, your, any, please, anymore, any more, after all, now, for now, this time, needed, i, you, we, can,
    let's, lets, that's, ok, okay, just, actually
# A question is about the report when it names it and seeks assent, and offers nothing else.
questions:
  names: understanding, understood, my report, the report, this report, my summary, the summary, this summary
  assent: approve, approval, confirm, correct, correctly, right, accurate, accept, proceed, go ahead, match, good, ok, okay
  # A short question that ends so is about the report without naming it.
  bare: proceed, go ahead, approve, approved, confirm, continue, begin
  dissent: reject, revise, rewrite, redo, wrong, discard, delete, remove, missing, miss, amend, not

report:
  # The title that the agent is given comes first.
  sections:
    currentUnderstanding: my current understanding, current understanding, my understanding, understanding
    intendedOutcome: intended outcome, expected outcome, desired outcome, outcome
    derivedTodos: derived todos / specs, derived todos, derived todos and specs, todos, todos / specs, derived to-dos, to-dos
    acceptanceCriteria: acceptance criteria
    assumptions: assumptions, my assumptions
    openQuestions: open questions, questions
    outOfScope: out of scope, non-goals
    risks: risks, risks and mitigations
    verificationPlan: verification plan, verification
    priorArt: prior art
    metadata: metadata
  lines:
    currentUnderstanding: i understood the task as, i understand the task as
    intendedOutcome: i will do, i'll do
    outOfScope: i will not touch, i won't touch
    verificationPlan: i will verify by, i'll verify by
    assumptions: assumptions
  # An item that only says that its list is empty.
  empty: none, nothing, n/a, na, none identified, none known, nothing else, not applicable
  # How a report's last words begin. They belong to no section.
  closings: please confirm, please grill me, please approve, please review, grill me, do you approve, shall i, let me know
