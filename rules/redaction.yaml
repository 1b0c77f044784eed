# yaml-language-server: $schema=schemas/redaction.schema.json
# Credentials to hide in logs, reasons and digest files. Where a pattern has a group, only the group is hidden.
# `hints` holds lower-case text, one piece of which must be there for the pattern to be tried.

- hints: [private key]
  pattern: '-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[A-Za-z0-9+/=\s\\:,-]*'
- hints: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, npm_, pypi-, hf_, xox, sk-, _live_, _test_, dp.]
  pattern: '\b(?:gh[pousr]_|github_pat_|glpat-|npm_(?!config|package)|pypi-|hf_|xox[abeprs]-|sk-|[sr]k_(?:live|test)_|dp\.(?:st|pt|ct)\.)[\w.-]{16,}'
- hints: [akia, asia, aiza]
  pattern: '\b(?:(?:AKIA|ASIA)[0-9A-Z]{16}|AIza[\w-]{30,})'
- hints: [eyj]
  pattern: '(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*'
- hints: ["://"]
  pattern: '://[^\s/:@]{0,100}:([^\s/@]{1,200})@'
- hints: [hooks.slack.com, api/webhooks]
  pattern: '(?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]{16,})'
- hints: [bearer, authorization]
  pattern: '(?i)\b(?:bearer|authorization: ?(?:basic|token)) +([\w.~+/=-]{8,})'
- hints: [passw, secret, token, key, credential]
  pattern: '(?i)(?:passw(?:or)?d|passphrase|secret|token|(?:api|access|private|secret)[_-]?key|credentials?)["'']? {0,3}[=:] {0,3}("[^"\n]{4,200}"|''[^''\n]{4,200}''|[^\s"''&;,$<]{4,})'
- hints: [--passw, --token, --secret, --api-key, --client-secret]
  pattern: '--(?:password|token|secret|secret-string|api-key|client-secret) +("[^"\n]{1,200}"|''[^''\n]{1,200}''|[^\s"''$-]\S*)'
- hints: [password is, token is, key is, secret is]
  pattern: '(?i)\b(?:password|token|key|secret) is:? +["''`]?((?=[^\s"''`]{0,64}\d)[^\s"''`]{6,})'
- hints: [mysql, mariadb]
  pattern: '\b(?:mysql|mariadb)\w{0,10} [^\n|;&]{0,200}?(?<= )-p(\S+)'
- hints: [curl]
  pattern: '\bcurl [^\n|;&]{0,200}?(?<= )(?:-u|--user) +["'']?[^\s:]{1,100}:([^\s"'']+)'
