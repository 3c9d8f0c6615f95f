description: A WebAuthn credential.
type: object
required: [userId, devicename, credentialId, publicKey, counter, transports, createdAt]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade }
  devicename: { type: string, maxLength: 40 }
  credentialId: { type: string, maxLength: 1400 }
  publicKey: { type: string, maxLength: 10000 }
  counter: { type: integer }
  transports: { type: string }
  createdAt: { type: string, format: date-time }
  lastUsedAt: { type: string, format: date-time }
