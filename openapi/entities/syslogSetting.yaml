description: A collector that is sent every event from its creation on.
type: object
required: [server, port, protocol, facility, appName]
x-resource:
  path: /api/v1/sysLogSetting
  calls:
    list: { path: /api/v1/sysLogSettings }
    update: { id: body }
    delete: { id: query }
  route: /syslog-setting
  aliases: [/syslog-settings]
  label: { en: Syslog Settings, ru: Настройки syslog }
  singular: { en: Syslog setting, ru: Сервер syslog }
  icon: Dns
  menu: { group: operations, order: 40 }
  title: [server]
  columns: [server, port, protocol, facility, appName, state, backlog, creatorId, createdAt]
  filters: [protocol, facility]
  trash: false
  category: operations
properties:
  server:
    type: string
    pattern: '^(\w[\w.-]*|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]+)$'
    x-unique: [port, protocol]
    x-label: { ru: Сервер }
    x-messages: { invalid: INVALID_SERVER, duplicate: SYSLOG_SERVER_ALREADY_EXISTS }
  port: { type: integer, minimum: 1, maximum: 65535, x-label: { ru: Порт } }
  protocol:
    type: string
    enum: [udp, tcp, tls]
    default: udp
    x-label: { ru: Протокол }
    x-options: { udp: { en: UDP }, tcp: { en: TCP }, tls: { en: TLS } }
  facility:
    type: string
    description: In the order of their codes in RFC 5424.
    enum:
      [
        kern,
        user,
        mail,
        daemon,
        auth,
        syslog,
        lpr,
        news,
        uucp,
        cron,
        authpriv,
        ftp,
        ntp,
        audit,
        alert,
        clock,
        local0,
        local1,
        local2,
        local3,
        local4,
        local5,
        local6,
        local7,
      ]
    x-label: { ru: Источник (facility) }
  appName:
    type: string
    maxLength: 40
    pattern: '^[ -~]+$'
    x-label: { ru: Имя приложения }
    x-messages: { invalid: INVALID_APP_NAME }
  state:
    type: string
    enum: [upToDate, sending, failing]
    readOnly: true
    x-virtual: true
    x-label: { ru: Состояние }
    x-options:
      upToDate: { en: Up to date, ru: Всё отправлено, color: completed }
      sending: { ru: Отправка, color: inProgress }
      failing: { en: Not reachable, ru: Недоступен, color: high }
  backlog: { type: integer, readOnly: true, x-virtual: true, x-label: { en: Events waiting, ru: Событий в очереди } }
  lastError: { type: string, readOnly: true, x-virtual: true, x-label: { ru: Последняя ошибка } }
  deliveredAt:
    {
      type: string,
      format: date-time,
      readOnly: true,
      x-virtual: true,
      x-label: { en: Last sent, ru: Последняя отправка },
    }
