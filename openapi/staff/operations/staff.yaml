schemas:
  StaffAttempt:
    type: object
    required: [url, attempt]
    properties:
      url: { type: string, description: Where to send the browser. }
      attempt: { type: string, description: Sealed. The browser keeps it for the way back. }

paths:
  /api/v1/staff-sign-in/start:
    post:
      operationId: startStaffSignIn
      summary: Begin a sign-in at the identity provider
      x-permission: public
      x-response: { $ref: '#/components/schemas/StaffAttempt' }
  /api/v1/staff-sign-in/link:
    post:
      operationId: startStaffLink
      summary: Begin a sign-in that links the caller's own account to the identity provider
      x-permission: signedIn
      x-body:
        type: object
        required: [password]
        properties:
          password: { type: string, maxLength: 255 }
      x-response: { $ref: '#/components/schemas/StaffAttempt' }
  /api/v1/staff-sign-in/finish:
    post:
      operationId: finishStaffSignIn
      summary: Sign in with the identity provider's answer
      x-permission: public
      x-query:
        sso: { type: string, maxLength: 255 }
        redirect_uri: { type: string, maxLength: 2000 }
        portal: { type: string, maxLength: 255 }
        code_challenge: { type: string, maxLength: 128 }
      x-body:
        type: object
        required: [attempt, answer]
        properties:
          attempt: { type: string, maxLength: 2000 }
          answer:
            {
              type: string,
              maxLength: 16000,
              description: The query string that the provider sent the browser back with.,
            }
      x-response: { $ref: '#/components/schemas/Credential' }
  /api/v1/user/{id}/staff-link:
    post:
      operationId: approveStaffLink
      summary: Let a sign-in with this account's verified address link it, within seven days
      x-permission: administrator
    delete:
      operationId: removeStaffLink
      summary: Take an account's link to the identity provider away, or its approval
      x-permission: administrator
