description: One message to a webhook. It is the queue while it is pending, and the log afterwards.
type: object
required: [webhookId, messageId, event, status, attempts]
x-resource:
  path: /api/v1/webhook-delivery
  route: /webhook-deliveries
  nested:
    - field: webhookId
      routes: [/webhooks/:webhookId/deliveries]
  readOnly: true
  module: webhook
  label: { en: Webhook Deliveries, ru: Доставки вебхуков }
  singular: { en: Delivery, ru: Доставка }
  icon: Outbox
  menu: { group: operations, order: 46 }
  title: [event]
  columns: [event, recordId, webhookId, status, attempts, lastError, createdAt]
  filters: [webhookId, status, createdAt]
  scope: { via: webhookId }
  trash: false
  category: operations
x-indexes: [[webhookId, status, dueAt]]
properties:
  webhookId: { type: integer, x-reference: webhook, x-on-delete: cascade }
  event: { type: string, x-label: { ru: Событие } }
  recordId: { type: integer, x-label: { en: Record ID, ru: ID записи } }
  messageId:
    description: The `webhook-id` header. It stays the same when the message is sent again.
    type: string
    x-label: { en: Message ID, ru: ID сообщения }
  status:
    type: string
    enum: [pending, delivered, failed]
    x-options:
      pending: { en: Waiting, ru: Ожидает, color: warning }
      delivered: { ru: Доставлено, color: success }
      failed: { en: Given up, ru: Не доставлено, color: error }
  attempts: { type: integer, x-label: { ru: Попыток } }
  lastError: { type: string, x-search: false, x-sort: false, x-label: { en: Problem, ru: Проблема } }
  attemptedAt: { type: string, format: date-time, x-label: { en: Last attempt, ru: Последняя попытка } }
  dueAt: { type: string, format: date-time, x-label: { en: Next attempt, ru: Следующая попытка } }
  payload: { type: object, readOnly: true, x-virtual: true, x-label: { ru: Содержимое } }
  body: { type: string, format: multiline, x-internal: true }
  people:
    { type: string, format: multiline, x-internal: true, description: 'The accounts that it refers to, as " 3 7 ".' }
