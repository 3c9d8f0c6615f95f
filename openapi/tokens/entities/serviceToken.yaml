description: A bearer token for a script. It holds what both its profile and its maker hold.
type: object
required: [name, profileId, expiryDate, revoked]
x-resource:
  path: /api/v1/service-token
  route: /service-tokens
  label: { en: Service Tokens, ru: Сервисные токены }
  singular: { en: Service token, ru: Сервисный токен }
  icon: Key
  menu: { group: operations, order: 72 }
  calls: { update: false }
  columns: [name, status, profileId, makerId, expiryDate, lastUsedAt]
  filters: [profileId, makerId, revoked, expiryDate, lastUsedAt]
  details: [name, status, profileId, makerId, expiryDate, lastUsedAt, createdAt]
  scope: { owner: makerId }
  trash: false
  retention: false
  category: access
properties:
  name:
    type: string
    maxLength: 40
    x-help: { en: Events show this name., ru: Под этим названием токен виден в событиях. }
  profileId:
    type: integer
    x-reference: permissionProfile
    x-help:
      en: It may hold no more than you do. For users, clients, licenses and other rows that have an owner, it must reach all rows.
      ru: Не шире ваших прав. Для пользователей, клиентов, лицензий и других записей с владельцем нужен доступ ко всем записям.
  expiryDate:
    type: string
    format: date
    description: The last day on which it works, in UTC.
    x-help: { ru: 'Последний день, когда он действует, по UTC.' }
    x-label: { en: Expiry date, ru: Действует до }
  makerId:
    type: integer
    x-reference: user
    x-on-delete: cascade
    readOnly: true
    x-label: { en: Made by, ru: Кем выпущен }
  revoked: { type: boolean, default: false, readOnly: true, x-label: { ru: Отозван } }
  lastUsedAt: { type: string, format: date-time, readOnly: true, x-label: { en: Last used, ru: Последний вызов } }
  status:
    type: string
    enum: [active, suspended, expired, revoked]
    description: A token is suspended while its maker is not active, or may no longer make tokens.
    readOnly: true
    x-virtual: true
    x-options:
      active: { ru: Действует, color: success }
      suspended: { ru: Приостановлен, color: warning }
      expired: { ru: Истёк }
      revoked: { ru: Отозван, color: error }
  token:
    type: string
    description: Only in the answer to the create.
    readOnly: true
    x-virtual: true
    x-shown-once: true
    x-label: { ru: Токен }
  tokenHash: { type: string, x-internal: true, x-index: true }
