description: The last event that retention has removed. The chain goes on from its hash. There is one row at most.
type: object
required: [eventId, hash, signature]
properties:
  eventId: { type: integer }
  hash: { type: string }
  signature: { type: string }
