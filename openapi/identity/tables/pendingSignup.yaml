description: An account that came from sign-up and was never verified. Only such a one is replaced by a new sign-up.
type: object
required: [userId]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-unique: true }
