description: What staff sign-in knows of an account.
type: object
required: [userId, blockedForGroups]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-unique: true }
  issuer: { type: string, maxLength: 2000 }
  subjectHash: { type: string, x-index: true, description: SHA-256 of the subject at that issuer. }
  approvedUntil:
    { type: string, format: date-time, description: Until then a sign-in with its verified address links it. }
  passwordUntil: { type: string, format: date-time, description: Until then it may use a password in any case. }
  blockedForGroups: { type: boolean, default: false, description: A sign-in with a mapped group unblocks it. }
