description: The readable side of an event. Its row in eventLink, under the same id, proves it.
type: object
required: [action, category, description]
x-resource:
  path: /api/v1/event-viewer
  route: /system-event
  aliases: [/system-events]
  label: { en: System Events, ru: Системные события }
  singular: { en: System event, ru: Системное событие }
  icon: History
  menu: { group: operations, order: 10 }
  readOnly: true
  large: true
  list: { dialect: pages, key: events }
  title: [description]
  columns: [createdAt, user, action, category, description, performedOn, ipaddress]
  filters: [user, subjectId, action, category, performedOn, objectId, ipaddress, createdAt]
  grants: { auditor: all }
  category: operations
x-indexes: [[objectId, performedOn], [creatorId]]
properties:
  user: { type: string, x-label: { ru: Пользователь } }
  action: { type: string, x-label: { ru: Действие } }
  category: { type: string, x-label: { ru: Категория } }
  description: { type: string, maxLength: 500 }
  performedOn: { type: string, x-label: { en: Performed on, ru: Объект } }
  objectId: { type: integer, x-label: { en: Object ID, ru: ID объекта } }
  subjectId:
    description: The person whose data the event touched.
    type: integer
    x-label: { en: Whose data, ru: Чьи данные }
  ipaddress: { type: string }
  changes: { type: object, x-label: { ru: Изменения } }
  erasedAt:
    type: string
    format: date-time
    x-sort: false
    x-label: { en: Personal data erased, ru: Личные данные стёрты }
  salt: { type: string, x-internal: true }
  seal: { type: string, x-internal: true, description: 'Proves what is left after an erasure, in place of the salt.' }
