# Every key, none at its default. Née déjà vu: 设置 🙂
approve: false
profile: strict
shadow: true
unattended: true
validate:
  tools: [Bash, Edit, Write, Grep]
  skip: [Grep]
  requireApprovalOnMismatch: false
  failOpenOnError: false
  cacheTtlMs: 1000
  mode: heuristic
intent: {maxChars: 3000, compactThreshold: 0.5, maxRecentMessages: 10}
storage: {directory: ~/résumés, keepDays: 0}
logging: false
understanding: off
understandingExpiresMinutes: 30
judge: host
model: {path: /models/chat.gguf, url: "http://localhost:1/v1", name: chat, apiKeyEnv: CHAT_KEY}
