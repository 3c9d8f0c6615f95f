description: One message. The sender's own key makes sending it again harmless.
type: object
required: [chatId, senderId, message, createdAt]
properties:
  chatId: { type: integer, x-reference: chat, x-on-delete: cascade }
  senderId: { type: integer, x-reference: user, x-on-delete: cascade }
  message: { type: string, maxLength: 500, x-sealed: true }
  clientKey: { type: string, x-unique: [chatId, senderId] }
  createdAt: { type: string, format: date-time }
