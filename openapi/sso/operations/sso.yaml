x-extends:
  schemas:
    UserData:
      properties:
        sso: { type: boolean, description: This and the next four come with a sign-in through the gateway. }
        redirect_uri: { type: string }
        access_code: { type: string }
        error: { type: string }
        errorMessage: { type: string }

schemas:
  PlatformAddress:
    type: object
    required: [redirect_uri]
    properties:
      redirect_uri: { type: string, maxLength: 2000 }
      portal: { type: string, maxLength: 255 }
      code_challenge: { type: string, pattern: '^[\w-]{43}$' }
  PlatformUser:
    type: object
    required: [id, firstName, lastName, email, role]
    properties:
      id: { type: integer }
      firstName: { type: string }
      lastName: { type: string }
      email: { type: string }
      role:
        type: object
        required: [id, roleName]
        properties:
          id: { type: integer }
          roleName: { type: string }
  KeySet:
    type: object
    required: [keys]
    properties:
      keys: { type: array, items: { type: object, additionalProperties: true } }

paths:
  /api/v1/client-platform/verify:
    get:
      operationId: verifyPlatform
      summary: Whether an address is a registered platform's, and whether people may sign up there
      x-permission: public
      x-query:
        sso: { type: string, maxLength: 255 }
        redirect_uri: { type: string, maxLength: 2000 }
        portal: { type: string, maxLength: 255 }
      x-response:
        type: object
        required: [redirectUrl, isSignup]
        properties:
          name: { type: string }
          redirectUrl: { type: string }
          isSignup: { type: boolean }
  /api/v1/client-platform/list-of-platform-users:
    get:
      operationId: listPlatformUsers
      summary: The users who belong to the software `id`. It takes the other parameters of the users list too.
      x-permission: user.read
      x-query:
        id!: { type: integer }
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/UserRecord' } }
          count: { type: integer }
  /api/v1/sso/code:
    post:
      operationId: mintAccessCode
      summary: An access code for a platform, for an account that is signed in already
      x-permission: signedIn
      x-body: { $ref: '#/components/schemas/PlatformAddress' }
      x-response:
        type: object
        required: [access_code, redirect_uri]
        properties:
          access_code: { type: string }
          redirect_uri: { type: string }
  /api/v1/sso/token:
    post:
      operationId: mintPlatformToken
      summary: A token for one platform alone, to append to its address
      x-permission: signedIn
      x-body: { $ref: '#/components/schemas/PlatformAddress' }
      x-response:
        type: object
        required: [token, redirect_uri]
        properties:
          token: { type: string }
          redirect_uri: { type: string }
  /api/v1/sso/exchange:
    post:
      operationId: exchangeAccessCode
      summary: A platform's server trades an access code, once and within 60 seconds, for the user and a token
      x-permission: public
      x-plain: true
      x-body:
        type: object
        required: [access_code, redirect_uri]
        properties:
          access_code: { type: string, maxLength: 255 }
          redirect_uri: { type: string, maxLength: 2000 }
          code_verifier: { type: string, maxLength: 128 }
      x-response:
        type: object
        required: [token, userData]
        properties:
          token: { type: string }
          userData: { $ref: '#/components/schemas/PlatformUser' }
  /api/v1/redirect-token-validity:
    get:
      operationId: checkPlatformToken
      summary: Whose a platform's token is, while the login behind it lasts. Compare `redirect_uri` with your own.
      x-permission: public
      x-plain: true
      x-query:
        token!: { type: string, maxLength: 8000 }
        redirect_uri: { type: string, maxLength: 2000 }
      x-response:
        type: object
        required: [userData, redirect_uri]
        properties:
          userData: { $ref: '#/components/schemas/PlatformUser' }
          redirect_uri: { type: string }
  /api/v1/sso/keys:
    get:
      operationId: platformKeys
      summary: The JSON Web Key Set that verifies a platform's token
      x-permission: public
      x-plain: true
      x-envelope: none
      x-response: { $ref: '#/components/schemas/KeySet' }
