x-modules:
  dashboard:
    label: { en: Dashboard, ru: Обзор }
    actions: [read]
    grants: { therapist: all }

schemas:
  UserData:
    type: object
    required: [id, firstName, lastName, email, roleId, role]
    properties:
      id: { type: integer }
      firstName: { type: string }
      lastName: { type: string }
      email: { type: string }
      avatar: { type: string, description: A signed URL of the picture's thumbnail. }
      language: { type: [string, 'null'] }
      mustEnrol: { type: boolean, description: The login has no rights until the account adds a second factor. }
      passwordless: { type: boolean, description: The account has no password that it may use. }
      roleId: { type: integer }
      role:
        type: object
        required: [id, roleName]
        properties:
          id: { type: integer }
          roleName: { type: string }
  Credential:
    type: object
    required: [token, challenged]
    properties:
      token: { type: string }
      userData: { $ref: '#/components/schemas/UserData' }
      challenged: { type: boolean }
      defaultAuthMethod: { type: [integer, 'null'] }
  LoginSession:
    type: object
    required: [id, browser, deviceType, osType, ipaddress, createdAt, lastActive, isCurrent]
    properties:
      id: { type: integer }
      browser: { type: [string, 'null'] }
      deviceType: { type: [string, 'null'] }
      osType: { type: [string, 'null'] }
      ipaddress: { type: [string, 'null'] }
      createdAt: { type: string }
      lastActive: { type: string }
      isCurrent: { type: boolean }

paths:
  /api/v1/login:
    post:
      operationId: login
      summary: Sign in with the derived password
      x-permission: public
      x-query:
        sso: { type: string, maxLength: 255 }
        redirect_uri: { type: string, maxLength: 2000 }
        portal: { type: string, maxLength: 255 }
        code_challenge: { type: string, maxLength: 128 }
      x-body:
        type: object
        required: [email, password]
        properties:
          email: { type: string, maxLength: 255 }
          password: { type: string, maxLength: 255 }
      x-response: { $ref: '#/components/schemas/Credential' }
  /api/v1/login/params:
    get:
      operationId: loginParams
      summary: The iteration count to derive an account's password with
      x-permission: public
      x-query:
        email!: { type: string, maxLength: 255 }
      x-response:
        type: object
        required: [iterationCount]
        properties:
          iterationCount: { type: integer }
  /api/v1/logout:
    post:
      operationId: logout
      summary: End the caller's login
      x-permission: signedIn
  /api/v1/renew-token:
    post:
      operationId: renewToken
      summary: A new token for the caller's login, within its absolute limit
      x-permission: signedIn
      x-response: { $ref: '#/components/schemas/Credential' }
  /api/v1/login-sessions:
    get:
      operationId: listLogins
      summary: The caller's logins, the current one first
      x-permission: signedIn
      x-list: true
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/LoginSession' } }
          count: { type: integer }
    delete:
      operationId: endOtherLogins
      summary: End all of the caller's logins but the current one
      x-permission: signedIn
  /api/v1/login-session:
    get:
      operationId: readCurrentLogin
      summary: The login that makes this call
      x-permission: signedIn
      x-response: { $ref: '#/components/schemas/LoginSession' }
  /api/v1/login-session/{id}:
    delete:
      operationId: endOneLogin
      summary: End one of the caller's logins
      x-permission: signedIn
  /api/v1/permissions:
    get:
      operationId: ownPermissions
      summary: What the caller may do
      x-permission: signedIn
      x-personal: false
      x-response:
        type: object
        required: [administrator, scope, permissions]
        properties:
          administrator: { type: boolean }
          scope: { type: string, x-enum-of: scopes }
          permissions: { type: object, additionalProperties: { type: array, items: { type: string } } }
          outrankedBy:
            description: The profiles that hold more than the caller, and the roles that default to them.
            type: object
            required: [profileIds, roleIds]
            properties:
              profileIds: { type: array, items: { type: integer } }
              roleIds: { type: array, items: { type: integer } }
