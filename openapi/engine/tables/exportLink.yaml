description: An export that a login has asked for, and how far its download is. It is swept once its URL has expired.
type: object
required: [loginId, entity, request, total, written, state, createdAt]
properties:
  loginId: { type: integer }
  entity: { type: string }
  request:
    { type: string, format: multiline, description: 'Sealed, since a search may be health data.', x-sealed-for: export }
  total: { type: integer }
  written: { type: integer, default: 0 }
  state: { type: string, enum: [waiting, running, done, failed], default: waiting }
  createdAt: { type: string, format: date-time }
