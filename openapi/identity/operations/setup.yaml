paths:
  /api/v1/setup:
    get:
      operationId: checkSetupLink
      summary: Succeeds while the link printed at start still works
      x-permission: public
      x-query:
        token!: { type: string, maxLength: 255 }
    post:
      operationId: createFirstAdministrator
      summary: Create the first administrator, with the token of the link printed at start
      x-permission: public
      x-body:
        type: object
        required: [token, firstName, lastName, email, password]
        properties:
          token: { type: string, maxLength: 255 }
          firstName: { type: string }
          lastName: { type: string }
          email: { type: string }
          password: { type: string, pattern: '^[0-9a-f]{128}$' }
