description: A mail or SMS that waits to be delivered. Its content is sealed, since it holds links and codes.
type: object
required: [channel, sealed, attempts, dueAt]
properties:
  channel: { type: string, enum: [mail, sms] }
  sealed: { type: string, maxLength: 100000, x-sealed-for: queued-message }
  attempts: { type: integer }
  dueAt: { type: string, format: date-time, x-index: true }
  expiresAt: { type: string, format: date-time }
  createdAt: { type: string, format: date-time }
  userId: { type: integer, x-index: true, description: The account that it is erased with. }
  recipientKey: { type: string, x-index: true, description: A keyed hash of the address. }
  lastError: { type: string, x-index: true }
  givenUpAt: { type: string, format: date-time, description: From then on it is only listed until dueAt. }
