description: >-
  Who is in a chat. They see the messages with an id above joinedAfterId, and one from somebody else with an id above
  lastReadId is unread.
type: object
required: [chatId, userId, lastReadId, joinedAfterId]
properties:
  chatId: { type: integer, x-reference: chat, x-on-delete: cascade }
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-unique: [chatId] }
  lastReadId: { type: integer, default: 0 }
  joinedAfterId: { type: integer, default: 0 }
