description: A mail or SMS that waits to be delivered. Its content is sealed, since it holds links and codes.
type: object
required: [channel, sealed, attempts, dueAt]
properties:
  channel: { type: string, enum: [mail, sms] }
  sealed: { type: string, maxLength: 100000 }
  attempts: { type: integer }
  dueAt: { type: string, format: date-time, x-index: true }
  expiresAt: { type: string, format: date-time }
