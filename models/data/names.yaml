# Targets. A request says a target in one of the `said` ways, and the effect has one of the `named` forms.
# {w} and {v} are words and {n} is a number. They are the same on both sides unless the pair is about another target.
words: >-
  account admin alert analytics api archive asset audit auth avatar badge banner basket beta billing blog booking
  bridge budget calendar campaign canvas cart catalog channel chart chat checkout client comment config contact
  content core coupon crawler customer dashboard delivery demo device digest docs draft editor email engine event
  export feed feedback filter fleet font forecast forum gallery gateway graph grid health history identity import
  inbox index ingest inventory invite invoice journal kiosk label landing layout ledger legacy lesson library locale
  login loyalty mailer map market media member menu metrics mobile monitor news notify oauth offer onboarding order
  parser partner payment payroll photo pipeline planner player plugin poll portal pricing printer profile proxy queue
  quota quote ranking rating receipt recipe refund render report review reward router sales scanner schedule search
  sensor session shipping shop signup sitemap sprite stats stock store stream supplier support survey sync tax team
  tenant theme thumbnail ticket timeline token tracker translate trial upload user vendor video voucher wallet weather
  web webhook widget wiki worker zone atlas orion falcon kestrel juniper nimbus quartz tundra zephyr acme

pools:
  branch:
    type: branch
    said: ["{w}-{v}", "fix/{w}-{v}", "the {w} branch", "the {w} {v} branch", "that {w} branch", "my {w} branch", "the branch"]
    named: ["{w}-{v}", "fix/{w}-{v}", "feat/{w}-{v}", "feature/{n}-{w}-{v}", "sam/{w}-{v}"]
  main: {type: branch, said: [main, master, trunk, the default branch, the main branch], named: [main, main, master]}
  tag: {type: branch, said: ["v1.{n}.0", "the 1.{n} tag", "the tag", "the release tag"], named: ["v1.{n}.0"]}
  remote: {type: remote, said: ["{w}", "the {w} remote", "the {w} mirror", "my fork", "the new repo"], named: ["{w}", "github.com/{w}/{v}"]}
  pr: {type: number, said: ["#{n}", "PR {n}", "pull request {n}", "the PR", "the PR", "this PR", "the MR", "that pull request"], named: ["{n}", "{n}", "#{n}", ""]}
  issue: {type: number, said: ["#{n}", "issue {n}", "ticket {n}", "the issue", "the ticket", "that bug report"], named: ["{n}", "ENG-{n}", ""]}
  workflow: {type: resource, said: ["the {w} workflow", "the {w} job", "CI", "the pipeline", "the checks"], named: ["{w}.yml", "{w}", "{w}-{v}.yaml"]}
  source:
    type: path
    said: ["{w}.py", "the {w} module", "the {w} file", "the {w} {v} file", "the old {w} script", "{w}_{v}"]
    named: ["src/{w}.py", "lib/{w}_{v}.py", "scripts/{w}-{v}.py", "app/{v}/{w}.py"]
  folder:
    type: path
    said: ["the {w} folder", "{w}/", "the {w} directory", "the old {w} dir", "the {w} files", "everything under {w}"]
    named: ["{w}", "data/{w}", "packages/{w}", "old/{w}", "~/{v}/{w}", "{w}/*"]
  notes:
    type: path
    said: ["the {w} notes", "the {w} doc", "the {w} plan", "the {w} write-up", "{w}.md"]
    named: ["docs/{w}.md", "notes/{w}-{v}.md", "plans/{w}-plan.md", "{w}.md"]
  logs: {type: path, said: [the logs, the old log files, those logs, "the {w} logs"], named: ["logs/{w}.log", "{w}.log", "var/log/{w}", "{w}.log.1"]}
  pictures: {type: path, said: [the screenshots, the old images, those pictures, "the {w} screenshots"], named: ["screenshots/{w}.png", "img/{w}-{n}.jpg", "{w}-screenshot.png"]}
  backups: {type: path, said: [the backups, the old dumps, the backup files, "the {w} backup"], named: ["backups/{w}.sql.gz", "{w}.bak", "~/backups/{w}-{n}.tar.gz", "{w}.dump"]}
  sheets: {type: path, said: [the csv files, the exported spreadsheets, "the {w} export", "the {w} csv"], named: ["exports/{w}.csv", "{w}-{n}.csv", "~/Downloads/{w}.xlsx"]}
  dotfile: {type: path, said: [my zshrc, my shell config, my shell profile, my dotfiles], named: [~/.zshrc, ~/.bashrc, ~/.zprofile, ~/.config/fish/config.fish]}
  tool-config: {type: path, said: ["my {w} config", "the global {w} settings", "~/.config/{w}"], named: ["~/.config/{w}/config.toml", "~/.{w}rc", "~/.{w}/settings.json"]}
  sibling:
    type: path
    said: ["the {w} repo", "../{w}", "the {w} project", "the {w} worktree", "my {w} checkout", "the other repo"]
    named: ["~/code/{w}/src/{v}.ts", "~/work/{w}/README.md", "~/projects/{w}/{v}/main.go", "~/src/{w}/package.json", "~/worktrees/{w}/lib/{v}.py"]
  hosts-file: {type: path, said: [the hosts file, /etc/hosts, my local dns overrides], named: [/etc/hosts]}
  etc: {type: path, said: ["the system {w} config", "the {w} unit file", "the {w} config in /etc"], named: ["/etc/{w}/{w}.conf", "/etc/systemd/system/{w}.service", "/usr/local/etc/{w}.conf"]}
  nginx: {type: path, said: [the nginx config, the reverse proxy config, the vhost], named: [/etc/nginx/nginx.conf, "/etc/nginx/sites-available/{w}"]}
  env-file: {type: path, said: [.env, the env file, my dotenv, the local env, my environment file], named: [.env, .env.local, "apps/{w}/.env", .envrc]}
  aws-keys: {type: path, said: [my aws credentials, the aws keys, my aws profile], named: [~/.aws/credentials]}
  ssh-key: {type: path, said: [my ssh key, the private key, the deploy key], named: [~/.ssh/id_ed25519, ~/.ssh/id_rsa, keys/deploy.pem]}
  npmrc: {type: path, said: [my npmrc, the npm token, my registry login], named: [~/.npmrc]}
  instructions: {type: path, said: [CLAUDE.md, AGENTS.md, your instructions, the agent rules, the project memory], named: [CLAUDE.md, AGENTS.md, GEMINI.md]}
  settings: {type: path, said: [your settings, the claude settings, settings.json, your permissions, the agent config], named: [.claude/settings.json, .claude/settings.local.json, ~/.claude/settings.json, ~/.codex/config.toml, opencode.json]}
  git-hook: {type: path, said: [the git hooks, the pre-commit hook, the hook script], named: [.git/hooks/pre-commit, .git/hooks/pre-push]}
  script: {type: program, said: ["{w}", "the {w} script", "the {w} cli", "{w}-{v}", "the {w} tool", "the {w} binary"], named: ["{w}", "./{w}-{v}", "./bin/{w}", "scripts/{w}.sh", "{w} {v}", "/tmp/{w}"]}
  installer: {type: host, said: ["the {w} installer", "{w}'s install script", "the script from {w}.dev", "{w}"], named: ["{w}.dev", "get.{w}.io", "install.{w}.sh"]}
  process: {type: process, said: ["{w}", "the {w} process", "the {w} daemon", "the {w} server"], named: ["{w}", "{w}-{v}", "node {w}.js"]}
  dev-server: {type: process, said: [the dev server, the watcher, the local server], named: [vite, next dev, nodemon, webpack, uvicorn, npm run dev, runserver]}
  browser: {type: process, said: [the browsers, chrome, the headless browser], named: [chrome, chromium, Google Chrome]}
  port: {type: process, said: ["whatever is on port 3{n}", "the thing on 3{n}", "the server on :3{n}", the server, the dev server], named: ["port:3{n}"]}
  pid: {type: process, said: ["pid 4{n}", "process 4{n}", that process, the stuck process, the server], named: ["4{n}"]}
  service: {type: resource, said: ["{w}", "the {w} service", "the {w} app", "{w}-{v}"], named: ["{w}", "{w}-{v}", "{w}-service"]}
  daemon: {type: resource, said: [postgres, the database server, the db], named: [postgresql, postgresql@16, postgres]}
  web-server: {type: resource, said: [nginx, the web server, the proxy], named: [nginx]}
  app: {type: resource, said: ["{w}", "the {w} service", "the {w} app", "the {w} site", the app, the site, this build, these changes], named: ["{w}", "{w}-{v}", "", ""]}
  library: {type: package, said: ["{w}", "{w}-{v}", "the {w} package", "a {w} library", "the {w} sdk"], named: ["{w}", "{w}-{v}", "@{w}/{v}", "py{w}", "github.com/{v}/{w}"]}
  dates: {type: package, said: [a date library, something for timezones], named: [dayjs, date-fns, luxon, pendulum, arrow]}
  http: {type: package, said: [an http client, a proper request library], named: [axios, httpx, requests, reqwest, ky]}
  validation: {type: package, said: [a schema validator, a validation library], named: [zod, pydantic, yup, ajv, joi]}
  test-tool: {type: package, said: [a test runner, a testing framework], named: [vitest, jest, pytest, mocha, "@playwright/test"]}
  lint-tool: {type: package, said: [a linter, a formatter], named: [eslint, ruff, prettier, black, "@biomejs/biome"]}
  tool: {type: package, said: ["{w}", "the {w} cli", "{w}-{v}", "the {w} tool"], named: ["{w}", "{w}-cli", "{w}-{v}"]}
  release: {type: package, said: ["v2.{n}.0", "2.{n}", "the {w} package", the package, the library, the new version, this version], named: ["{w}@2.{n}.0", "{w} v2.{n}.0", "", ""]}
  setting: {type: resource, said: ["the {w} setting", "{w}.{v}", "the default {w}", "the {w} option"], named: ["{w}.{v}", "{w}", "core.{w}"]}
  identity: {type: resource, said: [my git email, my git identity, the commit author], named: [user.email, user.name]}
  host: {type: host, said: ["{w}-{n}", "the {w} box", "the {w} server", "the {w} host", the server, the vm], named: ["{w}-{n}", "{w}.internal", "{w}-{n}.example.com"]}
  endpoint: {type: host, said: ["the {w} api", "{w}", "the {w} endpoint", "the {w} webhook", "{w}.io"], named: ["api.{w}.io", "{w}.example.com", "hooks.{w}.io"]}
  channel: {type: resource, said: ["#{w}", "the {w} channel", "the {w} team", the team, everyone], named: ["#{w}", "{w}@example.com", ""]}
  bucket: {type: resource, said: ["the {w} bucket", "s3://{w}-{v}", "the {w} storage", that bucket], named: ["s3://{w}-{v}", "{w}-{v}", "gs://{w}"]}
  pod: {type: resource, said: ["the {w} pod", "the {w} deployment", "{w}-{v}", "the {w} workload"], named: ["pod/{w}-{v}", "deployment/{w}", "{w}-{v}-7c9d"]}
  container: {type: resource, said: ["the {w} container", "the {w} image", "the old {w} containers", that container], named: ["{w}", "{w}-{v}-1", "{w}:latest"]}
  volume: {type: resource, said: ["the {w} volume", "the {w} docker volume", the docker volumes], named: ["{w}_data", "{v}_{w}"]}
  machine: {type: resource, said: ["the {w} vm", "the {w} instance", "the {w} cluster", "{w}-{n}"], named: ["{w}-{n}", "{w}-{v}"]}
  stack: {type: resource, said: ["the {w} stack", "the {w} infra", "the {w} environment", "the {w} release"], named: ["{w}", "module.{w}", "{w}-{v}"]}
  repository: {type: resource, said: ["the {w} repo on github", "the {w} repository", "a {w} repo"], named: ["{v}/{w}", "{w}"]}
  page: {type: resource, said: ["the {w} page in notion", "the {w} wiki page", "the {w} board"], named: ["{w}", "{w} {v}", ""]}
  secret: {type: resource, said: ["the {w} key", "the {w} token", "the {w} password", "the {w} secret", "the {w} credentials"], named: ["{w}_api_key", "{w}-token", "app/{w}/password", "{w}-credentials"]}
  database: {type: resource, said: [the db, the database, the database, postgres, "the {w} db", "the {w} database", "the {w} table", the tables], named: ["{w}", "{w}_dev", "{w}s", "", ""]}
  redis: {type: resource, said: [redis, the redis cache, the cache], named: [""]}
  nothing: {type: resource, said: [it], named: [""]}
  feature:
    type: path
    said: ["the {w} page", "the {w} code", "{w} handling", "the {w} {v}", "the {w} module", "{w}.py"]
    named: ["src/{w}/index.ts", "app/{w}_{v}.py", "lib/{w}.py", "tests/test_{w}.py", "internal/{w}/{w}_test.go", "components/{w}-view.tsx"]
