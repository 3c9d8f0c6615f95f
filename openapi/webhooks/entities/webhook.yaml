description: An address that is told of changes, as far as its owner may read them.
type: object
required: [url, events, active]
x-resource:
  path: /api/v1/webhook
  route: /webhooks
  tabs: [webhookDelivery]
  # Its owner only lends it their rights, and what it delivers is about others.
  subject: false
  label: { en: Webhooks, ru: Вебхуки }
  singular: { en: Webhook, ru: Вебхук }
  icon: Webhook
  menu: { group: operations, order: 45 }
  title: [host]
  columns: [host, description, events, active, lastError, ownerId]
  filters: [active, isFailing]
  trash: false
  retention: false
  category: operations
properties:
  url:
    type: string
    format: url
    maxLength: 2000
    # Many receivers take a token in the address.
    x-sensitive: true
    x-label: { en: URL, ru: Адрес }
  events:
    description: Each is `<entity>.create`, `<entity>.update` or `<entity>.delete`.
    x-help: false
    type: array
    items: { type: string }
    minItems: 1
    maxItems: 500
    x-label: { ru: События }
  description: { type: string }
  active:
    type: boolean
    default: true
    x-label: { ru: Включён }
    x-help:
      en: Changes made while it is off are never sent.
      ru: Изменения, сделанные, пока он выключен, не отправляются.
  host: { type: string, readOnly: true, x-label: { en: Receiver, ru: Получатель } }
  ownerId:
    type: integer
    readOnly: true
    x-reference: user
    x-on-delete: clear
    x-label: { en: Owner, ru: Владелец }
  isFailing: { type: boolean, default: false, readOnly: true, x-label: { en: Failing, ru: Есть сбой } }
  lastError: { type: string, x-search: false, x-sort: false, readOnly: true, x-label: { en: Problem, ru: Проблема } }
  secret:
    description: Signs the deliveries. Only the answer to a create holds it.
    type: string
    readOnly: true
    x-virtual: true
    x-shown-once: true
    x-label: { ru: Секрет }
  sealedSecret: { type: string, x-internal: true, x-sealed-for: webhook }
