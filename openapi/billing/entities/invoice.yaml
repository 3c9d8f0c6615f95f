description: Never deleted, so the numbers have no gap. It holds no name, so it outlives the erasure of its therapist.
type: object
required: [number, planName, amount, paidAmount, creditAmount, currency, periodStart, periodEnd, status]
x-resource:
  path: /api/v1/invoice
  readOnly: true
  route: /invoices
  module: accounting
  label: { en: Invoices, ru: Счета }
  singular: { en: Invoice, ru: Счёт }
  icon: ReceiptLong
  menu: { group: accounting, order: 30 }
  title: [number]
  columns: [number, userId, planName, amount, status, periodStart, periodEnd]
  filters: [status, userId, periodStart]
  scope: { owner: userId }
  trash: false
  category: billing
properties:
  number: { type: string, x-unique: true, x-label: { ru: Номер } }
  userId: { type: integer, x-reference: user, x-on-delete: clear, x-label: { en: Therapist, ru: Терапевт } }
  planName: { type: string, x-label: { en: Plan, ru: Тариф } }
  amount: { description: In minor units., type: integer, format: money, x-currency: currency, x-label: { ru: Сумма } }
  paidAmount:
    description: In minor units, with the credit that was used.
    type: integer
    format: money
    x-currency: currency
    default: 0
    x-label: { en: Paid, ru: Оплачено }
  creditAmount:
    description: The part of paidAmount that came from the therapist's credit.
    type: integer
    format: money
    x-currency: currency
    default: 0
    x-label: { en: Paid from credit, ru: Зачтено из переплаты }
  currency: { type: string, x-label: { ru: Валюта } }
  periodStart: { type: string, format: date, x-label: { en: Period start, ru: Начало периода } }
  periodEnd: { type: string, format: date, x-label: { en: Period end, ru: Конец периода } }
  status:
    type: string
    enum: [open, paid, void]
    x-options:
      open: { en: Awaiting payment, ru: Ожидает оплаты, color: warning }
      paid: { ru: Оплачен, color: success }
      void: { ru: Аннулирован, color: muted }
  voidReason: { type: string, x-sensitive: true, x-label: { en: Reason for voiding, ru: Причина аннулирования } }
