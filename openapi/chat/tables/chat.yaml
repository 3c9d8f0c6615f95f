description: A group, or the one conversation of two people, which names them by rising id and goes with either.
type: object
required: [createdAt]
properties:
  title: { type: string }
  firstUserId: { type: integer, x-reference: user, x-on-delete: cascade }
  secondUserId: { type: integer, x-reference: user, x-on-delete: cascade, x-unique: [firstUserId] }
  createdAt: { type: string, format: date-time }
