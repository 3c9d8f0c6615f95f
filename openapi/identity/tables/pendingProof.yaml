description: What a sign-in or an enrolment is waiting for, such as a code that was sent. The value is sealed.
type: object
required: [userId, slot, sealed, expiresAt]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade }
  slot: { type: string }
  sealed: { type: string, maxLength: 1000, x-sealed-for: pending-proof }
  expiresAt: { type: string, format: date-time }
