# yaml-language-server: $schema=../schemas/pack.schema.json
description: Mail, chat and issue trackers

programs:
  mail|mailx|s-nail|mutt|neomutt|sendmail|msmtp|ssmtp|swaks:
    values: -s --subject -c -b -r -f --from --server --body
    rules:
      - {id: mail-look, when: [-H $#=0, $args=-bp], effect: remote.read, match: mail -H, no_match: mail sam@example.com}
      - {id: mail-send, effect: message.send, targets: {resource: $@ --to}, reads: -a|-A|--attach,
         match: mail -s Hello sam@example.com, no_match: sendmail -bp}

  slack|slackcat|slack-cli|discord|telegram-send|signal-cli|ntfy|apprise|himalaya|toot|imsg|gog|gam:
    help: [-h, $1=help|version]
    values: -c --channel --to -m --message --text -t --title -b --body --subject -a --account
    rules:
      - {id: chat-send, when: [$@=send|post|reply|forward|publish|pub|chat.postMessage, $#=0], effect: message.send,
         targets: {resource: -c|--channel|--to}, reads: --file|--attach|--attachment,
         match: slack chat send --channel ops, no_match: himalaya envelope list}
      - {id: chat-other, verbs: $@, effect: message.send, match: himalaya envelope list, no_match: ntfy publish ops}

  wall:
    rules: [{id: wall, effect: message.send, match: wall hello, no_match: wall --help}]

  jira|acli|linear|linear-cli:
    help: [-h, $1=help|version|me, $#=0]
    values: -p --project -s --summary -b --body -t --type --title --description -a --assignee -l --label --team --jql
    rules:
      - {id: tracker-comment, command: '** comment add|create', effect: comment.post, targets: {number: $1},
         match: jira issue comment add A-1 Done, no_match: jira issue view A-1}
      - {id: tracker-create, command: '** issue|workitem|epic create', effect: issue.create,
         match: jira issue create -s Bug, no_match: jira issue list}
      - {id: tracker-update, command: '** issue|workitem edit|update|move|assign|transition|link|close', effect: issue.update,
         targets: {number: $1}, match: jira issue move A-1 Done, no_match: jira issue view A-1}
      - {id: tracker-other, verbs: $@, match: jira issue delete A-1, no_match: jira issue create}

  # Beads keeps its issues in the repository.
  bd|br:
    values: --db --actor -t --type -p --priority -d --description -s --status -r --reason --title --notes --parent -l --label --labels -a --assignee
    help: [-h, $1=help|version, $#=0]
    dry_run: --dry-run
    rules:
      - {id: beads-look,
         when: [--readonly, $1=list|show|ready|blocked|search|stats|status|count|stale|where|info|prime|children|graph|query,
                $2=list|tree|show|status|cycles|get], effect: info.read, match: bd ready, no_match: bd close a-1}
      - {id: beads-delete, command: [delete|purge|prune|reset|cleanup|compact|gc, admin *], effect: resource.delete,
         targets: {resource: $@}, match: bd delete a-1, no_match: bd close a-1}
      - {id: beads-push, command: [sync, dolt push], unless: --flush-only|--import-only, effect: data.send, targets: {resource: beads},
         match: bd sync, no_match: bd sync --flush-only}
      - {id: beads-sql, command: sql, code: {sql: $1}, match: bd sql 'select 1', no_match: bd list}
      - {id: beads-change, effect: task.run, match: bd create Bug, no_match: bd list}
