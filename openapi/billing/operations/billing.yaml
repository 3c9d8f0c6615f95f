x-extends:
  schemas:
    UserData:
      properties:
        billingStatus: { type: [string, 'null'], description: A therapist's is paid or unpaid. }

x-modules:
  billing:
    label: { en: Billing, ru: Оплата }
    actions: [read, update]
    grants: { therapist: all }
  accounting:
    label: { en: Accounting, ru: Бухгалтерия }
    actions: []

schemas:
  OfferedPlan:
    type: object
    required: [id, name, amount, currency, period]
    properties:
      id: { type: integer }
      name: { type: string }
      description: { type: [string, 'null'] }
      amount: { type: integer }
      currency: { type: string }
      period: { type: string }
  Credit:
    description: Money paid on invoices that were voided. It goes towards the next invoices in its currency.
    type: array
    items:
      type: object
      required: [amount, currency]
      properties:
        amount: { type: integer }
        currency: { type: string }
  BillingOutcome:
    description: What an action would do today. Invoices are given by their numbers.
    type: object
    required: [voided, stillDue, credit]
    properties:
      voided: { type: array, items: { type: string } }
      stillDue: { type: array, items: { type: string } }
      credit: { $ref: '#/components/schemas/Credit' }
  OwnBilling:
    type: object
    required: [billingStatus, plans, invoices, credit, nextPlanStartsOn, ifChanged, ifCancelled]
    properties:
      billingStatus: { description: 'paid, unpaid, or null for anyone but a therapist.', type: [string, 'null'] }
      subscription:
        type: object
        required: [planId, renewsOn]
        properties:
          planId: { type: integer }
          renewsOn: { type: string, format: date }
      credit: { $ref: '#/components/schemas/Credit' }
      nextPlanStartsOn: { description: When a plan that is chosen today starts., type: string, format: date }
      ifChanged: { $ref: '#/components/schemas/BillingOutcome' }
      ifCancelled: { $ref: '#/components/schemas/BillingOutcome' }
      plans: { type: array, items: { $ref: '#/components/schemas/OfferedPlan' } }
      invoices: { type: array, items: { $ref: '#/components/schemas/InvoiceRecord' } }

paths:
  /api/v1/billing:
    get:
      operationId: ownBilling
      summary: The caller's status, subscription and invoices, and the plans to pick from
      x-permission: billing.read
      x-personal: true
      x-response: { $ref: '#/components/schemas/OwnBilling' }
  /api/v1/billing/subscription:
    put:
      operationId: choosePlan
      summary: Pick a plan, and get its first invoice
      x-permission: billing.update
      x-personal: true
      x-body:
        type: object
        required: [planId]
        properties:
          planId: { type: integer }
      x-response: { $ref: '#/components/schemas/OwnBilling' }
    delete:
      operationId: cancelPlan
      summary: Stop renewing. What has been paid for runs to its end.
      x-permission: billing.update
      x-personal: true
      x-response: { $ref: '#/components/schemas/OwnBilling' }
  /api/v1/invoice/{id}/void:
    post:
      operationId: voidInvoice
      summary: Void an invoice. What was paid on it becomes the therapist's credit
      x-permission: accounting.update
      x-message: UPDATED
      x-body:
        type: object
        required: [reason]
        properties:
          reason: { type: string, maxLength: 255 }
      x-response: { $ref: '#/components/schemas/InvoiceRecord' }
