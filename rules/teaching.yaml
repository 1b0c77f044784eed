# yaml-language-server: $schema=schemas/teaching.schema.json
# What remit needs to know to keep words and rules for later.

# After one of these in a prompt, remit says how to keep the sentence.
for-good: [from now on, from here on, going forward, in future, in the future, in every session, in every conversation, for good]

# Words for a place that a command without a named database or resource acts on.
usual-place: [dev, development, local]

# What these run is in their arguments, so only `--for program` allows calls of theirs that remit can't read.
run-anything: 'python*|node|deno|bun|bunx|npx|tsx|ruby|perl|php|sh|bash|zsh|fish|eval|exec|env|xargs|uv|uvx|source|.|osascript|awk'

# Each unread script is another. The rest is seen by others: people who often approve it still object when it comes early.
never-suggested: [unknown, git.push, pr.create, pr.update, pr.close, review.submit, comment.post, issue.create, issue.update,
                  message.send, package.publish]
