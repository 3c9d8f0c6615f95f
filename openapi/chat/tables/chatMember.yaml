description: >-
  Who is in a chat. They see the messages with an id above joinedAfterId, and one from somebody else with an id above
  lastReadId is unread.
type: object
required: [chatId, userId, lastReadId, joinedAfterId]
x-indexes: [[userId, usedAt, chatId], [userId, isGroup, usedAt, chatId], [userId, mayHaveUnread, isGroup]]
properties:
  chatId: { type: integer, x-reference: chat, x-on-delete: cascade }
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-unique: [chatId] }
  lastReadId: { type: integer, default: 0 }
  joinedAfterId: { type: integer, default: 0 }
  usedAt: { type: string, format: date-time, description: Orders the member's list. }
  isGroup: { type: boolean, description: 'As in the chat, so that an index can list one kind.' }
  mayHaveUnread: { type: boolean, default: false, description: Spares counting in the chats that are read. }
