description: How one account likes one list.
type: object
required: [userId, list, value]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-index: false }
  list: { type: string, x-unique: [userId] }
  value: { type: object }
