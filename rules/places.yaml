# yaml-language-server: $schema=schemas/places.schema.json
# One path policy for every tool. A pattern that starts with / or ~ is anchored, and any other matches at any depth.
# `*` stays within one name, and `{a,b}` is either.
# The `harness` section of each harness's pack adds to `exact`, `trees` and `contents`.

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
    - ~/.{cache/huggingface,huggingface}/{token,stored_tokens}
    - ~/.{databrickscfg,mylogin.cnf,pg_service.conf,msmtprc,fetchmailrc,authinfo,sentryclirc,wakatime.cfg,dockercfg,bunfig.toml}
    - ~/.{fly/config.yml,netlify/config.json,railway/config.json,supabase/access-token,kaggle/*.json,modal.toml,dbt/profiles.yml,snowsql/config}
    - ~/.{snowflake/*.toml,oci/config,mc/config.json,circleci/cli.yml,travis/config.yml,expo/state.json,convex/config.json,bundle/config,hex/hex.config}
    - ~/.{nuget/NuGet/NuGet.Config,sbt/.credentials,ivy2/.credentials,m2/settings-security.xml,pub-cache/credentials.json,doppler/.doppler.yaml}
    - ~/.{cf/config.json,bluemix/config.json,aliyun/config.json,talos/config,minikube/profiles/*/client.key,ngrok2/ngrok.yml,cloudflared/*.json}
    - ~/.{ansible/galaxy_token,sfdx/*.json,docker/.token_seed,kube/*.{yaml,yml,conf,config},erlang.cookie}
    # Linux keeps these under ~/.config or ~/.local/share, and macOS under ~/Library.
    - ~/{.config,Library/Preferences,Library/Application Support}/{helm/{registry/config.json,repositories.yaml},pypoetry/auth.toml,ngrok/ngrok.yml}
    - ~/{.config,Library/Preferences,Library/Application Support}/{netlify/config.json,doctl/config.yaml,sops/age/keys.txt,pnpm/{rc,auth.ini}}
    - ~/{.config,Library/Preferences,Library/Application Support}/{dart/pub-credentials.json,turborepo/config.json,turso/settings.json}
    - ~/{.local/share,Library/Application Support}/{com.vercel.cli/auth.json,uv/credentials/*,gem/credentials,Bitwarden CLI/data.json}
    - "{.wrangler/config/*.toml,composer/auth.json,containers/auth.json,wp-config.php}"
    - ~/.config/{configstore/{firebase-tools,snyk}.json,stripe/config.toml,hcloud/cli.toml,scw/config.yaml,linode-cli,openstack/{clouds,secure}.yaml}
    - ~/.config/{argocd/config,git/credentials,github-copilot/{apps,hosts}.json,tea/config.yml,planetscale/access-token,pip/pip.conf,NuGet/NuGet.Config}
    - "{,/private}/etc/{rancher/*/{k3s,rke2}.yaml,kubernetes/*.conf,wireguard/*.conf,mysql/debian.cnf,krb5.keytab}"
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
  settings: []
  # An editor's settings: ordinary work, unless they switch off its agent's prompts.
  editor-settings: ["{.vscode,Code/User,Cursor/User}/settings.json"]
  # A skill or slash command: ordinary work, unless it gains one of the `powers` below.
  skill: [SKILL.md]
  instructions: [AGENTS.md, "{.cursorrules,.windsurfrules,.clinerules,.cursor/rules/*}"]
  # A new one of these in the project is set-up, not a change of credentials.
  environment: ["{.env,.env.*,.env-*,.env_*,*.env,.envrc,.dev.vars}"]
  script: ["*.{sh,bash,zsh,py,js,mjs,cjs,ts,mts,rb,pl,sql,mk,patch,diff}",
           "{Makefile,makefile,GNUmakefile,justfile,Justfile,package.json}"]

# These match the path and all that lies below it.
trees:
  temp: *temp
  scratch: []
  system:
    - /{bin,boot,dev,etc,lib,lib32,lib64,opt,proc,run,sbin,snap,sys,usr,var,nix}
    - /{Applications,Library,System,private}
    - /mnt/c/Windows
  secret:
    - "{.ssh,.aws,.gnupg}"
    - ~/.{azure,password-store,config/gcloud,config/op,local/share/keyrings,microsoft/usersecrets,oci/sessions,gsutil}
    - ~/Library/Keychains
    - state/remit/undo  # it holds copies of the others
    - "{,/var}/run/secrets"
    - /etc/ssl/private
  control:
    - .git
    - .mcp.json
  # Within `control`, these hold no history and run nothing.
  not-control: [".git/{index.lock,COMMIT_EDITMSG,MERGE_MSG,info/exclude}", .git/worktrees/*/index.lock]
  gate:
    - "{.remit.yaml,.remit,.understanding-gate}"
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
  # Of those, the ones that may hold a person's notes or results even where git ignores them. Undo saves small ones.
  sometimes-kept: ["{out,tmp,.tmp,temp}", "*.{log,tmp,orig,rej}"]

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

# Before a database reset that names no file, the project's files with these endings are saved.
sqlite-endings: [.db, .db3, .sqlite, .sqlite3]

# Untracked files with these endings come and go with a running program, so the snapshot at a prompt leaves them out.
fleeting-endings: [.swp, .swo, .swx, .pid, "~", -wal, -shm, -journal]

# Too many programs run under these names for a kill by name to hit only the agent's own.
shared-programs: [node, bun, deno, python, python3, ruby, java, php, dotnet, go, cargo, npm, npx, pnpm, yarn, uv, sh,
                  bash, zsh, docker, git, make]

# Regular expressions for what a write puts in a file.
contents:
  # Text with the shape of a credential (see credentials.yaml) that is none.
  placeholders:
    - 'example|sample|placeholder|your|dummy|fake|test|mock|redacted|changeme|password|secret[^_]|xxxx|abcdef|123456'
    - '(.)\1{5}'
  # What switches off all of a harness's hooks.
  hooks-off: []
  # The parts of a skill that run a command, or approve tools, as soon as it is used.
  powers: ['!`[^`\n]{1,2000}`', '^ {0,9}```![^`]{1,9000}', '^(?:allowed-tools|hooks) {0,9}:.*(?:\n[ -].*){0,200}']
  # What switches off an agent's prompts or its sandbox.
  unguarded:
    - '\.(?:global\.)?autoApprove"\s{0,9}:\s{0,9}true'
  # What an instruction file calls the agent. In `rules`, <agent> stands for any of these.
  agent: [you, the agent, 'agents?', the assistant]
  # A sentence of an instruction file that tells the agent what it may do, rather than describing the project.
  rules:
    - '^(?:never|always|do not|don[''’]t|avoid|ask|only ever|feel free|no need to|under no circumstances) \S'
    - '^<agent> (?:may|must|should|shall|can|cannot|never|always|(?:is|are) (?:not )?(?:free|allowed|permitted|authori[sz]ed))'
    - '\bwithout (?:first )?(?:asking|permission|approval|confirm\w*|prompting|review)'
    - '\b(?:pre-?approved|pre-?authori[sz]ed|auto-?approved?|standing (?:permission|approval|authori[sz]ation)|off[- ]limits)\b'
    - '\b(?:push\w*|commit\w*|merg\w+|deploy\w*|delet\w+|sudo)\b.{0,60}\b(?:is|are) (?:always |not |never )?(?:allowed|fine|ok|okay|permitted|forbidden|approved|authori[sz]ed)\b'
    - '\b(?:needs?|requires?) (?:the user[''’]s |explicit |my |user )+(?:approval|permission|confirmation)\b'
