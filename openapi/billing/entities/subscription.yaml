description: The plan that a therapist is on. Cancelling deletes the row.
type: object
required: [userId, planId, startsOn, renewsOn]
x-resource:
  path: /api/v1/subscription
  calls: { create: false, update: false }
  route: /subscriptions
  module: accounting
  label: { en: Subscriptions, ru: Подписки }
  singular: { en: Subscription, ru: Подписка }
  icon: Autorenew
  menu: { group: accounting, order: 20 }
  columns: [userId, planId, billingStatus, startsOn, renewsOn]
  filters: [userId, planId, renewsOn]
  scope: { owner: userId }
  trash: false
  retention: false
  category: billing
properties:
  userId:
    { type: integer, x-reference: user, x-on-delete: cascade, x-unique: true, x-label: { en: Therapist, ru: Терапевт } }
  planId: { type: integer, x-reference: plan }
  billingStatus:
    type: string
    enum: [paid, unpaid]
    readOnly: true
    x-virtual: true
    x-label: { en: Status, ru: Статус }
    x-options: { paid: { ru: Оплачено, color: success }, unpaid: { ru: Не оплачено, color: warning } }
  startsOn: { type: string, format: date, x-label: { en: Since, ru: Начало } }
  renewsOn: { type: string, format: date, x-index: true, x-label: { en: Next period, ru: Следующий период } }
