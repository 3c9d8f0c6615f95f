x-extends:
  operations:
    sendInvitation:
      x-body:
        properties:
          therapistId: { type: [integer, 'null'], description: For administrators. }

paths:
  /api/v1/therapists/data:
    get:
      operationId: therapistUsers
      summary: The users assigned to a therapist, who is the caller unless named
      x-permission: user.read
      x-query:
        therapistId: { type: integer }
        page: { type: integer }
        size: { type: integer }
        sort: { type: string }
        order: { type: string }
        q: { type: string }
      x-response:
        type: object
        required: [rows, count]
        properties:
          count: { type: integer }
          rows:
            type: array
            items:
              type: object
              required: [id, userId, therapistId, userDetail]
              properties:
                id: { type: integer }
                userId: { type: integer }
                therapistId: { type: integer }
                userDetail:
                  type: object
                  required: [id, firstName, lastName, email, createdAt, active]
                  properties:
                    id: { type: integer }
                    firstName: { type: string }
                    lastName: { type: string }
                    email: { type: string }
                    createdAt: { type: string }
                    active: { type: boolean }
                    isBlocked: { type: boolean }
  /api/v1/therapists/dashboardcounts:
    get:
      operationId: therapistCounts
      summary: How many users a therapist has, by status, and how many journal entries they have written
      x-permission: user.read
      x-query:
        therapistId: { type: integer }
      x-response:
        type: object
        required: [users, activeUsers, pendingUsers, blockedUsers]
        properties:
          users: { type: integer }
          activeUsers: { type: integer }
          pendingUsers: { type: integer }
          blockedUsers: { type: integer }
          journalEntries: { type: integer, description: Left out for a caller who may not read them. }
  /api/v1/therapists/chatdashboardcounts:
    get:
      operationId: therapistChatCounts
      summary: The caller's own chats, their messages and those of them that are unread
      x-permission: chat.read
      x-personal: true
      x-response:
        type: object
        required: [chats, messages, unreadMessages]
        properties:
          chats: { type: integer }
          messages: { type: integer }
          unreadMessages: { type: integer }
