type: object
required: [name, currency, amount, period, available]
x-resource:
  path: /api/v1/plan
  route: /plans
  module: accounting
  label: { en: Plans, ru: Тарифы }
  singular: { en: Plan, ru: Тариф }
  icon: Sell
  menu: { group: accounting, order: 10 }
  columns: [name, amount, period, available, description]
  filters: [period, available]
  category: billing
properties:
  name: { type: string, maxLength: 40, x-unique: true }
  description: { type: string, maxLength: 500 }
  currency:
    type: string
    format: currency
    default: USD
    x-label: { ru: Валюта }
    x-help: { en: 'An ISO 4217 code, such as USD or EUR', ru: 'Код ISO 4217, например USD или EUR' }
  amount:
    description: In minor units, such as cents.
    x-help: false
    type: integer
    format: money
    x-currency: currency
    minimum: 0
    maximum: 1000000000000
    x-label: { en: Price, ru: Цена }
  period:
    type: string
    enum: [month, quarter, year]
    default: month
    x-label: { ru: Период }
    x-options: { month: { ru: Месяц }, quarter: { ru: Квартал }, year: { ru: Год } }
  available: { type: boolean, default: true, x-label: { en: On offer, ru: Доступен для выбора } }
