description: One sign-in of one account. A token works only while its login exists.
type: object
required: [userId, createdAt, lastActiveAt, expiresAt]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade }
  ipaddress: { type: string }
  userAgent: { type: string }
  createdAt: { type: string, format: date-time }
  lastActiveAt: { type: string, format: date-time }
  expiresAt: { type: string, format: date-time, description: When its newest token expires. }
  confirmedAt: { type: string, format: date-time, description: When its owner last gave the password. }
  mustEnrol: { type: boolean, default: false, description: It has no rights until it adds a second factor. }
