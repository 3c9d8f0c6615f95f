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
  list: { dialect: pages, key: events }
  title: [description]
  columns: [createdAt, user, action, category, description, performedOn, ipaddress]
  grants: { auditor: all }
x-indexes: [[performedOn, objectId], [creatorId]]
properties:
  user: { type: string, maxLength: 255, x-label: { ru: Пользователь } }
  action: { type: string, x-sort: false, x-label: { ru: Действие } }
  category: { type: string, x-sort: false, x-label: { ru: Категория } }
  description: { type: string, maxLength: 500 }
  performedOn: { type: string, x-sort: false, x-label: { ru: Объект } }
  objectId: { type: integer, x-label: { en: Object ID, ru: ID объекта } }
  ipaddress: { type: string, x-sort: false }
  changes: { type: object, x-label: { ru: Изменения } }
  salt: { type: string, x-internal: true }
