type: object
required: [name, isFreeze, whitelistEnabled, apiKeyValidity]
x-resource:
  path: /api/v1/client
  route: /client
  aliases: [/clients]
  tabs: [software, installation, user, whitelistedIp]
  label: { en: Clients, ru: Клиенты }
  singular: { en: Client, ru: Клиент }
  icon: Business
  menu: { group: distribution, order: 40 }
  flags: [lock, verify, embed]
  scope: { client: id }
  retention: false
  category: distribution
  columns: [name, isFreeze, apiKey, apiKeyExpiresAt, whitelistEnabled, softwareIds]
  filters: [isFreeze, whitelistEnabled, softwareIds, apiKeyExpiresAt, createdAt]
properties:
  name:
    type: string
    maxLength: 40
    x-unique: true
    x-messages: { duplicate: CLIENT_ALREADY_EXISTS }
  description: { type: string, maxLength: 500 }
  isFreeze:
    type: boolean
    default: false
    x-form: false
    x-write: client.lock
    x-label: { en: Frozen, ru: Заморожен }
  whitelistEnabled:
    type: boolean
    default: false
    x-form: false
    x-write: client.verify
    x-label: { en: IP whitelist, ru: Белый список IP }
  softwareIds:
    type: array
    items: { type: integer, x-reference: software }
    x-on-delete: clear
    x-expand: { as: softwares }
    x-form: false
    x-label: { en: Assigned software, ru: Назначенное ПО }
  submoduleIds:
    type: array
    items: { type: integer, x-reference: submodule }
    x-on-delete: clear
    x-expand: { as: submodules, fields: [softwareId] }
    x-form: false
    x-label: { en: Assigned submodules, ru: Назначенные подмодули }
  apiKey:
    type: string
    readOnly: true
    x-virtual: true
    x-read: client.embed
    x-label: { en: API key, ru: Ключ API }
  apiKeyValidity:
    type: integer
    minimum: 0
    maximum: 3650
    default: 365
    x-form: false
    x-write: client.verify
    x-label: { en: Key validity in days, ru: Срок действия ключа в днях }
  apiKeyExpiresAt: { type: string, format: date-time, readOnly: true, x-label: { en: Key expires, ru: Ключ истекает } }
  previousKeyExpiresAt:
    type: string
    format: date-time
    readOnly: true
    x-label: { en: Previous key expires, ru: Прежний ключ истекает }
  apiKeyDigest: { type: string, x-internal: true, x-index: true }
  previousKeyDigest: { type: string, x-internal: true, x-index: true }
  sealedKey: { type: string, x-internal: true, x-sealed-for: client-api-key }
  sealedPreviousKey: { type: string, x-internal: true, x-sealed-for: client-api-key }
