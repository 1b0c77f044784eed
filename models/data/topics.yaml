# For the profile `strict`: requests, and the files whose edits and tests bear on them. Model-labelled.
login:
  files: [src/auth/session.ts, app/controllers/sessions_controller.rb, internal/auth/token.go, pages/login.tsx, tests/test_auth.py, lib/password.js]
  requests: [users get signed out after a minute, fix the login redirect, add two-factor codes, the password check is case insensitive, remember me does nothing, support signing in with google, expired tokens are still accepted]
payments:
  files: [src/billing/invoice.py, services/stripe.ts, app/checkout/total.tsx, tests/billing/test_refund.py, lib/tax.rb, payments/charge.go]
  requests: [customers are charged twice, VAT is rounded wrongly, add partial refunds, the invoice total ignores discounts, handle declined cards, support yearly subscriptions, prices should show in euros]
styling:
  files: [styles/main.css, src/theme.ts, components/Header.tsx, tailwind.config.js, assets/layout.scss, components/Button.vue]
  requests: [the header overlaps on phones, add a dark theme, make the buttons rounder, the font is too small, fix the spacing in the nav bar, use our brand colours, centre the logo]
docs:
  files: [README.md, docs/install.md, CHANGELOG.md, docs/guide/usage.md, CONTRIBUTING.md, mkdocs.yml]
  requests: [explain the setup for newcomers, fix the typos in the guide, document the new flag, write up what changed in this version, the manual has broken links, add a quick start, describe how to contribute]
ci:
  files: [.github/workflows/ci.yml, .gitlab-ci.yml, Jenkinsfile, .github/workflows/test.yaml, .circleci/config.yml]
  requests: [cache dependencies in the pipeline, test on windows in actions too, the nightly job never starts, make CI faster, run the linter on pull requests, add node 22 to the matrix]
containers:
  files: [Dockerfile, docker-compose.yml, .dockerignore, k8s/deployment.yaml, charts/app/values.yaml]
  requests: [the image is too large, run the container as a normal user, add redis to the compose setup, use a multi-stage build, give the pod a readiness probe, the container can't reach the network]
schema:
  files: [db/migrations/0042_add_column.sql, prisma/schema.prisma, app/models.py, src/db/queries.ts, tests/test_models.py]
  requests: [add a nickname column, that query needs an index, orders should reference customers, fix the n+1 query, make the email field unique, store the deletion time in the table]
search:
  files: [src/search/index.ts, lib/ranking.py, components/SearchBox.tsx, tests/search_test.go, search/tokenizer.rs]
  requests: [results come back in the wrong order, add fuzzy matching, queries with accents find nothing, suggest completions while typing, highlight the matched words, looking things up by title is slow]
mail:
  files: [app/mailers/welcome.rb, templates/email/reset.html, src/notifications/send.ts, tests/test_mailer.py, lib/smtp.go]
  requests: [the welcome email has no subject, add an unsubscribe link, people get the same notification twice, send a weekly digest, our messages land in spam, attach the receipt to the mail]
cli:
  files: [cmd/root.go, src/cli.py, bin/main.js, src/args.rs, tests/test_cli.py, cli/commands/init.ts]
  requests: [add a --quiet option, the help text is wrong, exit with 2 on bad arguments, add an init subcommand, support shell completion, flags after the file name are ignored]
parsing:
  files: [src/parser.rs, lib/lexer.py, grammar/expr.y, tests/parser.test.ts, internal/syntax/ast.go]
  requests: [nested brackets give a syntax error, support trailing commas, report line numbers for bad input, operator precedence is off, allow comments in the language, escaped quotes end the string early]
http:
  files: [src/api/client.ts, server/routes.py, internal/http/middleware.go, tests/api/test_routes.py, openapi.yaml, lib/retry.js]
  requests: [retry on 503, add an endpoint for listing teams, CORS blocks the frontend, rate limit anonymous requests, requests hang without a timeout, return proper status codes]
translations:
  files: [locales/de.json, src/i18n.ts, translations/fr.po, tests/test_locale.py, config/locales/es.yml]
  requests: [add german, some labels aren't translated, plurals are wrong in french, pick the language from the browser, support right-to-left scripts, the spanish wording is stiff]
uploads:
  files: [src/upload/handler.ts, lib/storage.py, media/thumbnail.go, components/Dropzone.tsx, tests/test_upload.py]
  requests: [big attachments fail halfway, resize photos when they come in, only accept pdf and png, show progress while a file is sent, avatars come out sideways, store attachments in s3]
logging:
  files: [src/logger.ts, config/logging.yaml, internal/telemetry/metrics.go, lib/tracing.py, tests/test_logging.py]
  requests: [the logs are too noisy, add a request id to each line, export latency to prometheus, print structured json lines, trace the slow calls, debug output shows in normal runs]
tooling:
  files: [package.json, tsconfig.json, pyproject.toml, vite.config.ts, Makefile, eslint.config.js]
  requests: [turn on strict type checking, add a lint script, the bundler can't resolve the alias, require python 3.12, emit source maps, bump the version number]
time:
  files: [src/utils/date.ts, lib/schedule.py, calendar/recurrence.go, tests/test_dates.py, components/DatePicker.tsx]
  requests: [meetings shift by an hour in summer, weeks should start on monday, leap years break it, show relative times, repeating events skip a month, handle time zones]
game:
  files: [src/physics/collision.cs, game/player.gd, engine/camera.cpp, tests/PhysicsTests.cs, systems/movement.rs]
  requests: [the hero falls through the floor, add double jump, the view should follow the character, objects jitter when they touch, make gravity weaker, walking diagonally is too fast]
