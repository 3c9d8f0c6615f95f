description: A single-use link that was mailed. Only the hash of its token is kept.
type: object
required: [type, tokenHash, email, expiresAt, used]
properties:
  type: { type: string, enum: [set-request, reset-request, verify-request, invitation] }
  tokenHash: { type: string, x-unique: true }
  email: { type: string }
  # Whose link it is: for an invitation, who sent it.
  userId: { type: integer, x-reference: user, x-on-delete: cascade }
  expiresAt: { type: string, format: date-time }
  used: { type: boolean, default: false }
