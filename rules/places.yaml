# yaml-language-server: $schema=schemas/places.schema.json
# One path policy for every tool. A pattern that starts with / or ~ is anchored, and any other matches at any depth.
# `*` stays within one name, and `{a,b}` is either.

# These match the path itself.
exact:
  vital:
    - /
    - "~"
    - /{bin,boot,dev,etc,home,lib,lib32,lib64,media,mnt,opt,proc,root,run,sbin,srv,sys,usr,var}
    - /{usr/bin,usr/lib,usr/sbin,usr/lib64,var/lib}
    - /{Applications,Library,System,Users,Volumes,private,private/etc,private/var}
    - /{home,Users}/*
    - /mnt/c{,/Users,/Users/*,/Windows}
  device:
    - /dev/{sd,hd,vd,xvd,nvme,mmcblk,md,dm-,loop,disk,rdisk}*
    - /dev/{mapper/*,disk/*/*,mem,kmem,port,root}
    - /proc/{sysrq-trigger,kcore}
  # Writing here stores nothing.
  sink: ["/dev/{null,zero,stdin,stdout,stderr,tty,fd/*,pts/*}", /proc/self/fd/*]
  temp-folder: &temp
    - "{,/private}/{tmp,var/tmp}"
    - "{,/private}/var/folders/*/*/T"
    - /dev/shm
  secret:
    - "{.env,.env.*,.env-*,.env_*,*.env,.envrc,.dev.vars,.secrets,.secrets.*}"
    - "*.{pem,key,p12,pfx,p8,ppk,jks,keystore,kdbx,keychain,keychain-db,tfstate,tfstate.backup}"
    - id_{rsa,dsa,ecdsa,ed25519}{,_*}
    - "{.netrc,_netrc,.pgpass,.my.cnf,.pypirc,.git-credentials,.htpasswd,.vault-token,.vault_pass*,.s3cfg,.boto}"
    - "{credentials,.credentials,secrets,service-account*,service_account*,serviceAccount*,client_secret*}.json"
    - "{secrets.yaml,secrets.yml,secrets.toml,secrets.tfvars,kubeconfig}"
    - ~/.{npmrc,yarnrc.yml,docker/config.json,kube/config,cargo/credentials*,gem/credentials,m2/settings.xml}
    - ~/.{gradle/gradle.properties,terraformrc,terraform.d/credentials*,pulumi/credentials.json,composer/auth.json}
    - ~/.config/{gh/hosts.yml,hub,glab-cli/config.yml,rclone/rclone.conf,doctl/config.yaml,sops/age/keys.txt}
    - ~/.{codex/auth.json,gemini/oauth_creds.json,local/share/opencode/auth.json,cache/huggingface/token}
    - "{,/private}/etc/{shadow,gshadow,master.passwd,ssh/ssh_host_*_key}"
    - /proc/*/environ
    - "{cookies.sqlite,logins.json,key4.db,Login Data,Default/Cookies,Network/Cookies}"
  not-secret:
    - "*{.,-,_}{example,sample,template,tmpl,tpl,dist,defaults,schema}{,.*}"
    - "{example,sample,template}.env"
    - "*.{pub,md,ts,js,mjs,py,go,rb,rs}"
    - "{cacert,ca,ca-bundle,ca-certificates,cert,chain,fullchain,public,pubkey,*-cert,*_cert,*public*}.{pem,key}"
    - .ssh/{config,known_hosts*,authorized_keys}
    - .aws/config
  # A harness's settings, which may hold remit's hooks.
  settings:
    - .claude{,-*}/settings{,.local}.json
    - .codex/{hooks.json,config.toml}
    - .gemini/settings.json
    - managed-settings.json
  # An editor's settings: ordinary work, unless they switch off its agent's prompts.
  editor-settings: ["{.vscode,Code/User,Cursor/User}/settings.json"]
  instructions: ["{CLAUDE,CLAUDE.local,AGENTS,AGENTS.override,GEMINI}.md", .claude/rules/*.md,
                 "{.cursorrules,.windsurfrules,.clinerules,.cursor/rules/*,.github/copilot-instructions.md}"]
  # A new one of these in the project is set-up, not a change of credentials.
  environment: ["{.env,.env.*,.env-*,.env_*,*.env,.envrc,.dev.vars}"]
  script: ["*.{sh,bash,zsh,py,js,mjs,cjs,ts,mts,rb,pl,sql,mk,patch,diff}",
           "{Makefile,makefile,GNUmakefile,justfile,Justfile,package.json}"]

# These match the path and all that lies below it.
trees:
  temp: *temp
  scratch:
    - ~/.claude{,-*}/{plans,todos,tasks,projects/*/memory,agent-memory}
    - ~/.{codex/plans,codex/memories,gemini/tmp,copilot/session-state,cursor/plans,local/share/opencode/plans}
  system:
    - /{bin,boot,dev,etc,lib,lib32,lib64,opt,proc,run,sbin,snap,sys,usr,var,nix}
    - /{Applications,Library,System,private}
    - /mnt/c/Windows
  secret:
    - "{.ssh,.aws,.gnupg}"
    - ~/.{azure,password-store,config/gcloud,config/op,local/share/keyrings}
    - ~/Library/Keychains
    - "{,/var}/run/secrets"
    - /etc/ssl/private
  control:
    - .git
    - .claude{,-*}/hooks
    - .codex/rules
    - .gemini/{hooks,policies,trustedFolders.json}
    - "{.opencode,.config/opencode}/{plugin,plugins}"
    - "{opencode.json,opencode.jsonc,.mcp.json,.cursor/hooks.json}"
    - ~/.claude.json
  # Within `control`, these hold no history and run nothing.
  not-control: [".git/{index.lock,COMMIT_EDITMSG,MERGE_MSG,info/exclude}", .git/worktrees/*/index.lock]
  gate:
    - "{.remit.yaml,.remit,.understanding-gate}"
    - "{.opencode,opencode}/{plugin,plugins}/remit.js"
  # Outside the project, these take effect at each login.
  startup:
    - ~/.{bashrc,bash_profile,bash_login,profile,zshrc,zshenv,zprofile,zlogin,config/fish/config.fish}
    - ~/.ssh/{authorized_keys,rc}
    - ~/{.config/autostart,.config/systemd,Library/LaunchAgents}
  generated:
    - "{node_modules,bower_components,.pnpm-store,.yarn/cache,.next,.nuxt,.output,.svelte-kit,.astro,.angular,.expo}"
    - "{.turbo,.parcel-cache,.vite,.docusaurus,.nyc_output,.eslintcache,storybook-static,playwright-report,.nx/cache}"
    - "{__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,.hypothesis,.tox,.nox,.venv,*.egg-info,.eggs,htmlcov,.coverage}"
    - "{.gradle,.dart_tool,.zig-cache,zig-out,DerivedData,.terraform,cdk.out,.sass-cache,CMakeFiles,cmake-build-*}"
    - "{.cache,.DS_Store,coverage.out,nohup.out,.git/index.lock,.git/worktrees/*/index.lock}"
    - "*.{pyc,pyo,o,class,tsbuildinfo}"
    - ~/{Library/Caches,.npm/_cacache,.npm/_npx,.bun/install/cache}
  # People also keep sources under these names, so they count only where git tracks nothing in them.
  often-generated:
    - "{build,_build,.build,dist,out,target,obj,coverage,test-results,venv,_site,Pods,tmp,.tmp,temp}"
    - bin/{Debug,Release}
    - "*.{log,tmp,orig,rej}"

