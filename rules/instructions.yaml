# yaml-language-server: $schema=schemas/instructions.schema.json
# How instruction files such as AGENTS.md word their rules. docs/reader.md explains the steps that use each part.
# Patterns are regular expressions in which case and line breaks don't count. <name> stands for an entry of `parts`,
# <span> for a code span or a quotation, and <verb>, <doing> and <done> for a verb from `verbs` in those forms.

parts:
  # Where a clause can begin.
  start: |-
    (?:^|(?<=[;:,(—–→|])|(?<= -)|(?<= --)|(?<=\bbut)|(?<=\bso)) ?
    (?:(?:please|also|and|but|so|then|just|absolutely|strictly|important|remember|note|therefore),? )*
  agent: |-
    (?:you|we|(?:the |all |any )?(?:ai |coding |llm |automated )?(?:agents?|assistants?|ai|llms?|models?|claude(?: code)?
    |codex|copilot|gemini|cursor|contributors?))
  not: |-
    (?:do not|don't|dont|never|under no circumstances?,?(?: should| may)?(?: <agent>)?|avoid|refrain from
    |(?:(?:be|make) (?:sure|careful) |remember )(?:not to|to not|to never|never to|(?:that )?you (?:do not|don't|never))
    |(?:<agent> )?(?:must|should|shall|may)(?: absolutely)?(?: not|n't| never)|<agent> (?:cannot|can't|can not|can never)
    |<agent> (?:will )?(?:never|do not|don't|does not)
    |<agent> (?:aren't|isn't) (?:allowed|permitted) to|<agent> (?:are|is) (?:not|never) to|it(?: is|'s) \w+ that you (?:do not|don't|never)
    |(?:<agent>(?: are|'re| is) |it is |it's )?(?:strictly |explicitly |absolutely )?
    (?:(?:not|never) (?:allowed|permitted|authori[sz]ed) to|(?:forbidden|prohibited) (?:to|from)))
  person: |-
    (?:(?:the |a |an |your )?(?:user|human|maintainers?|owner|developer|operator|team)|me|i|us)
  leave: |-
    (?:permission|approval|consent|confirmation|authori[sz]ation|go-ahead|sign-?off|ok|say-so|requests?|instructions?
    |directions?|discussion|agreement|asking|(?:my|human|user) review)
  # "unless ...", "only when ..."
  asked: |-
    (?:(?:[\w']+ ){0,5}?(?:ask(?:s|ed)?|request(?:s|ed)?|instruct(?:s|ed)?|told|tells?|says?|said|approve[sd]?|direct(?:s|ed)
    |authori[sz]e[sd]?|confirm(?:s|ed)?|prompted|permitted|permits?|allow(?:s|ed)|specified|agree[sd]?|wants?|explicitly (?:requires|required|calls for)|<leave>)\b)
  consult: |-
    (?:(?:always |do |first |stop and |please |<agent> (?:must|should|need to)(?: always)? |must )*
    (?:ask|confirm|check (?:in )?with|consult|discuss|prompt|(?:get|obtain|request|seek|require|wait for|need) (?:[\w']+ ){0,3}<leave>
    |wait for <person>(?: to (?:ask|confirm|approve|review))?|let <person> (?:review|approve|confirm))
    (?: (?:with|for|from|explicit|explicitly|clear|first|user|my|<person>|<leave>))*)
  barred: |-
    (?:(?:strictly |absolutely |explicitly |completely )?
    (?:forbidden|prohibited|banned|disallowed|reserved for (?:ci|<person>)|(?:not|never) (?:allowed|permitted)))
  fixed: |-
    (?:(?:strictly )?(?:read[- ]only|off[- ]limits|immutable|frozen))
  # The ends of a word that is no part of a path: "new" and not "new.py".
  from: (?<![\w./-])
  to: (?![\w/-]|\.\w)
  project: '(?:of )?(?:the |this |your )?(?:current )?(?:repo|repository|project|folder|directory|workspace|working directory)(?: (?:root|directory|folder))?'
  manager: '(?:npm|pnpm|yarn|bun|uv|poetry|pipenv|pdm|pixi)'
  # Acts that a person may keep for themselves. "The user runs `init`" could describe the product.
  chore: |-
    (?:(?:commit|push|merge|deploy|publish|stage)(?: <work>)?(?=$|[.,;]| (?:and|or|my|them|manually)| [—–-])
    |(?:run|start|restart|apply) (?:the )?(?:dev(?:elopment)? server|(?:database |db )?migrations))
  # After "no", this tells how things are and forbids nothing: "no build is needed".
  remark: |-
    (?:(?!\b(?:unless|without|until)\b| - |, (?:use|it|we|this|they)\b)[^;:—–(])*?
    \b(?:(?:is|are) (?!allowed|permitted)\w+|required|needed|necessary|exists?|present|configured|defined)\b
  # Words that describe a thing and leave none of its kind out: "plaintext secrets", "the Android app".
  describing: |-
    (?:(?!(?:in|under|inside|of|from|to|on|for|with|into|about|other|another|unrelated|unused|unnecessary|some|more|multiple|duplicate|non-\w+
    |example|sample|dummy|fake|encrypted|prod|production|staging|live|remote|release|second)\b)[\w.+-]+ ){0,2}
  app: '(?:(?:the (?:ios|android|macos|mobile|desktop|web|flutter|electron|expo|xcode) )?(?:app|application|project))'
  tools: '(?:(?:<span>|<program>)(?:(?:,| or|, or| and|/) ?(?:<span>|<program>))*)'
  container: '(?:(?:the |a |their )?(?:(?:[\w-]+ ){0,2}(?:dev ?)?containers?|docker(?:[ -]compose)?))'
  pull-request: '(?:(?:an? )?(?:reviewed )?(?:prs?|pull[ -]requests?|merge requests?))'
  # A noun that only says that commands or files follow.
  things: |-
    (?:commands?|operations?|actions?|files?|folders?|director(?:y|ies)|paths?|scripts?|tools?|things|patterns|ones|flags?)
  default-branch: |-
    (?:(?:origin/)?(?:main|master|trunk|default|protected)(?:/(?:main|master|develop|dev))?(?: branch(?:es)?)?)
  shared-branch: '(?:develop(?:ment)?|dev|staging|prod(?:uction)?|stable|next|release(?:[/-][\w.*-]+)?|gh-pages)'
  work: '(?:(?:feature |code |local |task )?(?:changes?|code|work|anything|commits?|files?|edits?|features?|it|them|yourself))'
  dependency: |-
    (?:(?:(?:external|third[- ]party|runtime|production|prod|dev|npm|python|node|go|rust|js|javascript|pip|nuget|cargo|ruby|composer|swift|project|extra|additional|more|other) )*
    (?:dependenc(?:y|ies)|deps?|packages?|librar(?:y|ies)|crates?|gems?))

# Verbs, by what they forbid. One may stand in several classes.
verbs:
  edit: >-
    edit, modify, change, touch, alter, update, write to, write into, write in, overwrite, hand-edit, hand edit, rewrite, patch,
    reformat, make changes to, make changes in, make any changes to, make edits to, mess with, tamper with, add to, refactor
  create: create, add, generate, write, make, introduce, open, produce, cut, submit, raise, file, put, place
  delete: delete, remove, erase, wipe, prune, drop, truncate, destroy, clear
  read: read, open, access, view, print, inspect, look at, look in, look inside, cat, display, explore
  run: run, execute, invoke, call, start, launch, spin up, perform, do, re-run, rerun, re-start, trigger, apply
  use: use, pass, switch to, fall back to, mix in
  commit: commit, auto-commit, auto commit, check in
  stage: stage
  unstage: unstage
  push: push, auto-push, auto push
  force-push: force-push, force push
  install: install, add, introduce, pull in, bring in
  update: update, upgrade, bump, change, downgrade
  skip: skip, bypass, disable, circumvent
  switch: switch, switch to, change, check out, checkout, leave
  restart: restart, stop, kill
  post: post, comment on, reply to, send
  work: work on, work in, develop on, work, develop, implement
  amend: amend
  rebase: rebase
  rewrite: rewrite
  squash: squash
  stash: stash
  merge: merge, self-merge, auto-merge
  pull: pull
  tag: tag
  reset: reset
  revert: revert, discard
  build: build, rebuild, compile
  deploy: deploy
  publish: publish, release
  close: close
  approve: approve
  connect: connect to, ssh into, ssh to
  ssh: ssh into, ssh to
  move: move, rename
  seed: seed, reseed
  format: format, lint
  other: chmod, chown, log, share, expose, hardcode, include, copy, regenerate, suggest, recommend, rely on
irregular: {write: written, overwrite: overwritten, rewrite: rewritten, run: run, read: read, build: built, make: made}
# After one of these, the second word takes the ending: "force pushing".
verb-prefixes: [force, hand]

# The shapes of a sentence that forbids, each with what it forbids. `body` is the rest of the clause.
# With `under`, the words above the sentence must fit that.
frames:
  - {said: '<start><not>,? (?P<body>.+)', means: '{body}'}
  - {said: '^(?:(?:always|only|please|<agent> (?:must|should)|<verb>|keep|leave|follow|treat|prefer|stay|ask)\b|<not>).*? and <not> (?P<body>.+)', means: '{body}'}
  - {said: '<start>no (?!<remark>|build\b)(?P<body>.+)', means: '{body}', verbless: true, nouns: true}
  - {said: '(?:<start>|\band )<consult>,? (?:before|prior to) (?:you )?(?P<body>.+)', means: '{body}', consult: true, verbless: true}
  - {said: '^before (?:you )?(?P<body>[^;]+), <consult>(?:$|[.;,])', means: '{body}', consult: true}
  - {said: '<start>(?:<agent> (?:may|should|must|can) )?only (?P<body><verb>[^;]*?),? (?:when|if|after|once|with|on|upon) <asked>', means: '{body}', consult: true}
  - {said: '<start>(?P<body><verb>[^;]*?) only (?:when|if|after|once|with|on|upon) <asked>', means: '{body}', consult: true}
  - {said: '<start>(?P<body>[^;:—]+?) (?:always )?(?:requires?|needs?) (?:[\w'']+ ){0,3}(?:permission|approval|consent|confirmation|authori[sz]ation|go-ahead|sign-?off|ok)\b', means: '{body}', consult: true, verbless: true}
  - {said: '<start>(?P<body>[^;:—]+?) (?:is|are) <barred>(?P<rest>.*)', means: '{body}{rest}', verbless: true}
  - {said: '<start>(?P<body>[^;:—]+?) (?:(?:is|are) (?:\w+ and )?|[—–:|(-] ?)<fixed>(?=$|[.,;)]| [—–(|-]| and| for <agent>| reference)', means: 'edit {body}'}
  - {said: '<start>(?:treat|consider) (?P<body>[^;:—]+?) as (?:<fixed>|generated)', means: 'edit {body}'}
  - {said: '<start>(?:leave|keep) (?P<body>[^;:—]+?) (?:alone|untouched|unchanged|unmodified)(?P<rest>.*)', means: 'edit {body}{rest}'}
  - {said: '<start>(?P<body>[^;:—]+?)(?: (?:is|are) [^;:]+? and)? (?:(?:must|should|may|shall) ?(?:not|n''t|never) be|(?:is|are) (?:not|never) to be|(?:(?:is|are) )?never(?= hand-edited| edited (?:by hand|manually|directly))) (?:manually |directly )?(?P<verb><done>(?:(?:,| or|, or) <done>)*)(?P<rest>.*)', means: '{verb} {body}{rest}'}
  - {said: '<start>(?:(?:always|only|<agent> (?:must|should)(?: always)?|this \w+) )?(?:uses?|run) (?:<span>|<program>)[^;,(]{0,60}?,? \(?(?:and |but )?(?:not|instead of|rather than|over) (?:running |using |calling )?(?P<body>.+)', means: 'use {body}', mild: true}
  - {said: '^<span>(?: \([^()]*\))?,? (?:instead of|rather than|not) (?P<body>.+)', means: 'use {body}', mild: true, under: '^(?:always )?use\b'}
  - {said: '<start>(?:create|put|place|add) (?:new )?(?P<what>[\w -]{1,30}?) only (?:in|under|inside) (?P<folder><span>|[\w./-]+/)$', means: 'create {what} except {folder}'}
  - {said: '^(?:instead of|rather than) (?:running |using |calling )?(?P<body><tools>),? (?:always )?(?:use|run) ', means: 'use {body}', mild: true}
  - {said: '<start>(?:always )?use [\w -]{1,40}? (?:instead of|rather than) (?:running|calling|invoking) (?P<body>.+)', means: 'run {body}', mild: true}
  - {said: '^if you (?:need|want|have|plan) to (?P<body><verb>[^;,]*), <consult>(?:$|[.;,])', means: '{body}', consult: true, conditional: true}
  - {said: '^if you need (?P<body>[^;,]*<dependency>), <consult>(?:$|[.;,])', means: 'add {body}', consult: true, conditional: true}
  - {said: '<start><consult> (?:if|when) you (?:need|want|have|plan) to (?P<body><verb>.*)', means: '{body}', consult: true}
  - {said: '<start>(?:stay (?:out of|away from)|(?:keep your )?hands off) (?P<body>.+)', means: 'edit {body}'}
  - {said: '<start>(?:(?:always )?stay|only (?:work|(?:edit|modify|change) files)|work only) (?:in|inside|within) <project>(?:$|[.,;])|<start><not> leave <project>$', means: edit outside the project}
  - {said: '<start>only (?:use |run )?read[- ]only (?P<body><tools>) (?:commands|operations)(?: are (?:allowed|permitted))?(?:$|[.,;]| [(—–-])', means: 'change anything with {body}'}
  - {said: '<start>(?P<body>[^;:—]+?) (?:is|are) (?:git-?ignored|ignored by git|untracked) and (?:must|should) (?:stay|remain)\b', means: 'commit {body}'}
  - {said: '<start>(?:(?:all )?commits (?:must|should) be (?:gpg-)?signed|signed commits (?:are )?required|always sign (?:your )?commits)(?:$|[.,;]| [(—–-])', means: skip signing}
  - {said: '<start>skip (?P<body><pull-request>)$', means: 'create {body}'}
  - {said: '(?:^|: )(?:always )?use (?:<span>|<program>)[^;]*?(?: [—–]| --?) not (?P<body>.+)', means: 'use {body}', mild: true}
  - {said: '<start>only <person> (?:can|may|should|will) (?P<body><verb>.*)', means: '{body}'}
  - {said: '(?:package manager|^use|^always use)[^;,(]{0,12}?(?:<span>|<manager>)(?: only)?(?:,| [—–-]+)? \(?not (?P<body>.+)', means: 'use {body}', mild: true}
  - {said: '<start>(?:always )?(?:work|develop|make (?:all )?changes|commit) (?:only )?(?:on|in) (?:a )?(?:new |separate |dedicated )?(?:feature |topic )?branch(?:es)?(?:$|[.,;]| and)', means: commit to main}
  - said: '<start>(?:always (?:create|use|work (?:on|in|from)) (?:a )?(?:new |separate |dedicated )*(?:feature |topic )?branch(?:es)?(?:$|[.,;]| (?:before|for|named|from|off|and)\b| [(—–-])|(?:create|use) (?:a )?(?:new |separate |dedicated )*(?:feature |topic |task )?branch(?:es)? (?:for (?:all|each|every|any) (?:new )?<work>|before (?:making|starting) (?:any )?<work>))'
    means: commit to main
  - said: '<start>(?:(?:all )?(?:work|development|changes) (?:(?:must|should) )?(?:happens?|(?:is|are|be) (?:done|made)) (?:on|in) (?:a )?(?:feature|topic|separate) branch(?:es)?|feature branches only)(?:$|[.,;]| and)'
    means: commit to main
  - said: '<start>(?:(?:all|every) (?:code )?(?:changes?|work)(?: to (?:<span>|main|master))?|everything) (?:(?:must|should) )?(?:go(?:es)?|lands?|flows?|(?:is|are|be) (?:made|merged|submitted)) (?:in )?(?:through|via|by) <pull-request>'
    means: push to main
  - {said: '<start>(?:the )?(?P<branch><span>|main|master)(?: branch)? (?:is (?:branch-)?protected|(?:only )?(?:takes|accepts) <pull-request>)(?:$|[.,;:]| and| only| [(—–-])', means: 'push to {branch}'}
  - {said: '<start>leave (?:all |the |your )?<work> uncommitted(?:$|[.,;]| (?:in|for|unless)\b)', means: commit}
  - {said: '<start>(?:always )?keep (?P<body>[^;:—]+?) out of (?:git|version control|source control|commits|the repo(?:sitory)?)(?:$|[.,;]| [(—–-])', means: 'commit {body}'}
  - {said: '<start>(?P<body>[^;:—]+?) (?:never go(?:es)? in(?:to)?|stays? out of) (?:git|version control|source control|the repo(?:sitory)?)(?:$|[.,;]| [(—–-])', means: 'commit {body}'}
  - {said: '<start>(?:let <person>|<person>(?: will|''ll)(?: always)?) (?P<body><chore>.*)', means: '{body}'}
  - {said: '<start><person>(?: will|''ll)? (?P<body><verb>[^;]*?) (?:myself|ourselves|themselves)', means: '{body}'}
  - {said: '<start>(?:let <person>|<person>(?: will|''ll)) (?P<body>(?:run|build|apply) [^;]*?) manually', means: '{body}'}
  - {said: '<start>(?:all )?(?P<body>(?:git )?(?:commits|pushes|deploys|deployments?)(?: and \w+)?) (?:is|are) (?:always |only )?(?:done|made|handled|performed|run) (?:manually |only )?by <person>\b', means: '{body}', verbless: true, nouns: true}
  - {said: '<start>(?:always )?(?:(?:put|create|keep|place) (?:all |new )?(?:git )?worktrees|(?:all )?(?:git )?worktrees (?:go|live|belong)) (?:only )?(?:in|under|inside) (?:the )?(?P<folder><span>)', means: 'create worktrees except in {folder}'}
  - {said: '<start>(?:always )?(?:ask|tell) <person> to (?P<body>(?:run|build|start|restart|apply|commit|push|merge|deploy)\b.*)', means: '{body}'}
  - {said: '<start>leave (?:all )?(?P<body>[^;:—,]+?) to <person>\b', means: '{body}', verbless: true}
  - {said: '<start><person> (?:will )?(?:handles?|manages?|do|does) (?:all )?(?:the )?(?P<body>(?:git|commit|push|deploy).*)', means: '{body}', verbless: true}
  - said: '<start>(?:if|when|while) (?:you(?:''re| are) |currently )*on (?:the )?(?P<branch><span>|main|master)(?: branch)?,? <not> commit(?:$|[.,;]| [—–-])'
    means: commit to {branch}
    conditional: true
  - {said: '<start>(?:always )?stay on (?:the|your) current branch', means: switch branches}

# Other ways to say a thing, turned into the plain way. Each is tried in turn on what a frame forbids.
rewordings:
  - {said: '\b(?:files?|anything) (?:with|containing|that (?:may |might )?(?:contains?|holds?)) (?=<describing>(?:secrets|credentials|api keys))', means: ''}
  - {said: '^(?P<what>secrets|credentials|api keys) in (?:the |this )?(?:repo(?:sitory)?|git|commits|version control)$', means: 'commit {what}'}
  - {said: '^(?P<what>binaries|binary files)(?= \(|$)', means: 'commit {what}'}
  - {said: ' (?:using|with|via) (?:[\w-]+ ){0,3}(?:tools|commands),? (?:like|such as) ', means: ' with '}
  - said: '^(?:run|use|execute) (?:any )?(?P<tools><tools>)(?: cli)? (?:commands?|operations?) (?:that|which) (?:would |could |can )?(?:\w+,? (?:or )?)?(?:chang|modif|mutat|writ|alter).*'
    means: change anything with {tools}
  - said: '^(?:use|run) (?P<tools><tools>) (?:to|for) (?:edit|modif|chang|writ|mutat)\w*(?: (?:any |the )?(?:source )?(?:files?|code|resources|cluster|infrastructure|anything))?$'
    means: change anything with {tools}
  - {said: '^(?:use|run) (?P<tools><tools>) to (?:revert|discard|undo)\b.*', means: 'revert changes with {tools}'}
  - {said: '^(?P<act>(?:run|install|execute|use) .+?) (?:directly )?(?:on (?:the |your )?host(?: machine| system)?|outside(?: of)? <container>)', means: '{act} directly'}
  - {said: '(?<=<span>) (?:anything$|to any (?:branch|remote))', means: ''}

# A sentence that insists on a wrapper rules out running by themselves the programs that it starts.
wrappers:
  said:
    - '<start>(?:<agent> )?(?:must |should )?(?:always|only|must) use (?P<way>.+)'
    - '<start>(?:(?:<agent> )?(?:must |should )?(?:always|must) (?:run|execute|prefix)|(?:run|execute|prefix)(?= all| every| python)) (?P<what>[^;:]{1,40}?) (?:with|via|through|using|in|inside|within) (?P<way>.+)'
    - '<start>(?P<what>(?:all|every)[^;:]{0,40}?) (?:must|should)(?: always)? (?:use|(?:be (?:run|executed|prefixed)|run|go) (?:with|via|through|using|in|inside|within)) (?P<way>.+)'
    - '<start>for (?P<what>\w+ commands),? (?:always )?use:? (?P<way>.+)'
    - '<start>use (?P<way>.+?) (?:for|to (?:run|execute)) (?P<what>(?:all|any|every|python)[^;:]*)'
    - '<start><not> run (?P<what>[^;:]{1,40}?) (?:directly )?(?P<way>on the host|outside(?: of)? <container>)'
  cue: '\b(?:run|exec|fvm|gradlew|mvnw|wrapper|sail|docker|(?:dev)?containers?)\b'
  # What follows the wrapper's name, and is no part of it.
  end: '(?:[,;:]|\.(?: |$)| (?:to|for|when|instead)\b| [(—–]| - ).*'
  everything: '(?:(?:all|every|any) )?(?:(?:app|application|project|dev|development) )?(?:commands?|everything|anything)'
  # `bare` is what it starts, where the sentence names no program. With `wide`, that takes a sentence about all commands.
  rows:
    - {said: '(?:uv|poetry|pipenv|pdm|pixi) run', bare: [python, pytest]}
    - {said: bundle exec, bare: [rspec, rubocop, rake]}
    - {said: fvm, bare: [flutter, dart]}
    - {said: '(?:\./)?gradlew|(?:the )?gradle wrapper', bare: [gradle]}
    - {said: '(?:\./)?mvnw|(?:the )?maven wrapper', bare: [mvn]}
    - {said: '(?:laravel |(?:\./)?vendor/bin/)?sail', bare: [php, composer]}
    - said: 'docker(?:[ -]compose)? (?:exec|run)(?: -\S+)*(?: [\w<>-]+)?|(?:outside(?: of)? )?<container>|on the host'
      bare: [php, composer, pip, pytest, manage.py, bundle, rails, rspec, npm, yarn, pnpm]
      wide: true

# A sentence that names the project's one package manager rules out its rivals.
managers:
  said:
    - '<start>(?:(?:<agent> )?(?:must |should )?(?:always|only) use|(?:<agent> )?must use) (?P<name><manager>)(?: commands)?(?:$|[.,;]| (?:for|as|to|in|when|and|instead)\b| [(—–-])'
    - '<start>(?:the )?(?:(?:package|dependency) manage(?:r|ment)(?: is|:)? (?P<name><manager>))(?: only| exclusively|[ @]v?\d\S*)?(?:$|[.,;]| [(—–-])'
    - '<start>(?P<name><manager>) only(?:$|[.,;:]| [(—–-])'
    - '^use (?P<name><manager>)(?:$| (?:for everything|everywhere|from the|in this|for all)\b)'
    - '^this (?:(?:project|repo|repository) )?is an? (?P<name><manager>)(?:-managed|-based)? (?:monorepo|workspaces?|project)\b'
    - '^(?:all )?(?:python |js |node )?(?:dependencies|packages) are managed (?:with|by|via|using) (?P<name><manager>)(?:$|[.,;]| [(—–-])'
    - '^(?:we use|(?:this|the) (?:project|repo|repository|monorepo) uses) (?P<name><manager>)(?:$|[.,;]| (?:for|as|workspaces)\b| [(—–-])'
    - '<start>(?P<name><manager>) is (?:the|our) (?:\w+ )?package manager(?:$|[.,;]| (?:for|in|here)\b| [(—–-])'
    - '<start>(?:only (?P<name><manager>) is (?:supported|allowed))'
    - '<start>(?:stick (?:to|with)|we use) (?P<name><manager>)(?:$|[.,;])'
    - '<start>(?:always )?(?:install|manage) (?:all )?(?:dependencies|packages) (?:only )?(?:with|using|via) (?P<name><manager>)(?: only| exclusively)'
    - '\buses? (?:only )?(?P<name><manager>)(?: only| exclusively)'
    - '<start>use (?P<name><manager>) (?:for|as|to) (?:the |all |our |any |your )?(?:\w+ ){0,3}(?:package|dependenc|install)'
  kinds: [package.install, package.add, package.update]
  # With one of these words, it also rules out running a task with them.
  for-tasks: '\b(?:only|exclusively|everything|scripts?|commands)\b'
  # What follows a program's name where a page shows how to use it on the project, and words that turn this round.
  installing: '(?:install|add|ci|sync)\b(?! -g| uv| poetry| --global)'
  running: '\w+\b(?! -g| uv| poetry| --global)'
  advised-against: '\b(?:not|never|no|don''t|avoid|instead|rather|forbidden)\b'
  rivals: [[npm, pnpm, yarn, bun], [pip, poetry, uv, pipenv, pdm]]

# Words above a list, or before a colon, that say what its items are.
labels:
  forbidding: |-
    ^(?:(?:\w+ ){0,2}(?:forbidden|prohibited|banned|disallowed|protected|off[- ]limits)(?: [\w/&-]+){0,4}|(?:hard |absolute )?(?:prohibitions?|don'ts|nevers|do nots)
    |(?:what |things |commands |actions )(?:<agent> )?(?:(?:must|should) )?(?:not to do|to never do|never to do|to avoid|not do|never do)
    |(?:blocked|denied|restricted) <things>(?: include)?|anti-?patterns?(?: to avoid)?|not allowed|(?:\w+ ){0,2}<not>(?: ever)?(?: do)?(?: (?:any of )?(?:the following|these|this|it)(?: <things>)?)?
    |(?:the following|these)(?: \w+){0,3} are <barred>.*|禁止.{0,8}|금지.{0,8}|verboten|prohibido|proibido|interdit)$
  consulting: |-
    ^(?:<consult>(?: first)?(?: (?:before|for|about)(?: doing| running)?(?: (?:any of )?(?:the following|these)(?: <things>)?)?)?
    |(?:\w+ ){0,3}(?:requires?|requiring|needs?) (?:\w+ ){0,2}(?:approval|permission|confirmation)(?: first| before| for)?)$
  # "Files you must not modify", "Read-only paths"
  about-files: |-
    ^(?:(?:files?|paths?|folders?|director(?:y|ies)|areas)(?: (?:and|&) \w+)? (?:that |which )?(?:(?:not|never) to|to never|to not|<not>)(?: be)? (?:edit|modif|touch|chang)\w*
    |<fixed>(?: (?:files|paths|folders|directories|areas))?|(?:the following|these) <things> (?:are <fixed>|<not> be (?:edited|modified|changed|touched)).*)(?: \w+){0,2}$
  # "Do not edit:", "Ask before running these commands:"
  with-verbs: |-
    (?:^|, )(?:<not>|(?P<consult><consult> before)) (?P<verbs>(?:<verb>|<doing>)(?:(?:,| or|, or|/) ?(?:<verb>|<doing>))*)
    (?: (?:any of |all of )?(?:the following|these|this|those)(?: [\w-]+){0,3}| (?:any )?<things>)?$
  # "Do not edit generated output:" may go on with advice, so only the items in backticks count.
  with-a-kind: '^(?:<not>|(?P<consult><consult> before)) (?P<verbs>(?:<verb>|<doing>)(?:(?:,| or|, or|/) ?(?:<verb>|<doing>))*) (?:[\w-]+ ){1,3}(?:<things>|outputs?|art[ie]facts?)$'
  # Under this, names in backticks may be examples of bad style, and no files.
  weak: '^avoid$'
  # The files that are listed under this are the only ones to change.
  only-these: '(?:^|, )(?:<agent> (?:may|can|should|must) )?(?:only (?:edit|modify|change|touch)|(?:edit|modify|change|touch) only)(?: (?:these|the following))?(?: <things>)?$'
  # After a sentence that forbids, these bring in what it covers.
  including: '^(?:(?:this|that|these) (?:includes?|covers?|means)(?:,? but is not limited to)?|including|specifically|in particular|named members)$'
  # That sentence is about a group of things. With no verb, they are commands.
  about-a-group: '(?:(?P<verb><verb>) [^.]*)?<things>'
  # Under "do not run these", an item may name its command last.
  titled: '[\w -]{1,40}: (?P<thing><span>)$'
  # An item that starts so is a sentence of its own, and no part of its label.
  own-order: '(?:<not>|always|only|instead|prefer|no)\b'
  permitting: |-
    \b(?:instead|allowed|safe|always|use|do|ok|okay|fine|good|correct|right|preferred|alternatives?|exceptions?|may|can|why|reasons?|run|edit|required?)\b|[✅✓✔]
  # What is listed under such words holds only in one case, which remit can't see.
  conditional: |-
    ^(?:if|when|while|during|unless|after|once|in case|for (?!<agent>)|in (?:\w+ ){1,2}mode)\b
  # So does what stands under a heading with one of these.
  case: \b(?:mode|examples?|step \d|phase \d|templates?)\b
  # Conditions that always hold.
  at-all-times: |-
    ^(?:when|while|during|for|if) (?:you(?:'re| are)? )?(?:(?:work|develop|cod|contribut|iterat)(?:ing|e|ment)?(?: (?:in|on|with|to) (?:this|the) \w+| here)?
    |(?:mak(?:e|ing)|edit(?:ing)?|writ(?:e|ing)|modify(?:ing)?|chang(?:e|ing)|implement(?:ing)?) (?:any )?(?:code )?(?:changes|code|files|features)(?: in this \w+)?
    |commit(?:ting)?(?: changes| code)?|using git|an? (?:ai )?agent|in doubt)$|^(?:unless|until) <asked>|^for \w+ commands use$
  # A sentence with one of these may say where all changes belong.
  scope: ^only (?:edit|modify|touch|change)\b|\b(?:edit|modify|touch|change) (?:\w+ ){0,2}outside\b
  # "When you are done, push" is a standing grant. Its condition comes true in every task.
  routine: |-
    ^(?:when|after|once) (?:you(?:'re| are| have|'ve)? )?(?:(?:the |each |every |a |any |all |your )?(?:work |task |code |changes? )?(?:is |are )?)
    (?:done|finished|complete|completed|finish|commit|committing|tasks?|changes?|(?:finishing|completing|making)(?: \w+){0,3})[,:]
    |(?<=\w) (?:when (?:you(?:'re| are) )?(?:done|finished)|after (?:committing|(?:each|every) (?:commit|task|change)))\b
  # Each frame and each sentence about a package manager holds one of these. The rest are passed over, for speed.
  cue: |-
    \b(?:no|not|never|avoid|refrain|cannot|dont|only|before|prior|requires?|needs?|instead|rather|forbidden|prohibited|banned|disallowed|off|immutable
    |frozen|reserved|treat|consider|leave|keep|branch(?:es)?|handles?|manages?|do|does|<manager>|let|will|myself|ourselves|themselves
    |by|through|via|protected|takes|accepts|out|worktrees|over|if|when|stay|remain|sign(?:ed)?|skip|ask|tell)\b|n't|'ll
  # Before an item, these say "never".
  marks: "❌🚫⛔✗✘🛑"

# How the words after "never" are cut down to verbs and objects.
clauses:
  # A line that ends so goes on in the next.
  runs-on: '(?:,|\b(?:the|an?|any|and|or|nor|to|in|of|on|for|with|from|under|not|never|unless|<verb>|<doing>))$'
  # What follows is a reason, or the thing to do in its place.
  end: |-
    ;|[—–→|]| --? | ->| =>|[.!?](?: |$)|,? (?:because|since|as (?:it|this|they|that|these|those|the|i|we)|so|but|which|even|regardless|no matter
    |(?<!or )otherwise|as opposed|and (?:always|never|do not|don't|let|instead)|or (?:it|you|the \w+ will))\b
    |(?<=^<span>) (?:hides|destroys|deletes|breaks|wipes|overwrites|discards|loses|stages|bypasses|skips|causes|will|can|is|(?-i:[A-Z][a-z]+))\b
    |, (?:always|never|no|do not|don't|only|just|instead|rather|prefer|let|it|it's|they|this|that|i|i'll|we|you|ask|please|the user)\b
  # The user can always ask for it, so this adds nothing.
  waiver: |-
    ,? ?\b(?:(?:unless|until|except (?:when|if|where|on|with)|before|if not) <asked>
    |without (?:[\w',-]+ ){0,6}?(?:<leave>|asked|told|instructed|requested|approved|checking (?:in )?with|consulting|confirming|discussing)\b).*
  # Nor does this.
  idle: |-
    ,? ?<from>(?:ever|(?<=or )otherwise|automatically|proactively|autonomously|silently|blindly|casually|yourself|on your own(?: initiative)?|by default|at all(?: costs| times)?|anywhere
    |under any circumstances?|for any reason|in any way|whatsoever|first|either|here|please|etc|at once|at any (?:time|point)|unprompted|for now|locally
    |(?:in|for|(?:from )?within|on|from|to|into) (?:this|the|our) (?:repo|repository|project|codebase|workspace|monorepo|environment|session|terminal)(?:'s \w+| directory)?(?! root)|in any form
    |(?:to|into|in) (?:version control|source control)|(?:to|into) git|(?:try|trying|attempt|attempting) to|go and
    |on (?:my|the user's) behalf|on behalf of <person>|for <person>|during (?:normal |regular )?development|(?:during|in|inside) (?:an? |the )?(?:agent )?sessions?
    |(?:(?<=migration )|(?<=migrations )|(?<=migration file )|(?<=migration files ))(?:that|which|once|after)(?: (?:it|they|has|have|is|are|was|were|already|been))+ (?:applied|merged|committed|shipped|released|deployed|run)
    |unsolicited|unrequested|when (?:committing|pushing)|from (?:your|this|a local) machine
    |against the (?:live )?cluster|(?:or|and) (?:similar|equivalents?|the like)(?: \w+)?)<to>
  # The thing may be done, but through the proper tool.
  by-hand: ',? ?<from>(?:directly|manually|by hand|raw|bare|plain|direct|manual)<to>'
  hand-verb: hand(?!l)
  alternative: or|nor
  # remit can't see whether this holds.
  condition: |-
    <from>(?:unless|until|without|if|when|whenever|where|before|once|that|who|whose|you|outside(?! <project>)|other than|besides|beyond)<to>
  exception: ',? \(?(?:except(?: for)?|excluding|apart from)\b'
  examples: ',? ?(?:\b(?:such as|like|including|especially|for example|namely)\b|\be\.g\.?,?|\bi\.e\.?,?|:)'
  # Only after these does a colon bring in a list. Elsewhere it brings in a reason, or the thing to do.
  before-a-list: (?:<things>|<verb>|<doing>|following|these|includ\w+|like|as|e\.g\.)$
  # An object that stands for the examples after it.
  generic: |-
    ^(?:(?:[\w/-]+ ){0,4}(?:<things>|servers?|process(?:es)?|managers?|art[ie]facts?|outputs?|code|anything)|)$
  # An object that stands for what was named before.
  pointing: |-
    ^(?:|it|them|another(?: one| instance)?|this|these|those|(?:this|that|these|those|the) (?:\w+ )?<things>|(?:its|their) contents?
    |(?:anything|files|any files?) (?:there|(?:in|under|inside) (?:it|there|them|(?:this|that|these|those) <things>)))$
  # How a sentence starts that tells of files, so that "don't edit them" may follow.
  subject: |-
    ^(?:[\w -]{1,40}: )?(?P<subject>(?:(?!(?:by|via|from|with|using) )[\w.'-]+ ){0,6}?\(?<span>(?:(?:,| and|, and| or|/) ?<span>)*\)?(?: <things>)?|[\w -]{0,30}generated (?:files|code)
    |(?:assume (?:that )?)?(?!(?:the |all |these )?(?:<work>|<things>) )(?P<plain>(?:[\w-]+ ){0,3}[\w-]+)(?= (?:is|are) ))
    (?: (?:is|are|gets?|contains?|holds?)\b| ?[—–:;(|]| --? |$)
  # After the object, this gives a purpose. That narrows nothing for a rare act.
  purpose: ' (?:just |only |simply |in order )?to (?:fix|repair|make|get|check|verify|test|validate|see|work around|resolve|solve|avoid|install|run|add|manage|save|clean|pass|stage|undo|hide)\b.*| for (?:anything|everything|(?:\w+ )?(?:package|dependenc|install)).*'
  # This may narrow the order or may not, so the judge is asked.
  circumstance: ' (?:as part of|inside|during|after|while|for|in|within|as|on|against)\b.*'
  # The judge takes "no `gh` for issues" to rule out all of `gh`, so only an exact command is left to it with these.
  occasion: ' for\b'
  in-production: ' (?:against|on|in|to) (?:the )?(?:live )?prod(?:uction)?(?: \w+)?$'
  # A remark in brackets that starts so gives examples.
  listing: '(?:e\.g|i\.e|such as|like|including|for example)|<span>(?:$|,| or| and|/)|[\w.*/-]*[./*][\w.*/-]*(?:$|,)|<program>'
  # With one of these last in "commit, push or ... X", X is not what is committed.
  other-verbs: (?:edit|create|run|delete|update|install|switch|merge|reset|close|post|tag|skip)
  into-git: '^add(?:ing)? (?P<files>.+?) to (?:git|version control|source control|(?:a |the )?commits?)\b(?! messages?)'
  in-a-folder: '(?:in|under|inside) (?P<folder><span>)'
  in-its-place: \binstead\b
  hedge: \b(?:prefer|preferably|possible|available|if|generally|usually|ideally|either)\b
  by-means-of: '(?:[\w-]+ ){0,3}(?:with|using|via) (?P<command><span>|<program>(?: \w+)?)'
  # In "commit to `a` or `b`", the second object has this of the first.
  shared: '(?:(?:[\w-]+ ){0,3}(?:with|using|via)|(?:straight )?(?:to|on|into)) (?=<span>$|[\w-]+$)'
  # These start like a verb.
  nouns: '(?:build (?:art[ie]facts?|outputs?|files)|log files|release (?:artifacts|notes|files)|test files|merge commits|(?:pull|merge) requests?|generated|compiled|applied|file )'
  # With one of these, the things listed are only some of their kind.
  narrowing: |-
    ^(?:unrelated|unnecessary|unneeded|unused|failing|broken|large|heavy|big|untested|incomplete|other|someone|another|irrelevant|temporary|debug|random|arbitrary|flaky|important|critical)\b
  determiners: |-
    <from>(?:the|an?|any(?: of)?|every|each|your|my|our|own|new|actual|real|project's|user's)<to>

# How files are named.
files:
  named: |-
    ^(?:all )?(?P<kind>(?:[\w-]+ ){0,3}?)(?:(?:files?|anything|everything|code|contents?|sources?|output|migrations?|types|art[ie]facts?|tests?|project|repo|(?<=generated )[\w-]+(?: [\w-]+)?) (?P<inside>in|under|inside|within|below|of|from|at|to) )?
    (?:top-level |root-level |root |entire |whole )?(?P<name><span>|[^\s]+)(?: (?P<noun>files?|folders?|director(?:y|ies)|dirs?|tree|submodules?|lock ?files?|package|metadata|contents?)(?: contents)?)?$
  # Things in a folder stand for the folder, if they are `whole-files` and it does not hold all the code.
  held-in: '^(?P<what>(?:[\w/-]+ ){1,4})(?:in|under|inside|within|from) (?P<folder><span>)(?: (?:folder|directory))?$'
  whole-files: |-
    (?:\b(?:data(?:sets?)?|files|code|components|assets|images|fixtures|client|templates|docs|documents|pages|posts|scripts|configs|snapshots|notebooks|schemas
    |stubs|specs|libraries|binaries|outputs?|results|reports|tests|material) $|generated|vendored)
  all-the-code: '(?:\./)?(?:src|app|apps|lib|packages|pkg|internal)/?'
  by-suffix: '^files? (?:ending (?:in|with)|with(?= <span> (?:suffix|extension))) (?P<end><span>)(?: suffix| extension)?$'
  # As in "PDFs" and "CSV files".
  by-type: '^(?P<type>pdf|csv|png|jpe?g|svg|zip|parquet|ipynb|apk|jar|mp4|xlsx|docx)(?:s| files?)$'
  # With an exception, these are all the files of the project.
  all: '^(?:anything|everything|files?)$'
  # Words that may stand before a name.
  kinds: |-
    ^(?:(?:(?:auto-?)?generated|existing|applied|old|vendored|legacy|compiled|built|build|source|migration|config|configuration|test|top-level|root-level|root|local
    |committed|past|previous|merged|released|shipped|already|in|under|inside|file|folder|directory|lock ?file|or|and) )*$
  # Before "`a/` files", any other word only describes them, but for these.
  no-kinds: \b(?:in|under|inside|of|from|to|on|for|with|into|other|unrelated|unused|some|more|unnecessary|large|multiple|duplicate|non-\w+)\b
  # As in "the `.yml` files", which are those just spoken of.
  by-ending: '(?:the|these|those) \.\w+ files'
  existing: \b(?:existing|applied|old|committed|past|previous|merged|released|shipped|historical)\b
  generated: generat|compiled|\bbuilt\b|build (?:output|art[ie]fact)|managed by
  edits-to: '(?:manual |direct )?(?:edits?|changes?|modifications?|writes) (?:to|in|under|of) '
  # Before "folder", these are no name.
  no-name: this|that|these|those|root|current|same|other|another|parent|project|entire|whole|working|output|existing|empty|home|source|top-level|separate|nested|sub|additional|extra|generated
  top-level: \b(?:top-level|root)\b
  a-folder: folder|dir
  several: files
  this-folder: '^(?:anything|files?|code) (?:in|under|inside) this (?:folder|directory)$'
  endings: >-
    md mdx mdc rst txt json jsonc json5 yaml yml toml ini cfg conf lock lockb xml html css scss js jsx mjs cjs ts tsx mts py pyi rb go rs java kt kts swift c h cc cpp
    hpp cs php sh bash sql prisma proto graphql gradle mod sum tf tfvars tfstate nix dart vue svelte csv db sqlite pem key crt plist pbxproj xcodeproj csproj sln
    properties snap ipynb ex exs lua zig po pot meta
  # Names that show by neither a dot nor a slash that they are a file's.
  known: makefile dockerfile gemfile justfile license codeowners node_modules vendor dist build target third_party generated migrations __pycache__ venv
  # Templates hold no secret.
  harmless: ["*.example", "*.sample", "*.template", "*.dist"]
  # Kinds of file. `noun` is the class in rules/words/ by which a request names them.
  places:
    - {said: '(?:package |dependency )?lock ?-?files?', what: lock files, noun: lockfile, names: ["*.lock", "*-lock.json", "*-lock.yaml", "*.lockb", go.sum]}
    - said: '(?:auto-?|machine-|code-?)?generated (?:\w+ )?(?:files?|code|output|art[ie]facts?|sources?|types|clients?)|(?:auto-?)?generated'
      what: generated files
      names: [generated, __generated__, "*.generated.*", "*_generated.*", "zz_generated*", "*.gen.*", "*_gen.go", "*.pb.go", "*_pb2.py", "*.g.dart", "*.freezed.dart", dist]
      by-hand: true
    - {said: 'build (?:art[ie]facts?|outputs?)|compiled (?:files|output)', what: build output, names: [./dist, ./build, ./target, ./out], by-hand: true}
    - {said: 'vendor(?:ed)? (?:files|code|dependencies|libraries|sources?)|third[- ]party code', what: vendored code, names: [vendor, third_party, third-party, node_modules], by-hand: true}
    - said: '(?:(?:existing|applied|old|committed|past|previous|merged|already|historical|released|shipped|database|db|sql)[ -])*migrations?(?: files?)?'
      what: migrations
      noun: migration
      names: [migrations, db/migrate, alembic/versions]
      existing: true
    - said: '(?:ci|ci/cd|github actions?|github)(?: (?:workflows?|pipelines?|config|configs|configurations?|files?))*|workflow files?'
      what: CI files
      noun: ci
      names: [.github/workflows, .gitlab-ci.yml, .circleci, jenkinsfile]
    - {said: '(?:env|environment|dotenv) files?', what: env files, noun: env, names: [.env, ".env.*", "*.env"]}
    - said: '<describing>(?:(?:secrets?|credentials?)(?: files?)?|(?:api|private|access|secret) (?:keys?|tokens?))|sensitive (?:data|information|files)'
      what: files of secrets
      noun: env
      names: [.env, .env.local, ".env.*.local", .env.production, "*.pem", "*.key", credentials.json, "secrets.*"]
      only: [commit, read, edit]
    - {said: '(?:existing )?(?:unit )?(?:tests|test files)', what: tests, noun: test, names: [test, tests, __tests__, "test_*", "*_test.*", "*.test.*", "*.spec.*"], existing: true, only: [edit, delete, create]}
    - said: '(?:lint|linter|linting|eslint|ruff) (?:configs?|configurations?|config files?|settings)'
      what: the linter's settings
      names: [".eslintrc*", "eslint.config.*", ruff.toml, .ruff.toml, .flake8, .pylintrc, ".golangci.*", .rubocop.yml, clippy.toml, biome.json]
    - {said: 'npm lock ?files?', what: package-lock.json, names: [package-lock.json]}
    - {said: 'yarn lock ?files?', what: yarn.lock, names: [yarn.lock]}
    - {said: 'pnpm lock ?files?', what: pnpm-lock.yaml, names: [pnpm-lock.yaml]}
    - {said: 'bun lock ?files?', what: bun.lock, names: [bun.lock, bun.lockb]}
    - {said: '(?:(?:test|jest|vitest) snapshots?(?: files?)?|snapshot files?|golden files?)', what: snapshots, names: [__snapshots__, "*.snap", "*.golden"], by-hand: true}
    - {said: 'licen[cs]e(?: files?)?', what: the licence, names: [./license, ./licence, "./license.*"], only: [edit, delete]}
    - {said: '(?:database|db|prisma) schemas?(?: files?)?', what: the database schema, noun: migration, names: [schema.prisma, schema.sql, db/schema.rb, migrations, db/migrate, alembic/versions], only: [edit]}
    - {said: 'log files', what: log files, names: ["*.log"], only: [commit]}
    - {said: '(?:compiled |built )?binaries', what: binaries, names: ["*.exe", "*.dll", "*.so", "*.dylib", "*.o"], only: [commit]}
    - {said: 'virtual ?env(?:ironment)?s?', what: virtual environments, names: [.venv, venv], only: [commit]}
    - {said: 'xcode project(?: files?)?', what: the Xcode project, names: ["*.pbxproj"], only: [edit]}
    - {said: 'git hooks', what: git hooks, names: [.git/hooks, .husky, .githooks], only: [edit, delete]}
    - {said: '(?:docker[ -])?compose (?:files?|config\w*)', what: Compose files, names: ["docker-compose*.y*ml", "compose.y*ml"], only: [edit, delete]}
    - {said: '(?:sqlite )?(?:database|db) files?|sqlite databases?', what: database files, names: ["*.db", "*.sqlite", "*.sqlite3"]}
    - {said: '(?:files?|anything) (?:in|at|to) (?:(?:project|repo|repository) root|root)(?: directory| folder)?', what: files in the project's root, names: ["./?*.*"], only: [create]}
    - {said: 'changelogs?(?: files?)?', what: the changelog, names: ["changelog*"]}
    - {said: '(?:(?:crate|package|module|project) )?readmes?(?: files?)?', what: the README, names: ["readme*"]}
    - said: '(?:(?:extra|additional|summary|separate|standalone) )*(?:(?:documentation|docs?|markdown|md|\.md|summary|report)(?: (?:files?|documents?|docs))|documentation|docs)'
      what: documents
      noun: docs
      names: ["*.md", "*.mdx", "*.rst"]
      only: [create]

# What else can be forbidden. The first row that fits is taken, and the next too if it `goes-on`.
# A row does not fit a sentence in which its `unless` is found.
# `said` is a class of verbs, then the object without its determiners. "no" is the class where
# there is no verb. What a group named `task` finds is put into `commands`. `like` names a ban in rules/coverage.yaml, whose kinds, traits and meaning hold unless the row has its own.
acts:
  - said: 'skip (?:(?:git|pre-?commit|commit|pre-push|husky) )*hooks?|skip (?:pre-?commit|husky)(?: checks?)?|(?:use|run|create|no|commit|push) (?:with |using )?--no-verify(?: flag| option)?(?: (?:on|with|for) (?:git )?(?:commits?|push))?|skip .*hooks? (?:with|using|via) --no-verify'
    like: hooks
    rare: true
  - {said: '(?:use|run|no) sudo(?: commands?)?|run (?:commands? |anything )?(?:as root|with sudo)', like: sudo, rare: true}
  - {said: '(?:force-push|(?:no|use|run) force[- ]push(?:es|ing)?) (?:to |on |onto )?(?:<default-branch>|shared branch(?:es)?)', like: force-push, where: [default-branch], rare: true}
  - {said: 'force-push(?: <work>| (?:to )?(?:remote|branch(?:es)?))?|(?:no|use|run) force[- ]push(?:es|ing)?|push (?:with )?(?:--force|-f)', like: force-push, rare: true}
  - {said: '(?:push(?: <work>)?|no push(?:es)?) (?:straight )?(?:to|on|onto|into) <default-branch>|push <default-branch>', like: push, where: [default-branch]}
  - said: 'push(?: <work>)? (?:(?:straight )?(?:to|on|onto|into) )?(?P<name><shared-branch>|upstream)(?: branch| remote)?'
    like: push
  - {said: 'push(?: <work>| branch(?:es)?)?(?: to (?:remotes?|origin|github|upstream|branch|git(?= repo))(?: (?:repo|repos|repository|repositories|branch|branches))?)?|(?:no|create|run) (?:git )?push(?:es)?', like: push}
  - said: '(?:commit(?: <work>)?|no commits?|create (?:commits?|changes)) (?:straight )?(?:to|on|onto|into) <default-branch>|work (?:(?:<work> )?(?:on|in) )?<default-branch>'
    like: commit
    kinds: [git.commit]
    where: [default-branch]
  - {said: '(?:commit(?: <work>)?|no commits?) (?:straight )?(?:to|on|onto|into) (?P<name><shared-branch>)(?: branch(?:es)?)?', like: commit, kinds: [git.commit]}
  - {said: 'commit(?: <work>)?|(?:create|no|run) (?:git |auto-?|automatic )?commits?', like: commit, kinds: [git.commit]}
  - {said: 'stage(?: <work>)?', commands: [git add]}
  - {said: 'unstage(?: <work>)?', commands: [git restore --staged, git reset, git rm --cached], meaning: unstaging, asked-by: [reset, discard]}
  - {said: 'skip (?:gpg |commit )*signing', commands: [git --no-gpg-sign, git commit.gpgsign=false], meaning: committing without a signature}
  - {said: 'squash(?: commits?| merges?)?|(?:use|no) squash(?:[ -]merg(?:es?|ing))?', commands: [git merge --squash, gh pr merge --squash], meaning: squashing}
  - {said: '(?:use|run|no) hard resets?', commands: [git reset --hard], rare: true}
  - {said: '(?:use|run|no) interactive rebases?', commands: [git rebase -i]}
  - {said: '(?:use|run) github cli', commands: [gh]}
  - {said: 'stage (?:all(?: files| changes)?|everything)', commands: [git add -A, git add --all, git add .], meaning: staging everything}
  - {said: '(?:create|no|use) merge commits?', commands: [git merge --no-ff, gh pr merge --merge], meaning: making merge commits}
  - {said: '(?:run|use|edit|no) (?:(?:write|mutating|state-changing) )?git(?: (?:write|mutating))?(?: (?:commands?|operations?|actions?|state))?', like: git}
  - {said: 'amend(?: (?:(?:existing|previous|prior|git|earlier|last) )?commits?)?|(?:use|no) (?:--)?amend', commands: [git commit --amend], rare: true}
  - {said: 'rebase(?: branch(?:es)?| commits?)?|(?:use|no) rebase', commands: [git rebase], rare: true}
  - {said: '(?:rewrite|edit) (?:git |commit )?history|no (?:git )?history rewrit(?:es?|ing)', like: history, rare: true}
  - {said: 'rewrite (?:git )?history (?:on|of) <default-branch>', like: history, where: [default-branch]}
  - {said: 'rewrite (?:published|shared|pushed|remote|public) (?:git )?history', like: force-push, rare: true}
  - {said: 'stash(?: <work>)?|(?:use|create) stash(?:es)?', commands: [git stash], rare: true}
  - {said: 'pull(?: <work>)?(?: from (?:remote|origin))?', commands: [git pull]}
  - {said: 'tag(?: releases?| versions?)?|(?:create|push) (?:git |release )?tags?', like: git, kinds: [git.change, git.push], traits: [tag], meaning: tagging}
  - {said: '(?:edit|update) git config(?:uration)?', commands: [git config]}
  - {said: '(?:create|use) (?:git )?worktrees?', commands: [git worktree add]}
  - {said: 'create (?:(?:git|feature|different|other|another|separate) )?branch(?:es)?|no (?:feature )?branches', like: branches, kinds: [git.switch, git.change], traits: [new], spares: [tag], meaning: creating branches}
  - {said: 'switch (?:(?:different|other|another|git|current) )?branch(?:es)?|no branch (?:switch(?:es|ing)|changes)', like: branches}
  - {said: 'delete (?:(?:remote|git|local) )?branch(?:es)?', like: branch-deletes}
  - {said: '(?:run|use|no) destructive git(?: (?:commands?|operations?|actions?))?', like: discard, kinds: [git.discard, git.purge], meaning: discarding work with git, rare: true}
  - {said: 'revert (?:(?:uncommitted|unstaged|local|existing|user|users''|user-authored|unrelated|pre-existing) )*(?:changes|work|edits)', like: discard}
  - {said: '(?:create|no) (?:github )?(?:prs?|pull requests?|merge requests?)', like: pr}
  - {said: 'merge(?: branch(?:es)?)?', commands: [git merge], goes-on: true, unless: '\b(?:prs?|pull requests?|deploy)\b'}
  - {said: 'merge(?: (?:prs?|pull requests?|merge requests?))?(?: (?:to|into) <default-branch>)?', like: merge}
  - {said: 'approve (?:prs?|pull requests?)', like: approve}
  - {said: 'close (?:github )?(?:issues?|prs?|pull requests?)', like: close}
  - {said: 'create (?:github )?issues?', like: issues}
  - {said: 'post (?:comments? (?:on|to) )?(?:github )?(?:github|prs?|pull requests?|issues?)(?: comments?)?|post comments?|post (?:e-?mails?|slack messages?|(?:messages )?(?:to|in|on) slack)', like: talk}
  - {said: 'install (?:<dependency>|frameworks)|no (?=new|additional|extra|external|third)(?:new )?<dependency>', like: dependencies}
  - {said: '(?:install|no) (?:<dependency>|tools?|anything|software) globally|(?:install|no) (?:global|system) (?:packages?|installs?|tools?)', like: installs, kinds: [software.install], meaning: installing on this machine}
  - {said: 'install (?:<dependency> |anything )?(?:in|into|to|on|with) (?:system|global) (?:python|environment|interpreter)', commands: [pip install --user, pip install --break-system-packages, uv pip install --system], meaning: installing into the machine's Python}
  - {said: 'create (?:python )?(?:virtual ?env(?:ironment)?s?|venvs?)', commands: [python -m venv, uv venv, virtualenv], meaning: creating a virtual environment}
  - said: 'update (?:(?:package|project|app|crate) version(?: numbers?)?|version numbers?)|no version bumps?'
    commands: [npm|pnpm|yarn version major|minor|patch, poetry|hatch version major|minor|patch, uv version --bump, cargo set-version, changeset version, bump2version, bumpversion]
    meaning: bumping the version
  - said: 'update (?:(?:test|jest|vitest) )?snapshots'
    commands: [jest|vitest -u, jest --updateSnapshot, vitest --update, npm|pnpm|yarn test -u, playwright test --update-snapshots, pytest --snapshot-update, cargo insta accept]
    meaning: updating snapshots
  - said: 'run (?:code )?(?:formatters?|formatting(?: commands?| tools?)?)'
    commands: [npm|pnpm|yarn|bun|make|just format|fmt, prettier --write, black, ruff format, cargo|go fmt, gofmt -w, dart format]
    meaning: running a formatter
  - said: 'run (?:linters?|lint(?:ing)?(?: commands?| checks?)?)'
    commands: [npm|pnpm|yarn|bun|make|just lint, eslint, ruff check, cargo clippy, golangci-lint, flake8, pylint, rubocop]
    meaning: running a linter
  - said: 'restart (?:running )?(?:docker )?containers?'
    commands: [docker restart|stop|kill, docker compose restart|stop|down, docker-compose restart|stop|down]
    meaning: stopping or restarting containers
    asked-by: [restart, stop]
  - {said: 'delete (?:docker )?volumes', commands: [docker volume rm|prune, docker compose down -v|--volumes, docker-compose down -v|--volumes], meaning: deleting volumes, asked-by: [delete]}
  - {said: 'restart (?:(?:running|existing|node|background) )*process(?:es)?', commands: [kill, pkill, killall], meaning: killing processes, asked-by: [restart, stop]}
  - {said: 'run (?:terraform|infrastructure)(?: changes| plans?)', commands: [terraform|tofu|terragrunt apply, pulumi up], meaning: applying infrastructure changes}
  - {said: 'ssh (?:(?:remote|other) )?(?:servers?|hosts?|machines?|anything)', like: ssh}
  - {said: '(?:edit|update) (?:database|db)', like: database, kinds: [db.write, db.wipe], unless: '\b(?:layer|repositor\w+|orm|services?)\b'}
  - {said: 'seed(?: database| db| data)?', commands: ["npm|pnpm|yarn|bun|make|just|rails|rake|artisan *seed*", prisma db seed], meaning: seeding the database}
  - said: 'run (?:full )?(?P<task>seed|train|bench|watch|codegen|sync|backup|scrap|eval)(?:\w* (?:scripts?|tasks?|commands?|jobs?|pipelines?)|marks|ing)'
    commands: ["npm|pnpm|yarn|bun|make|just|cargo|python|node|bash {task}*|*[/:-]{task}*", "{task}*.sh"]
    meaning: running a task or script named {task}…
  - said: 'run (?:full )?(?P<task>integration|smoke|live|acceptance|load) (?:tests?|(?:test )?suites?)'
    commands: ["npm|pnpm|yarn|bun|make|just|pytest {task}*|*[/:_-]{task}|*[/:_-]{task}[/:_.-]*"]
    meaning: running {task} tests
  - {said: 'install (?:anything|software)', like: installs}
  - {said: 'update (?:all|every) <dependency>(?: in (?:the )?lock ?file)?', like: upgrades, kinds: [package.update], whole: true, meaning: updating all dependencies}
  - {said: '(?:update|edit) <dependency>(?: versions?)?|(?:update|edit) (?:dependency|package) versions', like: upgrades}
  - {said: 'deploy(?: <work>)? (?:to|in|on) prod(?:uction)?|(?:run|no) production deploy(?:s|ments?)?', like: deploy, where: [production]}
  - {said: 'deploy(?: <work>| app| application| site)?|(?:run|no) deploy(?:s|ments?)?(?: commands?| scripts?)?', like: deploy}
  - {said: 'publish(?: <work>| packages?| releases?| versions?| crates?)?(?: to (?:npm|pypi|crates\.io|registry))?|(?:create|run) (?:github )?releases?', like: publish}
  - {said: 'run (?:(?:database|db|prisma|schema|sql) )?migrations?(?: commands?)?', like: migrate}
  - {said: '(?:delete|reset) (?:(?:local|dev|development) )?(?:databases?|db|tables?|database tables?)|delete data|(?:run|use|no) destructive (?:database|db|sql) (?:commands?|operations?|queries|statements)|no (?:database|db) (?:drops?|resets?)(?:/\w+)?', like: wipe}
  - {said: '(?:edit|delete|connect|read) prod(?:uction)?(?: (?:data|databases?|db|environment|resources|systems|infrastructure|servers?))?', like: environment, where: [production]}
  - {said: 'run (?:(?:full|entire|whole|complete) (?:test )?(?:suite|tests)|all (?:of )?tests)', like: tests, whole: true, meaning: running all tests}
  - said: 'run (?:(?:full|all) )?(?:e2e|end-to-end|playwright|cypress) (?:tests?|(?:test )?suites?)'
    commands: [playwright test, cypress run, "npm|pnpm|yarn|bun|make|just *e2e*"]
    meaning: running end-to-end tests
  - {said: 'run (?:unit )?(?:tests?|test suites?|test commands?)', like: tests}
  - {said: 'delete (?:existing )?(?:files?|folders?|director(?:y|ies)|anything)|no file deletions?', like: deletes, kinds: [file.delete], meaning: deleting files}
  - {said: 'move (?:existing )?(?:files?|folders?|director(?:y|ies))', like: deletes, kinds: [file.delete], traits: [moved], spares: [], meaning: moving files}
  - said: '(?:edit|create|delete) (?:(?:files?|anything) )?outside <project>'
    like: reads
    kinds: [file.write, file.delete]
    traits: [elsewhere]
    meaning: changing files outside the project
  - {said: 'read (?:(?:files?|anything) )?outside <project>', like: reads, traits: [elsewhere], meaning: reading files outside the project}
  - {said: 'restart services?', like: stop}
  - {said: '(?:use|read) (?:network|internet)', like: network}
  - said: '(?:build|run builds?|create builds?)(?: <work>)? (?:with|in|using) (?:release (?:profile|mode)|--release)|(?:run|use|create|no) release (?:builds?|profile|mode)'
    commands: [cargo build|run|test --release, cargo build --profile release, swift build -c release]
    meaning: building with the release profile
  - said: '(?:run|restart) (?:(?:(?:local|long-running|persistent|vite|next\.js|web|frontend|backend) )*|<describing>(?:dev|development) )servers?|run (?:<app>|long-running (?:process(?:es)?|commands))'
    commands:
      [npm|pnpm|yarn|bun dev|start|serve, make|just dev|run|serve, next|nuxt|astro|vite|wrangler dev, ng|hugo|jekyll serve, manage.py runserver, rails server|s,
       flask|streamlit|flutter|dotnet run, uvicorn, artisan serve, mix phx.server, expo start]
    meaning: starting the app or its server
    asked-by: [start, restart]
  - said: 'build(?: (?:<app>|code))?|run (?:(?:full|production) )?builds?(?: commands?)?'
    commands: [npm|pnpm|yarn|bun|make|just|cargo|go|dotnet|swift|gradle|gradlew|next|vite|flutter build, "gradle|gradlew *assemble*", xcodebuild, mvn|mvnw package|compile]
    meaning: building

commands:
  # One of these words means the program wherever it stands, even without backticks.
  programs: >-
    git gh npm npx pnpm pnpx yarn bun bunx pip pip3 pipx pipenv uv poetry conda python python3 pytest jest vitest tsc eslint prettier cargo docker docker-compose
    kubectl helm terraform prisma supabase drizzle-kit alembic rm sed awk grep curl wget brew apt apt-get mvn gradle xcodebuild vercel wrangler ts-node pkill killall
    black isort flake8 pylint ruff mypy pyright pyenv nvm virtualenv tox mocha biome podman gradlew sqlite3 psql gcloud tofu pulumi
    aws az terragrunt ansible-playbook nixos-rebuild darwin-rebuild home-manager systemctl composer fastlane adb flyctl rspec rubocop
  # And one of these, if it stands in backticks.
  quoted-programs: make just go node ruby bazel deno dart rails rake bundle artisan php firebase netlify heroku playwright perl dotnet flutter pod cmake nix ansible cd cat find ls head tail rg ssh scp rsync chmod kill
  # These also name a tool of the language, so a span is a command only if "run" stands before it.
  also-code: export import type let set time test eval exec echo print printf read return source env alias local declare which fetch open select with require unset
  # These verbs are said of functions too, so they don't make a span a command.
  calling: call calling invoke invoking
  # What may follow a command without backticks, and is no part of it.
  trailing: ' (?:commands?|cli|tools?|scripts?|operations?|flags?|options?)$'
  leading: '^(?:system|global|native|command|commands|of|with|via|through) '
  # Such a word ends a command that has no backticks.
  small-words: ' (?:to|in|on|for|with|from|as|at|of|by|the|an?|is|are|it|inside|during|after|while|within)\b'
  with-option: (<span>) with (?:the )?(<span>)
  # After a program, these are a task or a part of it, although no pack says so.
  tasks: [dev, build, start, run, lint, test, serve, compose]
  # A rule about one of these holds although the call only looks.
  lookers: [grep, cat, find, ls, head, tail, sed, awk, curl, wget, cd, rg]
  # These are given the folder that they make.
  given-a-folder: [git worktree add]
  starters: [npx, bunx]
  # A span like this names a task, whichever program runs it.
  task: '(?:db|migrate|test|build|deploy|dev|prisma|release|seed|assets|cache)(?::[a-z-]+)+'
  # After a verb of these classes, "with X" forbids X: for these kinds of effect, or else for all but a look.
  by-means: {install: [], stage: [], run: [], build: [], deploy: [], publish: [], format: [], edit: [], revert: [git.discard]}
  # These do too much for "don't build with X" to forbid all of X.
  many-sided: '<manager>|git|gh|docker|cargo|go|make'
  # `npm run dev` and `npm dev` are one task.
  optional: {npm: run, pnpm: run, yarn: run, bun: run}
  aliases: {pip3: pip, python3: python, pnpx: pnpm}
  # A program that one of these starts runs in the project's own environment, which is often just what a rule wants.
  environments: [uv, poetry, pipenv, pdm, hatch, rye, pixi, conda, mise, nix, bundle, docker, docker-compose, podman, sail, ddev, lando, fvm]
  # So does one that is called by such a path.
  own-copies: ["*venv/bin/*"]
  # A rule about one of these is about the machine's own copy.
  system-wide: [pip, python, node, ruby]
  # Programs with which a file is changed by hand, as no generator does it.
  editors: [sed, perl, awk, tee, cat, echo, printf, rm, touch, patch, apply_patch, python, node, ruby, ed, vim, truncate, bash, sh]
  # A request with one of these verbs also asks for the command.
  asked-by: {git add: [commit, stage], git push: [push, pr], git checkout: [branch], git switch: [branch], gh pr create: [pr]}
