schemas:
  UserNotification:
    type: object
    required: [id, message, userData, kind, isRead, createdAt]
    properties:
      id: { type: integer }
      message: { type: string }
      userData:
        description: Whom it comes from or is about; the operating group if nobody.
        type: object
        required: [firstName, lastName, email]
        properties:
          firstName: { type: string }
          lastName: { type: string }
          email: { type: string, description: Empty for one who may not read that account. }
      kind: { type: string }
      subject: { type: [string, 'null'] }
      link: { type: [string, 'null'] }
      isRead: { type: boolean }
      createdAt: { type: string, format: date-time }

paths:
  /api/v1/notifications:
    get:
      operationId: ownNotifications
      summary: The caller's hundred newest notifications, or the hundred before one
      x-permission: signedIn
      x-query:
        before: { type: integer }
      x-response: { type: array, items: { $ref: '#/components/schemas/UserNotification' } }
  /api/v1/notifications/unread:
    get:
      operationId: unreadNotifications
      summary: How many of the caller's notifications are unread
      x-permission: signedIn
      x-response:
        type: object
        required: [count]
        properties:
          count: { type: integer }
  /api/v1/notifications/read:
    post:
      operationId: readNotifications
      summary: Mark some of the caller's notifications as read, or without ids all of them
      x-permission: signedIn
      x-body:
        type: object
        properties:
          ids: { type: array, minItems: 1, maxItems: 100, items: { type: integer } }
          upToId: { type: integer, description: Leaves those that came after this one unread. }
