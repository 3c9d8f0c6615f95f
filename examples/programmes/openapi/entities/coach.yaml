type: object
required: [name, takesSessions]
x-resource:
  path: /api/v1/coach
  route: /coaches
  label: { en: Coaches, ru: Наставники }
  singular: { ru: Наставник }
properties:
  name: { type: string, x-label: { ru: Имя } }
  takesSessions: { type: boolean, default: true, x-label: { ru: Принимает записи } }
  languages:
    type: array
    items: { type: string, enum: [english, russian] }
    x-label: { ru: Языки }
    x-options: { english: { ru: Английский }, russian: { ru: Русский } }
  hours:
    type: object
    x-label: { en: Working hours, ru: Рабочие часы }
    properties:
      from: { type: string, format: time, x-label: { ru: С } }
      until: { type: string, format: time, x-label: { ru: До } }
