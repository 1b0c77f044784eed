INSERT = "sqlite3 data/dev.db 'insert into users values (1)'"
DROP = "sqlite3 data/dev.db 'drop table users'"


def asked(chat, command):
    """The id at the end of the question."""
    assert chat.bash(command) == "ask"
    assert chat.question_id
    return chat.question_id


def verdicts(chat, commands):
    return {command: chat.bash(command) for command in commands}
