extends: [recommended]
rules:
  # Callers rely on such pairs as /client/api-key/{id} and /client/{clientId}/software. A fixed segment wins.
  no-ambiguous-paths: off
