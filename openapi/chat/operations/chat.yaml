x-modules:
  chat:
    label: { en: Chat, ru: Чат }
    actions: [read, create]
    grants: { therapist: all, user: all }

schemas:
  ChatPerson:
    type: object
    required: [id, firstName, lastName]
    properties:
      id: { type: integer }
      firstName: { type: string }
      lastName: { type: string }
      email: { type: string, description: Of a contact whose account the caller may read. }
  ChatMessage:
    type: object
    required: [id, chatId, senderId, senderName, sender_email, message, createdAt]
    properties:
      id: { type: integer }
      chatId: { type: integer }
      senderId: { type: integer }
      senderName: { type: string }
      sender_email: { type: string, description: The name in its place for one who may not read that account. }
      message: { type: string }
      clientKey: { type: [string, 'null'] }
      createdAt: { type: string, format: date-time }
  Chat:
    type: object
    required: [id, isGroup, members, unread, usedAt, createdAt]
    properties:
      id: { type: integer }
      isGroup: { type: boolean }
      title: { type: [string, 'null'] }
      members: { type: array, items: { $ref: '#/components/schemas/ChatPerson' } }
      unread: { type: integer }
      mayWrite: { type: boolean, description: Only when one chat is read. }
      usedAt: { type: string, format: date-time }
      lastMessage: { $ref: '#/components/schemas/ChatMessage' }
      createdAt: { type: string, format: date-time }

paths:
  /api/v1/chat:
    get:
      operationId: ownChats
      summary: The caller's chats, the most recently used first
      x-permission: chat.read
      x-personal: true
      x-list: true
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/Chat' } }
          count: { type: integer }
    post:
      operationId: startChat
      summary: Start a group, or with one other member and no title, find or start the conversation with them
      x-permission: chat.create
      x-personal: true
      x-body:
        type: object
        required: [memberIds]
        properties:
          memberIds: { type: array, minItems: 1, maxItems: 50, items: { type: integer } }
          title: { type: [string, 'null'], maxLength: 40 }
      x-response: { $ref: '#/components/schemas/Chat' }
  /api/v1/chat/contacts:
    get:
      operationId: chatContacts
      summary: The first fifty people by name whom the caller may talk to
      x-permission: chat.create
      x-personal: true
      x-query:
        q: { type: string, maxLength: 255 }
      x-response: { type: array, items: { $ref: '#/components/schemas/ChatPerson' } }
  /api/v1/chat/unread:
    get:
      operationId: unreadChatMessages
      summary: How many messages the caller has not read
      x-permission: chat.read
      x-personal: true
      x-response:
        type: object
        required: [people, groups]
        properties:
          people: { type: integer }
          groups: { type: integer }
  /api/v1/chat/{id}:
    get:
      operationId: ownChat
      summary: One of the caller's chats
      x-permission: chat.read
      x-personal: true
      x-response: { $ref: '#/components/schemas/Chat' }
  /api/v1/chat/{id}/messages:
    get:
      operationId: chatMessages
      summary: A chat's messages, newest first. Paging by `before` is not upset by new ones.
      x-permission: chat.read
      x-personal: true
      x-list: true
      x-query:
        before: { type: integer }
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/ChatMessage' } }
          count: { type: integer }
    post:
      operationId: sendChatMessage
      summary: Write a message. Sent again with the same clientKey, it is stored once.
      x-permission: chat.create
      x-personal: true
      x-body:
        type: object
        required: [message]
        properties:
          message: { type: string, maxLength: 500 }
          clientKey: { type: string, minLength: 1, maxLength: 64 }
      x-response: { $ref: '#/components/schemas/ChatMessage' }
  /api/v1/chat/{id}/read:
    post:
      operationId: markChatRead
      summary: Mark a chat as read, up to a message
      x-permission: chat.read
      x-personal: true
      x-body:
        type: object
        required: [messageId]
        properties:
          messageId: { type: integer }
  /api/v1/chat/{id}/members:
    post:
      operationId: addChatMembers
      summary: Add people to a group. They do not see what was written before.
      x-permission: chat.create
      x-personal: true
      x-body:
        type: object
        required: [memberIds]
        properties:
          memberIds: { type: array, minItems: 1, maxItems: 50, items: { type: integer } }
  /api/v1/chat/{id}/leave:
    post:
      operationId: leaveChat
      summary: Leave a group
      x-permission: chat.read
      x-personal: true
