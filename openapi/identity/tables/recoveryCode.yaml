description: The keyed hash of a recovery code that has not been used.
type: object
required: [userId, digest]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade }
  digest: { type: string }
