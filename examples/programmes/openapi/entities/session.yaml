type: object
required: [topic, coachId, price, status]
x-resource:
  path: /api/v1/session
  route: /sessions
  label: { en: Sessions, ru: Занятия }
  singular: { ru: Занятие }
properties:
  topic: { type: string, x-label: { ru: Тема } }
  coachId:
    description: Only coaches who take sessions are offered.
    x-help: { ru: 'Предлагаются только те, кто принимает записи.' }
    type: integer
    x-reference: coach
    x-where: { takesSessions: true }
  startsAt: { type: string, format: date-time, nullable: true, x-label: { ru: Начало } }
  price: { $ref: '../schemas/common.yaml#/Price' }
  status:
    type: string
    enum: [booked, done, cancelled]
    default: booked
    x-transitions: { booked: [done, cancelled], cancelled: [booked] }
    x-label: { ru: Статус }
    x-options:
      booked: { ru: Назначено }
      done: { ru: Проведено, color: success }
      cancelled: { ru: Отменено, color: warning }
