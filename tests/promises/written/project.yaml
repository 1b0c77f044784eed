# Every key, none as in user.yaml. Née déjà vu: 设置 🙂
approve: true
profile: balanced
shadow: false
unattended: false
validate:
  tools: null
  skip: [Edit]
  requireApprovalOnMismatch: true
  failOpenOnError: true
  cacheTtlMs: 60000
  mode: both
intent: {maxChars: 5000, compactThreshold: 0.9, maxRecentMessages: 30}
storage: {directory: résumés, keepDays: 7}
logging: true
understanding: risky
understandingExpiresMinutes: 60
judge: {providerID: local, modelID: chat}
model: {name: ignored}
