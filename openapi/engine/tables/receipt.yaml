description: That a call with an Idempotency-Key was carried out, and what it answered. It is swept after a day.
type: object
required: [key, state, createdAt]
properties:
  key: { type: string, x-unique: true, description: 'A keyed hash of the caller, the call and their key.' }
  state: { type: string, enum: [unanswered, answered, forgotten], x-index: true }
  answer:
    {
      type: string,
      format: multiline,
      description: 'Sealed, since it may hold health data or a secret.',
      x-sealed-for: receipt,
    }
  recordId: { type: integer, description: 'The row that a create made.' }
  createdAt: { type: string, format: date-time, x-index: true }