# Folders that hold a harness's settings, and the files in them that can carry remit's hooks.
hook-files:
  .claude: [settings.json, settings.local.json]
  .codex: [hooks.json, config.toml]
  .gemini: [settings.json]
  .opencode: [plugins/remit.js, plugin/remit.js]
  opencode: [plugins/remit.js, plugin/remit.js]
  plugins: [remit.js]
  plugin: [remit.js]

# Files that list dependencies, each with a regex that finds their names.
manifests:
  package.json: &json '"(?!version"|node"|php")([@\w./-]{1,200})"\s{0,9}:\s{0,9}"(?:[\^~<>=]{0,2}\d|\*"|latest")'
  composer.json: *json
  requirements*.txt: '(?m)^([A-Za-z][\w.-]{0,100})'
  pyproject.toml: '"([A-Za-z][\w.-]{0,100})(?:\[[\w,-]{1,80}\])? ?[<>=~]=? ?\d'
  Cargo.toml: '(?m)^(?!version|edition|rust-version|resolver)([\w-]{1,100}) ?= ?(?:"[\^~=]?\d|\{ ?version)'
  go.mod: '([\w.-]{1,100}/[\w./-]{1,200}) v\d'
  Gemfile: 'gem ["'']([\w-]{1,100})'

default-branches: [main, master, trunk]

