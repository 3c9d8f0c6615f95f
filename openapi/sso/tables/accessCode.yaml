description: A single sign-on code that waits for its platform. Only its keyed hash is kept.
type: object
required: [codeHash, loginId, softwareId, redirectUrl, expiresAt]
properties:
  codeHash: { type: string, x-unique: true }
  loginId: { type: integer }
  softwareId: { type: integer, x-reference: software, x-on-delete: cascade }
  redirectUrl: { type: string }
  codeChallenge: { type: string }
  expiresAt: { type: string, format: date-time }
