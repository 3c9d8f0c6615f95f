schemas:
  DerivedPassword: { type: string, pattern: '^[0-9a-f]{128}$' }

paths:
  /api/v1/user/reset-password:
    post:
      operationId: resetPassword
      summary: Set a password, derived with 55 iterations, from a mailed link. It signs nobody in.
      x-permission: public
      x-message: PASSWORD_CHANGED
      x-body:
        type: object
        required: [token, email, password]
        properties:
          token: { $ref: '#/components/schemas/LinkToken' }
          email: { type: string, maxLength: 255 }
          password: { $ref: '#/components/schemas/DerivedPassword' }
  /api/v1/user/change-password:
    post:
      operationId: changePassword
      summary: Change one's password, which ends the account's other logins
      x-permission: signedIn
      x-message: PASSWORD_CHANGED
      x-body:
        type: object
        required: [oldPassword, newPassword, confirmPassword, iterationCount]
        properties:
          oldPassword: { type: string, maxLength: 255 }
          newPassword: { $ref: '#/components/schemas/DerivedPassword' }
          confirmPassword: { type: string, maxLength: 255 }
          iterationCount: { type: integer, minimum: 50, maximum: 5000 }