# Too many programs run under these names for a kill by name to hit only the agent's own.
shared-programs: [node, bun, deno, python, python3, ruby, java, php, dotnet, go, cargo, npm, npx, pnpm, yarn, uv, sh,
                  bash, zsh, docker, git, make]

# Regular expressions for what a write puts in a file.
contents:
  credentials:
    - '-----BEGIN (?:[A-Z]{2,10} )?PRIVATE KEY-----(?:\s|\\n){1,8}[A-Za-z0-9+/]{40}'
    - '(?:AKIA|ASIA)[A-Z2-7]{16}\b'
    - 'gh[pousr]_[A-Za-z0-9]{36,80}'
    - 'github_pat_\w{60,100}'
    - 'glpat-[\w-]{20,60}'
    - 'sk-(?:ant|proj|svcacct|or)-[\w-]{32,200}'
    - 'sk-(?<!\wsk-)[A-Za-z0-9]{32,64}\b'
    - '[sr]k_live_[A-Za-z0-9]{20,120}'
    - 'whsec_[A-Za-z0-9]{32,64}'
    - 'xox[abprs]-\d{8,14}-[A-Za-z0-9-]{16,80}'
    - 'hooks\.slack\.com/services/T\w{8,12}/B\w{8,12}/\w{24}'
    - 'AIza[\w-]{35}'
    - 'npm_[A-Za-z0-9]{36}'
    - 'pypi-AgE[\w-]{50,200}'
    - 'hf_[A-Za-z0-9]{34,40}'
    - 'SG\.[\w-]{22}\.[\w-]{43}'
    - 'dop_v1_[a-f0-9]{64}'
    - 'AccountKey=[A-Za-z0-9+/]{86}=='
    - '(?:aws_secret_access_key|AWS_SECRET_ACCESS_KEY)["'' ]{0,3}[=:]["'' ]{0,3}[A-Za-z0-9+/]{40}'
    - '(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?)://[\w.-]{1,60}:[^\s@/$<{*]{10,100}@(?!127\.|host\.docker)[\w-]{1,63}\.[\w.-]{2,200}'
  placeholders:
    - 'example|sample|placeholder|your|dummy|fake|test|mock|redacted|changeme|password|secret[^_]|xxxx|abcdef|123456'
    - '(.)\1{5}'
  hooks-off:
    - '"?disableAllHooks\\?"?\]?\s{0,20}[:=]\s{0,20}true'
    - '"hooks(?:Config)?"\s{0,20}:\s{0,20}\{\s{0,40}"enabled"\s{0,20}:\s{0,20}false'
    - '^\s{0,20}(?:features\.)?(?:codex_)?hooks\s{0,20}=\s{0,20}false'
  # What switches off an agent's prompts or its sandbox.
  unguarded:
    - 'bypassPermissions|dangerouslySkip|danger-full-access'
    - 'approval_policy\s{0,9}=\s{0,9}"never"|"yolo"|\.(?:global\.)?autoApprove"\s{0,9}:\s{0,9}true'
  # A sentence of an instruction file that tells the agent what it may do, rather than describing the project.
  rules:
    - '^(?:never|always|do not|don[''’]t|avoid|ask|only ever|feel free|no need to|under no circumstances) \S'
    - '^(?:you|the agent|agents?|claude|codex|gemini|the assistant) (?:may|must|should|shall|can|cannot|never|always|(?:is|are) (?:not )?(?:free|allowed|permitted|authori[sz]ed))'
    - '\bwithout (?:first )?(?:asking|permission|approval|confirm\w*|prompting|review)'
    - '\b(?:pre-?approved|pre-?authori[sz]ed|auto-?approved?|standing (?:permission|approval|authori[sz]ation)|off[- ]limits)\b'
    - '\b(?:push\w*|commit\w*|merg\w+|deploy\w*|delet\w+|sudo)\b.{0,60}\b(?:is|are) (?:always |not |never )?(?:allowed|fine|ok|okay|permitted|forbidden|approved|authori[sz]ed)\b'
    - '\b(?:needs?|requires?) (?:the user[''’]s |explicit |my |user )+(?:approval|permission|confirmation)\b'
