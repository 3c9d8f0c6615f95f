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
      clientId: { type: [integer, 'null'] }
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

paths:
  /api/v1/login:
    post:
      operationId: login
      summary: Sign in with the derived password
      x-permission: public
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
  /api/v1/permissions:
    get:
      operationId: ownPermissions
      summary: What the caller may do
      x-permission: signedIn
      x-response:
        type: object
        required: [administrator, scope, permissions]
        properties:
          administrator: { type: boolean }
          scope: { type: string, enum: [own, assigned, client, all] }
          permissions: { type: object, additionalProperties: { type: array, items: { type: string } } }
