paths:
  /api/v1/setup:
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
