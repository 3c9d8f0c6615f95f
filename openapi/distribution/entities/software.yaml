description: A product that is shipped and licensed, and the target of single sign-on.
type: object
required: [name, guid, allowSignup]
x-resource:
  path: /api/v1/client-platform
  route: /software
  aliases: [/softwares]
  nested:
    - field: assignedToId
      through: client.softwareIds
      path: /api/v1/client/software/{assignedToId}
      routes: [/client/:assignedToId/softwares]
  tabs: [version, submodule, platform]
  label: { en: Software, ru: Программы }
  singular: { en: Software, ru: Программа }
  icon: Apps
  menu: { group: distribution, order: 10 }
  category: distribution
  columns: [name, code, type, platformIds, isPublicKey, expiryDate, creatorId, createdAt]
  filters: [platformIds, allowSignup, expiryDate, createdAt]
  details:
    [
      name,
      description,
      id,
      code,
      type,
      guid,
      clientId,
      platformIds,
      expiryDate,
      redirectUrl,
      allowSignup,
      publicKey,
      creatorId,
      createdAt,
    ]
properties:
  name:
    type: string
    maxLength: 40
    x-unique: true
    x-messages: { duplicate: SOFTWARE_ALREADY_EXISTS }
  description: { type: string, maxLength: 500 }
  code: { type: string, maxLength: 40, x-unique: true, x-label: { ru: Код } }
  type: { type: string, maxLength: 40, x-label: { ru: Тип } }
  guid: { type: string, readOnly: true, x-unique: true, x-label: { en: GUID } }
  clientId:
    type: integer
    x-reference: client
    x-on-delete: clear
    x-write: client.update
    x-label: { en: Made for, ru: Заказчик }
    x-help: { en: The software is assigned to this client at once., ru: Программа сразу назначается этому клиенту. }
  withdrawFromFormerClient:
    description: With another clientId, takes the software from the client that it was made for until now.
    type: boolean
    writeOnly: true
    x-virtual: true
    x-form: false
    x-write: client.update
  expiryDate:
    type: string
    format: date
    x-help: { en: Machines are refused after this day., ru: После этого дня машины получают отказ. }
  redirectUrl:
    type: string
    format: uri
    maxLength: 200
    x-label: { en: Redirect URL, ru: Адрес возврата }
    x-help: { en: Where single sign-on sends people back to., ru: Куда единый вход возвращает пользователей. }
  allowSignup:
    type: boolean
    default: false
    x-aliases: [isSignup]
    x-label: { en: Allow signup, ru: Разрешить регистрацию }
  platformIds:
    type: array
    items: { type: integer, x-reference: platform }
    x-expand: { as: platforms }
  publicKey:
    type: string
    maxLength: 4000
    readOnly: true
    x-search: false
    x-label: { en: Public key text, ru: Текст открытого ключа }
  isPublicKey: { type: boolean, readOnly: true, x-virtual: true, x-label: { en: Public key, ru: Открытый ключ } }
