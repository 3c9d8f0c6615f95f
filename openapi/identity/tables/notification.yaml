description: Something that a user is told in the header. It holds no name and no health text.
type: object
required: [userId, kind, isRead, createdAt]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade }
  fromId: { type: integer, x-reference: user, x-on-delete: cascade }
  kind: { type: string }
  subject: { type: string }
  link: { type: string }
  isRead: { type: boolean, default: false }
  createdAt: { type: string, format: date-time, x-index: true }
