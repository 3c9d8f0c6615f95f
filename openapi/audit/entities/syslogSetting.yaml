description: A collector that is sent every event from its creation on.
type: object
required: [server, port, protocol, framing, facility, appName]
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
  retention: false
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
  framing:
    type: string
    enum: [octetCounting, newline]
    default: octetCounting
    x-label: { ru: Разделение сообщений }
    x-help:
      en: For TCP and TLS. Choose line ends for syslog-ng's network() source, Logstash, Splunk and any collector that splits on them, and octet counting for syslog-ng's syslog() source. rsyslog reads both.
      ru: Для TCP и TLS. Перевод строки нужен источнику network() в syslog-ng, Logstash, Splunk и любому серверу, который делит по строкам; длина в октетах нужна источнику syslog() в syslog-ng. rsyslog понимает оба способа.
    x-options:
      octetCounting: { en: Octet counting, ru: Длина в октетах }
      newline: { en: Line ends, ru: Перевод строки }
  facility:
    type: string
    description: In the order of their codes in RFC 5424.
    x-help: false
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
