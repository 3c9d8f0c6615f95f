description: For how long one kind of data is kept. A kind without a row is kept for ever.
type: object
required: [kind, days]
properties:
  kind: { type: string, x-unique: true }
  days: { type: integer }
