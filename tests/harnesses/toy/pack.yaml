description: The toy harness's one tool
tools:
  - {id: toy-shell, name: toy_shell, code: {shell: .line}, match: {toy_shell: {line: ls}}, no_match: Bash}
