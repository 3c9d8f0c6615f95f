paths:
  /api/v1/client-user:
    post:
      operationId: createClientUser
      summary: Create an account of a client, of the client role unless `roleId` says otherwise; or, by `userId`, move one there
      description: It takes every field that POST /api/v1/user does.
      x-permission: user.create
      x-multipart: true
      x-message: CREATED
      x-body:
        type: object
        required: [clientId]
        properties:
          clientId: { type: integer }
          userId: { type: integer }
          firstName: { type: string }
          lastName: { type: string }
          email: { type: string }
          avatar:
            {
              type: string,
              format: binary,
              x-copyable: true,
              description: A file or the URL of another account's picture.,
            }
      x-response: { $ref: '#/components/schemas/UserRecord' }
  /api/v1/user/{id}/resend:
    post:
      operationId: resendUserLink
      summary: Mail a new link to an account that is Pending or has no password
      x-permission: user.update
  /api/v1/user/{id}/end-logins:
    post:
      operationId: endUserLogins
      summary: Sign an account out everywhere
      x-permission: user.update
  /api/v1/user/{id}/reset-second-factor:
    post:
      operationId: resetUserFactors
      summary: Take every second factor from another account, and sign it out
      x-permission: user.update
