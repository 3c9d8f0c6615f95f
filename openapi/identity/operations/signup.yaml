paths:
  /api/v1/user/signup:
    post:
      operationId: signUp
      summary: Create a Pending account, and mail the link that verifies the address
      description: A registered address gets the same answer, with an id that no account has, and its owner is mailed.
      x-permission: public
      x-message: USER_CREATED
      x-query:
        sso: { type: string, maxLength: 255 }
        redirect_uri: { type: string, maxLength: 2000 }
        portal: { type: string, maxLength: 255 }
      x-multipart: true
      x-body:
        type: object
        required: [firstName, lastName, email, password]
        properties:
          firstName: { type: string }
          lastName: { type: string }
          email: { type: string }
          phoneNumber: { type: [string, 'null'] }
          roleId: { type: [integer, 'null'], description: A role that is open to sign-ups. Anything else makes a user. }
          password: { $ref: '#/components/schemas/DerivedPassword' }
          iterationCount: { type: integer, minimum: 50, maximum: 5000 }
          language: { type: string, enum: [en, ru] }
          avatar: { type: string, format: binary }
          linktoken: { type: [string, 'null'], maxLength: 255 }
          link: { type: [string, 'null'], description: The address of the page. It is not used. }
      x-response:
        type: object
        required: [id, email, roleId]
        properties:
          id: { type: integer }
          email: { type: string }
          roleId: { type: integer }
          active: { type: boolean }
  /api/v1/verify-email:
    post:
      operationId: verifyEmail
      summary: Make a Pending account Active, with its mailed token and the password chosen at sign-up
      x-permission: public
      x-message: EMAIL_VERIFIED
      x-body:
        type: object
        required: [token, password]
        properties:
          token: { $ref: '#/components/schemas/LinkToken' }
          password: { type: string, maxLength: 255 }
      x-response:
        type: object
        required: [roleId]
        properties:
          roleId: { type: integer }
