description: Money that was received outside the product. A mistaken one is deleted and recorded again.
type: object
required: [invoiceId, method]
x-resource:
  path: /api/v1/payment
  calls: { update: false }
  route: /payments
  nested: [{ field: invoiceId, routes: ['/invoices/:invoiceId/payments'] }]
  module: accounting
  label: { en: Payments, ru: Платежи }
  singular: { en: Payment, ru: Платёж }
  icon: Payments
  menu: { group: accounting, order: 40 }
  title: []
  columns: [invoiceId, amount, paidOn, method, reference, creatorId]
  filters: [invoiceId, method, paidOn]
  scope: { via: invoiceId }
  trash: false
  retention: false
  category: billing
properties:
  invoiceId: { type: integer, x-reference: invoice }
  amount:
    description: In minor units of the invoice's currency.
    type: integer
    format: money
    x-currency: currency
    minimum: 1
    x-label: { ru: Сумма }
    x-help: { en: Leave empty for all that is due, ru: 'Оставьте пустым, чтобы погасить весь остаток' }
  currency: { type: string, readOnly: true, x-label: { ru: Валюта } }
  paidOn:
    type: string
    format: date
    x-label: { en: Received on, ru: Дата поступления }
    x-help: { en: Leave empty for today, ru: 'Оставьте пустым, если сегодня' }
  method:
    type: string
    enum: [transfer, cash, other]
    default: transfer
    x-label: { ru: Способ }
    x-options:
      { transfer: { en: Bank transfer, ru: Банковский перевод }, cash: { ru: Наличные }, other: { ru: Другое } }
  reference: { type: string, x-sensitive: true, x-label: { ru: Основание } }
