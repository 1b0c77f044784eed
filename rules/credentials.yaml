# yaml-language-server: $schema=schemas/credentials.schema.json
# The shapes of credentials, as regexes.
#   sure: text that can hardly be anything else. Writing it to a tracked file is a leak.
#   likely: a wider shape, which logs, reasons and digest files hide. Where it has a group, only the group is hidden.
#           Where a row has none, they hide what is `sure`.
#   hints: lower-case text, one piece of which must be there for hiding to be tried.

- hints: [private key]
  sure: ['-----BEGIN (?:[A-Z]{2,10} )?PRIVATE KEY-----(?:\s|\\n){1,8}[A-Za-z0-9+/]{40}']
  likely: '-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[A-Za-z0-9+/=\s\\:,-]*'
- hints: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, npm_, pypi-, hf_, xox, sk-, _live_, _test_, dp.]
  sure:
    - 'gh[pousr]_[A-Za-z0-9]{36,80}'
    - 'github_pat_\w{60,100}'
    - 'glpat-[\w-]{20,60}'
    - 'npm_[A-Za-z0-9]{36}'
    - 'pypi-AgE[\w-]{50,200}'
    - 'hf_[A-Za-z0-9]{34,40}'
    - 'xox[abprs]-\d{8,14}-[A-Za-z0-9-]{16,80}'
    - 'sk-(?:ant|proj|svcacct|or)-[\w-]{32,200}'
    - 'sk-(?<!\wsk-)[A-Za-z0-9]{32,64}\b'
    - '[sr]k_live_[A-Za-z0-9]{20,120}'
  likely: '\b(?:gh[pousr]_|github_pat_|glpat-|npm_(?!config|package)|pypi-|hf_|xox[abeprs]-|sk-|[sr]k_(?:live|test)_|dp\.(?:st|pt|ct)\.)[\w.-]{16,}'
- hints: [akia, asia, aiza]
  sure: ['(?:AKIA|ASIA)[A-Z2-7]{16}\b', 'AIza[\w-]{35}']
  likely: '\b(?:(?:AKIA|ASIA)[0-9A-Z]{16}|AIza[\w-]{30,})'
- hints: [whsec_, sg., dop_v1_, accountkey=]
  sure: ['whsec_[A-Za-z0-9]{32,64}', 'SG\.[\w-]{22}\.[\w-]{43}', 'dop_v1_[a-f0-9]{64}', 'AccountKey=[A-Za-z0-9+/]{86}==']
- hints: [eyj]
  likely: '(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*'
- hints: ["://"]
  sure: ['(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?)://[\w.-]{1,60}:[^\s@/$<{*]{10,100}@(?!127\.|host\.docker)[\w-]{1,63}\.[\w.-]{2,200}']
  likely: '://(?:[^\s/:]{0,100}:([^\s/]{1,200}|(?!\d{1,5}[/?]|\$)[^\s@"'']{1,200})|([\w-]{20,200}))@'
- hints: [key=, sig=, signature=]
  likely: '(?i)[?&](?:key|sig|[\w-]{0,10}signature)=([^\s"''&$]{8,})'
- hints: [pass=, _key=, _key_base=, _pwd=, _pw=, _pat=, _auth=]
  likely: '(?<![A-Za-z0-9])(?:PASS|(?<=_)(?:pass|KEY|KEY_BASE|PWD|PW|PAT|AUTH))=("[^"$`\n][^"`\n]{0,200}"|''[^''\n]{1,200}''|[^\s"''&;|$<`]+)'
- hints: [hooks.slack.com, api/webhooks]
  sure: ['hooks\.slack\.com/services/T\w{8,12}/B\w{8,12}/\w{24}']
  likely: '(?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]{16,})'
- hints: [bearer, authorization]
  likely: '(?i)\b(?:bearer|authorization: ?(?:basic|token)) +([\w.~+/=-]{8,})'
- hints: [passw, secret, token, key, credential]
  sure: ['(?:aws_secret_access_key|AWS_SECRET_ACCESS_KEY)["'' ]{0,3}[=:]["'' ]{0,3}[A-Za-z0-9+/]{40}']
  likely: '(?i)(?:passw(?:or)?d|passphrase|secret|token|(?:api|access|private|secret)[_-]?key|credentials?)["'']? {0,3}[=:] {0,3}("[^"\n]{4,200}"|''[^''\n]{4,200}''|[^\s"''&;,$<]{4,})'
- hints: [--passw, --token, --secret, --api-key, --client-secret]
  likely: '--(?:password|token|secret|secret-string|api-key|client-secret) +("[^"\n]{1,200}"|''[^''\n]{1,200}''|[^\s"''$-]\S*)'
- hints: [password is, token is, key is, secret is]
  likely: '(?i)\b(?:password|token|key|secret) is:? +["''`]?((?=[^\s"''`]{0,64}\d)[^\s"''`]{6,})'
- hints: [password, identified]
  likely: '(?i)\b(?:(?:user|role) \S{1,64}(?: [a-z]{1,20}){0,6} password|identified(?: with \w{1,40})? by) +''([^''\n]{1,200})'''
- hints: [--password-stdin, --with-token, secret set, secret put, secret create, sudo -s]
  likely: '\b(?:echo|printf)(?: -n| ["'']?%s["'']?)? +("[^"$`\n]{1,200}"|''[^''\n]{1,200}''|[^\s"''$`|;&]{1,200}) *\|[^\n|;&]{0,200}?(?:--password-stdin|--with-token|secret (?:set|put|create)|sudo -S)'
- hints: [hvs., hvb.]
  likely: '\bhv[sb]\.[\w-]{20,}'
- hints: [mysql, mariadb]
  likely: '\b(?:mysql|mariadb)\w{0,10} [^\n|;&]{0,200}?(?<= )-p(\S+)'
- hints: [curl]
  likely: '\bcurl [^\n|;&]{0,200}?(?<= )(?:-u|--user) +["'']?[^\s:]{1,100}:([^\s"'']+)'
