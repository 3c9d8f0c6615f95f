description: A kind of device, on one network, from which an account has signed in. Only a keyed hash of the two is kept.
type: object
required: [userId, key, lastSeenAt]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-index: false }
  key: { type: string, x-unique: [userId] }
  lastSeenAt: { type: string, format: date-time }
