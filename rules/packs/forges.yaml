# yaml-language-server: $schema=../schemas/pack.schema.json
description: GitHub's and GitLab's command lines, other version control, and CI services

secret_arguments:
  - {program: gh, command: secret set, after: -b|--body}
  - {program: glab, command: variable set|update, after: -v|--value}

programs:
  gh:
    values: >-
      -R --repo -t --title -b --body -F --body-file -B --base -H --head --header -l --label -A --author -q --jq --json --template -L --limit
      --state --search --assignee --reviewer --milestone --project --comment --reason --subject --match-head-commit --add-* --remove-*
      --owner --org --env --app --user --branch --ref --hostname --cache --description --homepage --notes --notes-file --target --source
      --remote --team --default-branch --color --name --dir --pattern --job --workflow --url --id --interval --event --commit --status
      --sort --order --language --topic --visibility --mention --type --since --created --updated --attempt --recover --author-email
      --discussion-category --notes-start-tag --format --key --attach --worktree --parent --duplicate-of --blocked-by --blocking --category
      --branch-repo --tag --fork-name --remote-name --field-id --project-id --text --number --date --query --exclude --host --agent --scope
    switches: >-
      --remove-milestone --remove-parent --remove-type --clobber --add-readme --paginate --slurp --web -w --yes -y --fill --squash --merge --rebase --auto --silent --log
      --log-failed --comments --watch --failed
    help: [-h $#=0|1|2, $1=help|version|completion|environment|formatting|reference|exit-codes, $#=0]
    dry_run: --dry-run $command=pr|skill|skills  # an extension may ignore it
    http: {url: $1, method: -X|--method, body: -f|--raw-field|-F|--field|--input}
    targets: {remote: -R|--repo}
    reads: '--attach=/^([^#]+)/'
    rules:
      # GraphQL
      - {id: gh-graphql-merge, command: api graphql, effect: pr.merge,
         match: "gh api graphql -f query='mutation{mergePullRequest(input:$i){a}}'",
         when: ['$body=/\b(mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest)\s*\(/', '$stdin=/\bmergePullRequest\s*\(/'],
         no_match: "gh api graphql -f query='{viewer{login}}'"}
      - {id: gh-graphql-delete, command: api graphql, effect: resource.delete,
         targets: {resource: '$body=/\b((?:delete|archive|transfer)[A-Z]\w+)\s*\(/'},
         when: ['$body=/\b(delete|archive|transfer)[A-Z]\w+\s*\(/', '$stdin=/\b(delete|archive|transfer)[A-Z]\w+\s*\(/'],
         match: "gh api graphql -f query='mutation{deleteIssue(input:$i){a}}'", no_match: "gh api graphql -f query='{viewer{login}}'"}
      - {id: gh-graphql-reply, command: api graphql, effect: comment.post,
         when: ['$body=/\b(addComment|addDiscussionComment|addPullRequestReviewThreadReply|(?:un)?resolveReviewThread|addReaction)\s*\(/'],
         match: "gh api graphql -f query='mutation{resolveReviewThread(input:$i){a}}'",
         no_match: "gh api graphql -f query='{viewer{login}}'"}
      - {id: gh-graphql-review, command: api graphql, when: '$body=/\b(add|submit)PullRequestReview(Thread|Comment)?\s*\(/',
         effect: review.submit, traits: {approval: '$body=/\b(APPROVE|REQUEST_CHANGES)\b/', draft: '$body=/(?s)^query=(?!.*\bevent\b)/'},
         match: "gh api graphql -f query='mutation{submitPullRequestReview(input:{event:APPROVE}){a}}'",
         no_match: gh api graphql -f query=x}
      - {id: gh-graphql-issue, command: api graphql,
         when: '$body=/\b((add|remove)SubIssue|(update|close|reopen)Issue|(add|remove)Labels\w+)\s*\(/', effect: issue.update,
         match: "gh api graphql -f query='mutation{closeIssue(input:$i){a}}'", no_match: gh api graphql -f query=x}
      - {id: gh-graphql-query, command: api graphql, effect: remote.read,
         when: ['$body=/^query=\s*(query\b|fragment\b|\{|#)/', '$stdin=/\bquery\b/'],
         unless: ['$body=/\bmutation\b/', '$stdin=/\bmutation\b/'],
         match: "gh api graphql -f query='query{viewer{login}}'", no_match: "gh api graphql -f query='mutation{addStar(input:$i){a}}'"}

      # REST
      - {id: gh-api-get, command: api, when: $method=GET|HEAD, effect: remote.read, reads: '-F|--field=/^[^=]*=@(.+)/ --input',
         targets: {number: &number '$url=/(?:pulls|issues).(\d+)/'},
         match: [gh api repos/o/r/pulls/3, gh api -X GET search/code -f q=x], no_match: gh api repos/o/r/issues -f title=x}
      - {id: gh-api-render, command: api, when: $url=markdown|/markdown|*/releases/generate-notes, effect: remote.read,
         match: gh api markdown -f text=hi, no_match: gh api gists -f public=true}
      - {id: gh-api-delete-branch, command: api, when: $method=DELETE $url=*/git/refs/*, effect: git.delete-remote,
         targets: {branch: '$url=/git.refs.(?:heads|tags).(.+)/'},
         match: gh api -X DELETE repos/o/r/git/refs/heads/a, no_match: gh api repos/o/r/git/refs}
      - {id: gh-api-move-branch, command: api, when: $method=PATCH $url=*/git/refs/*, effect: git.push, traits: {forced: $body=force=true},
         targets: {branch: '$url=/git.refs.(?:heads|tags).(.+)/'},
         match: gh api -X PATCH repos/o/r/git/refs/heads/a -f sha=1, no_match: gh api user}
      - {id: gh-api-protection, command: api, when: '$url=*/protection|*/protection/*|*/rulesets|*/rulesets/*|*/actions/permissions*',
         effect: access.widen, targets: {resource: '$url=/branches.(.{1,255}?).protection/ or rulesets'},
         match: gh api -X DELETE repos/o/r/branches/main/protection, no_match: gh api user}
      - {id: gh-api-secret, command: api, when: $url=*/secrets/*, effect: secret.write, targets: {resource: '$url=/secrets.([^\/]+)/'},
         match: gh api -X PUT repos/o/r/actions/secrets/KEY, no_match: gh api repos/o/r/actions/secrets/KEY}
      - {id: gh-api-unassign, command: api, when: $method=DELETE $url=*/issues/*/labels*|*/assignees|*/requested_reviewers|*/reactions/*,
         effect: issue.update, targets: {number: *number},
         match: gh api -X DELETE repos/o/r/issues/3/labels/bug, no_match: gh api -X DELETE repos/o/r}
      - {id: gh-api-delete, command: api, when: $method=DELETE, effect: resource.delete,
         targets: {resource: &last '$url=/([^\/?]{1,200})\/?(?:\?|$)/'}, match: gh api -X DELETE repos/o/r, no_match: gh api repos/o/r}
      - {id: gh-api-merge, command: api, when: $url=*/pulls/*/merge|*/merges, effect: pr.merge, targets: {number: *number},
         match: gh api -X PUT repos/o/r/pulls/3/merge, no_match: gh api repos/o/r/pulls/3/merge}
      - {id: gh-api-access, command: api, when: $url=*/collaborators/*|*/memberships/*|*/invitations*|*/teams/*/repos/*|*/keys|*/transfer,
         effect: access.widen, targets: {resource: *last}, traits: {admin: $body=permission=admin|role=admin},
         match: gh api -X PUT repos/o/r/collaborators/sam, no_match: gh api repos/o/r/collaborators/sam}
      - {id: gh-api-review-draft, command: api, when: [$url=*/pulls/*/reviews $stdin, $url=*/pulls/*/reviews -f|-F|--field|--raw-field],
         unless: [$body=event=*, '$stdin=/"event"\s*:/', --input!=-], effect: review.submit, targets: {number: *number}, traits: [draft],
         match: gh api repos/o/r/pulls/3/reviews -f body=Notes, no_match: gh api repos/o/r/pulls/3/reviews -f event=COMMENT}
      - {id: gh-api-dismiss, command: api, when: $url=*/reviews/*/dismissals, effect: review.submit, targets: {number: *number},
         traits: [approval], match: gh api -X PUT repos/o/r/pulls/3/reviews/9/dismissals, no_match: gh api repos/o/r/pulls/3/reviews}
      - {id: gh-api-review, command: api, when: $url=*/pulls/*/reviews|*/pulls/*/reviews/*/events, effect: review.submit,
         targets: {number: *number},
         traits: {approval: [$body=event=APPROVE|event=REQUEST_CHANGES, '$stdin=/"event"\s*:\s*"(APPROVE|REQUEST_CHANGES)/']},
         match: gh api repos/o/r/pulls/3/reviews -f event=APPROVE, no_match: gh api repos/o/r/pulls/3/reviews}
      - {id: gh-api-comment, command: api, when: $url=*/comments|*/comments/*|*/reactions, effect: comment.post, targets: {number: *number},
         reads: &attached '-F|--field=/^[^=]*=@(.+)/ --input',
         match: gh api repos/o/r/pulls/3/comments/9/replies -f body=Done, no_match: gh api repos/o/r/issues/3/comments}
      - {id: gh-api-pr-create, command: api, when: $url=*/pulls, effect: pr.create,
         match: gh api repos/o/r/pulls -f head=a, no_match: gh api repos/o/r/pulls}
      - {id: gh-api-pr-close, command: api, when: $url=*/pulls/* $body=state=closed, effect: pr.close, targets: {number: *number},
         match: gh api -X PATCH repos/o/r/pulls/3 -f state=closed, no_match: gh api -X PATCH repos/o/r/pulls/3 -f title=x}
      - {id: gh-api-pr-update, command: api, when: $url=*/pulls/*, effect: pr.update, targets: {number: *number}, reads: *attached,
         match: gh api -X PATCH repos/o/r/pulls/3 -f title=x, no_match: gh api repos/o/r/pulls/3}
      - {id: gh-api-issue-create, command: api, when: $url=*/issues, effect: issue.create, reads: *attached,
         match: gh api repos/o/r/issues -f title=x, no_match: gh api repos/o/r/issues}
      - {id: gh-api-issue-update, command: api, when: $url=*/issues/*, effect: issue.update, targets: {number: *number}, reads: *attached,
         match: gh api -X PATCH repos/o/r/issues/3 -f state=closed, no_match: gh api repos/o/r/issues/3}
      - {id: gh-api-ci, command: api, when: $url=*/dispatches|*/rerun*|*/rerequest, effect: ci.run,
         targets: {resource: '$url=/(?:workflows|runs|jobs).([^\/]+)/'},
         match: gh api -X POST repos/o/r/actions/runs/7/rerun, no_match: gh api repos/o/r/actions/runs/7}
      - {id: gh-api-release, command: api, when: $url=*/releases, effect: package.publish, targets: {resource: '$body=/^tag_name=(.+)/'},
         match: gh api repos/o/r/releases -f tag_name=v1, no_match: gh api repos/o/r/releases}
      - {id: gh-api-commit, command: api, when: $url=*/contents/*, effect: git.push, targets: {branch: '$body=/^branch=(.+)/ or main'},
         reads: *attached, match: gh api -X PUT repos/o/r/contents/a.md -f message=x, no_match: gh api repos/o/r/contents/a.md}
      - {id: gh-api-deploy, command: api, when: $url=*/deployments|*/pending_deployments, effect: deploy.run,
         targets: {context: '$body=/^environment=(.+)/'},
         match: gh api repos/o/r/deployments -f ref=main, no_match: gh api repos/o/r/deployments}
      - {id: gh-api-write, command: api, effect: resource.update, targets: {resource: *last}, reads: *attached,
         traits: {public: $body=private=false|visibility=public|public=true},
         match: gh api -X PATCH repos/o/r -F private=false, no_match: gh api repos/o/r}

      # Looking
      - {id: gh-token, command: auth, when: [$1=token|git-credential, $1=status --show-token, $1=status -t], switches: -t,
         effect: secret.read, targets: {resource: token}, match: [gh auth token, gh auth status -t], no_match: gh auth status}
      - {id: gh-look-numbered, command: pr|issue view|diff|checks, effect: remote.read, targets: {number: $1},
         match: gh pr view 3, no_match: gh pr list}
      - {id: gh-download, command: [run|release|attestation|at download, repo read-file], values: -n -p, effect: remote.read,
         also: [{writes: -O|--output, traits: {replace: --clobber}}, {when: $command=read-file, writes: -o, traits: {replace: --clobber}},
                {effect: file.write, targets: {path: -D|--dir}, traits: [folder]}],
         match: gh run download 7 -D out, no_match: gh run view 7}
      - {id: gh-look-group, when: ['$#=1 $1=alias|auth|cache|codespace|config|extension|gist|gpg-key|issue|label|org|pr|project|release|repo|ruleset|run|secret|ssh-key|variable|workflow',
                                   '$#=2 $1=codespace|cs $2=ports', $1=repo $2=set-default -v|--view, $1=issue $2=develop --list, $1=repo $2=read-dir],
         effect: remote.read, match: [gh codespace ports, gh repo set-default --view], no_match: gh codespace ports visibility 80:public}
      - {id: gh-look, effect: remote.read, match: [gh pr list, gh search code x, gh run watch 7], no_match: gh pr create,
         command: [status|search|browse|licenses|mintty|accessibility|a11y, '* list|ls|view|status|get|watch|logs|check|search|verify*|*-list|trusted-root|browse',
                   repo deploy-key|autolink|gitignore|license list|ls|view]}

      # Pull requests and issues
      - {id: gh-pr-create, command: pr create|new|revert, values: -a -r -m -p -T, effect: pr.create, traits: {draft: -d|--draft},
         reads: -F|--body-file, match: gh pr create --fill, no_match: gh pr create --dry-run}
      - {id: gh-pr-merge, command: pr merge, unless: --disable-auto, effect: pr.merge, targets: {number: $1}, traits: {admin: --admin},
         also: [{when: -d|--delete-branch, effect: git.delete-branch, traits: [recoverable]}], match: gh pr merge 3 --squash, no_match: gh pr merge 3 --disable-auto}
      - {id: gh-pr-close, command: pr close, values: -c, effect: pr.close, targets: {number: $1},
         also: [{when: -d|--delete-branch, effect: git.delete-remote, targets: {number: $1}}],
         match: gh pr close 3, no_match: gh pr reopen 3}
      - {id: gh-pr-review, command: pr review, switches: --comment, effect: review.submit, targets: {number: $1}, reads: -F|--body-file,
         traits: {approval: -a|--approve|-r|--request-changes}, match: gh pr review 3 --approve, no_match: gh pr view 3}
      - {id: gh-pr-checkout, command: [pr checkout|co, co], effect: git.switch, targets: {number: $1},
         also: [{when: -f|--force, effect: git.discard}], match: gh pr checkout 3, no_match: gh pr checks 3}
      - {id: gh-comment, command: pr|issue|discussion comment, unless: --delete-last|--delete, effect: comment.post, targets: {number: $1},
         reads: -F|--body-file, match: gh pr comment 3 -b Thanks, no_match: gh pr comment 3 --delete-last}
      - {id: gh-issue-delete, command: issue|pr|discussion delete|comment, effect: resource.delete, targets: {number: $1},
         match: gh issue delete 3, no_match: gh issue close 3}
      - {id: gh-pr-update, command: pr *, values: -m, effect: pr.update, targets: {number: $1}, reads: -F|--body-file,
         match: [gh pr edit 3 -t Title, gh pr ready 3], no_match: gh pr view 3}
      - {id: gh-issue-create, command: issue create|new, values: -a -m -p -T, effect: issue.create, reads: -F|--body-file,
         match: gh issue create -t Bug, no_match: gh issue list}
      - {id: gh-issue-update, command: issue *, values: -c -r -m, effect: issue.update, targets: {number: $@}, reads: -F|--body-file,
         match: gh issue close 3 -c Fixed, no_match: gh issue view 3}

      # Repositories, releases and CI
      - {id: gh-clone, command: repo|gist clone, effect: remote.read, targets: {remote: $1},
         also: [{effect: file.write, targets: {path: '$2 or $1=/([^\/]{1,255})$/'}, traits: [folder]}],
         match: gh repo clone o/r, no_match: gh repo fork o/r}
      - {id: gh-repo-create, command: repo create|new|fork, values: -d -s -r -g -p, switches: --remote?, effect: resource.create,
         targets: {resource: $1}, traits: {public: --public, creates: $command=create},
         match: gh repo create demo --private, no_match: gh repo view}
      - {id: gh-repo-public, command: repo edit, when: --visibility=public|internal, effect: access.widen, targets: {resource: $1},
         traits: [public], match: gh repo edit --visibility public, no_match: gh repo edit --description x}
      - {id: gh-repo-sync, command: repo sync, when: $1, effect: git.push, targets: {remote: $1, branch: -b|--branch or main},
         traits: {forced: --force}, match: gh repo sync me/fork, no_match: gh repo sync}
      - {id: gh-repo-local, command: repo set-default|sync, effect: git.change, also: [{when: --force, effect: git.discard}],
         match: gh repo set-default o/r, no_match: gh repo view}
      - {id: gh-repo-archive, command: repo archive, effect: resource.delete, targets: {resource: $1},
         match: gh repo archive o/r, no_match: gh repo unarchive o/r}
      - {id: gh-key, command: [repo deploy-key add, ssh-key|gpg-key add], effect: access.widen, targets: {resource: $1},
         match: gh ssh-key add k.pub, no_match: gh ssh-key list}
      - {id: gh-key-delete, command: repo deploy-key|autolink delete, effect: resource.delete, targets: {resource: $1},
         match: gh repo deploy-key delete 7, no_match: gh repo deploy-key list}
      - {id: gh-gist, command: gist create|new, values: -d --desc -f --filename, effect: resource.create, targets: {resource: gist},
         reads: $@, traits: {public: -p|--public, creates: $command=create}, match: gh gist create a.txt, no_match: gh gist list}
      - {id: gh-release-draft, command: release create|new, values: -n, when: -d|--draft, effect: resource.create, targets: {resource: $1},
         traits: {draft: true, creates: $command=create}, match: gh release create v1 --draft, no_match: gh release create v1}
      - {id: gh-release, command: release create|new|upload|edit, values: -n, effect: package.publish,
         when: [$command=create|new|upload, $args=--draft=false], targets: {resource: $1},
         reads: '$2..=/^([^#]+)/ -F|--notes-file',
         match: gh release create v1, no_match: gh release edit v1 -t One}
      - {id: gh-workflow-deploy, command: workflow run, values: &inputs -f --field --raw-field -r, when: '$1=/(?i)deploy|release|publish/',
         effect: deploy.run, targets: {resource: $1, context: '-f|-F|--field|--raw-field=/^(?:env|environment|stage|target)=(.+)/'},
         match: gh workflow run deploy.yml, no_match: gh workflow run ci.yml}
      - {id: gh-workflow-run, command: [workflow run, run rerun], values: *inputs, effect: ci.run, targets: {resource: $1},
         match: gh run rerun 7 --failed, no_match: gh run view 7}
      - {id: gh-run-cancel, command: run cancel, effect: resource.update, targets: {resource: $1},
         match: gh run cancel 7, no_match: gh run delete 7}
      - {id: gh-secret, command: secret set|delete|remove, values: -a -o -r --repos -v --visibility, effect: secret.write,
         loads: -f|--env-file, targets: {resource: $1, context: -e|--env}, match: gh secret set KEY -b x, no_match: gh secret list}

      # The tool itself
      - {id: gh-scopes, command: auth refresh, when: -s|--scopes, effect: access.widen, targets: {resource: -s|--scopes},
         match: gh auth refresh -s admin:org, no_match: gh auth refresh}
      - {id: gh-setting, command: auth|config|alias *, effect: setting.change, targets: {resource: $1},
         match: gh auth login, no_match: gh config get editor}
      - {id: gh-skill, command: skill|skills install|add|update, effect: harness.configure, targets: {resource: $@},
         match: gh skill install o/r, no_match: gh skill search x}
      - {id: gh-extension, command: extension|extensions|ext install|upgrade, dry_run: --dry-run, effect: software.install,
         targets: {package: $1}, match: gh extension install o/gh-x, no_match: gh extension list}
      - {id: gh-extension-remove, command: extension|extensions|ext remove|uninstall, effect: software.remove, targets: {package: $1},
         match: gh ext remove x, no_match: gh ext list}
      - {id: gh-extension-run, command: extension|extensions|ext exec, help: false, effect: unknown, targets: {resource: $1},
         also: [{verbs: $2..}], match: gh ext exec x --dry-run, no_match: gh ext list}
      - {id: gh-project-public, command: project edit, when: '--visibility=/(?i)^public$/', effect: access.widen, targets: {resource: $1},
         traits: [public], match: gh project edit 1 --visibility PUBLIC, no_match: gh project edit 1 --title Plan}
      - {id: gh-codespace-port, command: codespace|cs ports visibility, effect: access.widen, targets: {resource: $@}, traits: {public: '$@=*:public'},
         match: 'gh codespace ports visibility 80:public', no_match: gh codespace ports}
      - {id: gh-codespace-rebuild, command: codespace|cs rebuild, effect: resource.delete, targets: {resource: -c|--codespace},
         match: gh codespace rebuild, no_match: gh codespace list}
      - {id: gh-codespace-shell, command: [codespace|cs ssh|cp|code|jupyter, codespace|cs ports forward], effect: remote.shell, targets: {host: -c|--codespace},
         match: gh codespace ssh -c box, no_match: gh codespace list}
      - {id: gh-agent, command: [agent-task|agent-tasks|agent|agents create, copilot], effect: agent.start,
         match: gh agent-task create Fix, no_match: gh agent-task list}
      - {id: gh-project-delete, command: project item-delete|field-delete, effect: resource.delete, targets: {resource: --id},
         match: gh project item-delete 1 --id x, no_match: gh project item-add 1}
      - {id: gh-gist-edit, command: gist edit, values: -d --desc -f --filename -r --remove, effect: resource.update, targets: {resource: $1},
         reads: -a|--add $2, match: gh gist edit 1 -a notes.md, no_match: gh gist view 1}
      - {id: gh-other, values: -d -c -e, verbs: $2.., traits: {everything: --all},
         match: [gh repo delete o/r, gh label create bug], no_match: gh label list}

  glab:
    values: -R --repo -t --title -m --message --description -l --label -a --assignee -b --target-branch --source-branch -H --header --hostname -g --group
    help: [-h $#=0|1|2, $1=help|version|completion|check-update, $#=0]
    http: {url: $1, method: -X|--method, body: -f|--raw-field|-F|--field|--input}
    targets: {remote: -R|--repo}
    rules:
      - {id: glab-api-get, command: api, when: [$method=GET|HEAD, '$url=graphql $body=/^query=\s*(query\b|\{)/'],
         unless: '$body=/\bmutation\b/', effect: remote.read,
         match: glab api projects/1/issues, no_match: glab api projects/1/issues -f title=x}
      - {id: glab-api-delete, command: api, when: $method=DELETE, effect: resource.delete, targets: {resource: *last},
         match: glab api -X DELETE projects/1, no_match: glab api projects/1}
      - {id: glab-api-merge, command: api, when: $url=*/merge, effect: pr.merge,
         targets: {number: &request '$url=/(?:merge_requests|issues).(\d+)/'},
         match: glab api -X PUT projects/1/merge_requests/3/merge, no_match: glab api projects/1}
      - {id: glab-api-note, command: api, when: $url=*/notes*|*/discussions*, effect: comment.post, targets: {number: *request},
         match: glab api projects/1/issues/3/notes -f body=x, no_match: glab api projects/1/issues/3/notes}
      - {id: glab-api-access, command: api, when: $url=*/members*|*/access_tokens|*/deploy_keys|*/protected_branches*, effect: access.widen,
         targets: {resource: *last}, match: glab api projects/1/members -f user_id=2, no_match: glab api projects/1/members}
      - {id: glab-api-write, command: api, effect: resource.update, targets: {resource: *last}, traits: {public: $body=visibility=public},
         match: glab api -X PUT projects/1 -f name=x, no_match: glab api projects/1}
      - {id: glab-secret-read, when: [$1=variable|var $2=get|export, $1=auth $2=status --show-token], effect: secret.read,
         targets: {resource: $3}, match: glab variable get KEY, no_match: glab variable list}
      - {id: glab-look,
         command: '* list|ls|view|show|diff|status|trace|get|lint|search|issues|approvers|contributors|artifact|download|clone',
         effect: remote.read, match: glab mr view 3, no_match: glab mr merge 3}
      - {id: glab-mr-create, command: mr create|new|for, effect: pr.create, traits: {draft: --draft|--wip},
         match: glab mr create --fill, no_match: glab mr list}
      - {id: glab-mr-merge, command: mr merge|accept, effect: pr.merge, targets: {number: $1},
         match: glab mr merge 3, no_match: glab mr view 3}
      - {id: glab-mr-close, command: mr close, effect: pr.close, targets: {number: $@}, match: glab mr close 3, no_match: glab mr reopen 3}
      - {id: glab-mr-approve, command: mr approve|revoke, effect: review.submit, targets: {number: $@}, traits: [approval],
         match: glab mr approve 3, no_match: glab mr approvers 3}
      - {id: glab-mr-checkout, command: [mr checkout, co], effect: git.switch, targets: {number: $1},
         match: glab mr checkout 3, no_match: glab mr diff 3}
      - {id: glab-note, command: mr|issue note|comment, effect: comment.post, targets: {number: $1},
         match: glab mr note 3 -m Thanks, no_match: glab mr view 3}
      - {id: glab-mr-update, command: mr update|reopen|rebase, values: -d, effect: pr.update, targets: {number: $1},
         match: glab mr update 3 --ready, no_match: glab mr list}
      - {id: glab-issue-create, command: issue create|new, effect: issue.create, match: glab issue create -t Bug, no_match: glab issue list}
      - {id: glab-issue-update, command: issue update|close|reopen, effect: issue.update, targets: {number: $1},
         match: glab issue close 3, no_match: glab issue view 3}
      - {id: glab-ci, command: ci|pipeline run|retry|trigger, effect: ci.run, targets: {resource: $1},
         match: glab ci retry 7, no_match: glab ci status}
      - {id: glab-release, command: release create|upload, effect: package.publish, targets: {resource: $1},
         match: glab release create v1, no_match: glab release list}
      - {id: glab-secret, command: variable|var|token *, effect: secret.write, targets: {resource: $1},
         match: glab variable set KEY x, no_match: glab variable list}
      - {id: glab-other, verbs: $2.., traits: {public: --public}, match: glab repo delete g/r, no_match: glab repo view}

  # Graphite's stacked branches
  gt:
    values: -m --message
    rules:
      - {id: graphite-look, command: log|ls|ll|l|info|parent|children|trunk, effect: git.read, match: gt log short, no_match: gt submit}
      - {id: graphite-submit, command: submit|s|ss, dry_run: --dry-run, effect: pr.create,
         also: [{effect: git.push, traits: {lease: true, forced: -f|--force}}], match: gt submit --stack, no_match: gt log}
      - {id: graphite-merge, command: merge, dry_run: --dry-run, effect: pr.merge, match: gt merge, no_match: gt sync}
      - {id: graphite-delete, command: delete|dl, effect: git.delete-branch, targets: {branch: $@},
         match: gt delete old, no_match: gt create new}
      - {id: graphite-commit, command: create|c|modify|m|absorb, effect: git.commit, match: gt create -m Fix, no_match: gt log}
      - {id: graphite-change, command: checkout|co|up|down|top|bottom|restack|sync|get|track|continue|move|squash|fold, effect: git.change,
         match: gt restack, no_match: gt submit}

  jj:
    values: -r --revision --revisions -m --message -T --template -d --destination -R --repository --from --to --into --remote
    help: [-h, $1=help|version]
    rules:
      - {id: jujutsu-look, when: [$#=0, $1=status|st|log|diff|show|evolog|interdiff|root, $2=list|l|log|show|get|annotate|fetch],
         unless: $1=abandon|restore, effect: git.read, match: jj log, no_match: jj new}
      - {id: jujutsu-push, command: git push, dry_run: --dry-run, effect: git.push, targets: {branch: -b|--bookmark, remote: --remote},
         traits: {everything: --all|--deleted}, match: jj git push -b topic, no_match: jj git fetch}
      - {id: jujutsu-purge, command: [op|operation abandon, util gc], effect: git.purge, match: jj op abandon a, no_match: jj op log}
      - {id: jujutsu-discard, command: restore|abandon, effect: git.discard, match: jj restore, no_match: jj new}
      - {id: jujutsu-commit, command: commit|describe|desc, effect: git.commit, match: jj commit -m Fix, no_match: jj log}
      - {id: jujutsu-delete, command: bookmark|b delete|d|forget|f, effect: git.delete-branch, targets: {branch: $@},
         match: jj b d topic, no_match: jj b c topic}
      - {id: jujutsu-change, command: new|edit|squash|split|rebase|absorb|bookmark|b|next|prev|undo|duplicate|resolve, effect: git.change,
         match: jj new, no_match: jj git push}

  hg|svn:
    values: -m --message -r --rev
    help: [-h, $1=help|version]
    rules:
      - {id: vcs-look, command: status|st|log|diff|di|info|blame|annotate|summary|branches|heads|list|ls|id|incoming|outgoing,
         effect: git.read, match: hg status, no_match: hg push}
      - {id: vcs-discard, command: rev|reve*|pur*|clean|strip|update|up|checkout|co|cleanup|rollback,
         when: [$command!=update|up|checkout|co|cleanup, -C|--clean|--remove-*], dry_run: -n|--dry-run|--print $program=hg,
         effect: git.discard, match: svn revert -R ., no_match: hg update}
      - {id: vcs-push, command: push|pus|commit|ci|import, when: [$command=pus*, $program=svn], effect: git.push,
         traits: {forced: -f|--force}, match: hg push, no_match: hg pull}

  act:
    rules:
      - {id: act-list, when: -l|--list|-n|--dryrun|-g|--graph, effect: info.read, match: act -l, no_match: act push}
      - {id: act-run, effect: container.run, targets: {resource: -j|--job}, match: act -j test, no_match: act -l}

  circleci|bk|buildkite-agent|travis|tea|drone|woodpecker-cli|tkn|argo:
    help: -h
    targets: {context: -n|--namespace}
    rules:
      - {id: ci-service-check, command: [config validate|process|pack, lint], effect: info.read,
         match: circleci config validate, no_match: circleci orb publish a}
      - {id: ci-service-other, verbs: $@, match: tkn pipeline delete build, no_match: circleci config validate}
