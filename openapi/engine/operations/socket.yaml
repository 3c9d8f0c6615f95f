paths:
  /api/v1/login-session/socket-token:
    get:
      operationId: socketToken
      summary: A token that opens the WebSocket at /socket/{socketToken}, for the next ten minutes
      x-permission: signedIn
      x-response:
        type: object
        required: [socketToken]
        properties:
          socketToken: { type: string }
