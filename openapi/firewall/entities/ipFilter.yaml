description: An address or a range that the server refuses, until the expiry.
type: object
required: [ipaddress]
x-resource:
  path: /api/v1/ipfilter
  route: /ip-firewall
  aliases: [/ip-firewalls]
  label: { en: IP Firewall, ru: IP-файрвол }
  singular: { en: Firewall rule, ru: Правило файрвола }
  icon: Shield
  menu: { group: operations, order: 50 }
  list: { dialect: pages, key: items }
  title: [ipaddress]
  columns: [ipaddress, reason, expiry, country, isp, threatLevel]
  filters: [expiry, createdAt]
  retention: false
  category: operations
properties:
  ipaddress:
    type: string
    format: ipv4-cidr
    x-unique: true
    x-help: { en: 'Such as 203.0.113.7 or 203.0.113.0/24', ru: 'Например, 203.0.113.7 или 203.0.113.0/24' }
    x-messages: { duplicate: IP_BLACKLIST_ALREADY_EXISTS }
  reason: { type: string, x-label: { ru: Причина } }
  expiry:
    type: string
    format: date-time
    x-aliases: [expiryDateTime]
    x-label: { ru: Действует до }
    x-help: { en: Leave it empty to block indefinitely, ru: 'Оставьте пустым, чтобы заблокировать бессрочно' }
  expiryDate:
    type: string
    format: date
    description: Sets the expiry to the end of this day, UTC.
    writeOnly: true
    x-virtual: true
    x-form: false
  country: { type: string, readOnly: true, x-virtual: true, x-label: { ru: Страна } }
  province: { type: string, readOnly: true, x-virtual: true, x-label: { ru: Регион } }
  city: { type: string, readOnly: true, x-virtual: true, x-label: { ru: Город } }
  isp: { type: string, readOnly: true, x-virtual: true, x-label: { en: ISP, ru: Провайдер } }
  proxy:
    type: string
    enum: ['yes', 'no', unknown]
    readOnly: true
    x-virtual: true
    x-label: { ru: Прокси }
    x-options: { 'yes': { ru: Да }, 'no': { ru: Нет }, unknown: { en: unknown, ru: неизвестно } }
  threatLevel:
    type: string
    enum: [Low, Medium, High, Critical, unknown]
    readOnly: true
    x-virtual: true
    x-label: { ru: Уровень угрозы }
    x-options:
      Low: { ru: Низкий, color: low }
      Medium: { ru: Средний, color: medium }
      High: { ru: Высокий, color: high }
      Critical: { ru: Критический, color: critical }
      unknown: { en: unknown, ru: неизвестно, color: notes }
