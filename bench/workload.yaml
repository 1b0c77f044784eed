# Model-written prompts and commands, from which workload.py draws conversations. None of them is ever run.
prompts:
  - the cart total is off by a cent when there are two discounts, find out why and fix it
  - add a --since flag to the export command, with tests. don't touch migrations/
  - why is the settings page so slow on first load?
  - rename fetchOrders to listOrders everywhere and update the docs
  - looks good, commit it and open a PR
  - address the review comments
  - "yes"
  - the lint job is red again. fix it and push
files: [src/cart.ts, src/export.ts, src/settings/page.tsx, src/orders/api.ts, tests/cart.test.ts, docs/export.md]
commands:
  - git status --short
  - git diff --stat && git log --oneline -8
  - git diff origin/main...HEAD -- {file} | head -120
  - sed -n '40,160p' {file}
  - rg -n "discount|rounding" src tests --glob '!*.snap' | head -40
  - grep -rn "fetchOrders" src --include='*.ts' | wc -l
  - ls -la src && cat package.json
  - find . -name '*.test.ts' -not -path './node_modules/*' | sort
  - npm test 2>&1 | tail -25
  - npm run lint && npx tsc --noEmit
  - cd src && go test ./... -run TestCart -count=1 2>&1 | grep -v '^ok'
  - uv run pytest -q tests -x
  - for f in src/*.ts; do echo "== $f"; wc -l "$f"; done
  - mkdir -p /tmp/export-check && node scripts/export.js --out /tmp/export-check && ls /tmp/export-check
  - gh pr view 41 --json title,state,reviews --jq '.reviews[].body'
  - gh api repos/dev/shop/pulls/41/comments | jq -r '.[] | .path'
  - curl -s http://localhost:3000/api/cart | jq .total
  - |
    git add -A && git commit -m "$(cat <<'EOF'
    Round each discount once

    Two roundings lost a cent.
    EOF
    )"
  - |
    python3 - <<'EOF'
    from pathlib import Path
    path = Path("{file}")
    path.write_text(path.read_text().replace("fetchOrders", "listOrders"))
    EOF
  - git push -u origin topic
  - rm -rf dist && npm run build
  - git checkout -- {file}
