description: Who is in a chat. A message from somebody else with an id above lastReadId is unread.
type: object
required: [chatId, userId, lastReadId]
properties:
  chatId: { type: integer, x-reference: chat, x-on-delete: cascade }
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-unique: [chatId] }
  lastReadId: { type: integer, default: 0 }
