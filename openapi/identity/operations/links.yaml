x-modules:
  invitation:
    label: { en: Invitations, ru: Приглашения }
    actions: [create]
    grants: { therapist: all }

schemas:
  LinkToken: { type: string, maxLength: 255 }

paths:
  /api/v1/check/token-validity:
    get:
      operationId: checkLink
      summary: What a mailed link is for, and whether it still works. It does not use the link up.
      x-permission: public
      x-query:
        token!: { type: string, maxLength: 255 }
      x-response:
        type: object
        required: [type, expires, used]
        properties:
          type: { type: string, enum: [set-request, reset-request, verify-request, invitation] }
          expires: { type: integer, description: Milliseconds since 1970. }
          used: { type: boolean }
          valid: { type: boolean }
          email: { type: string, description: Only while the link works. }
          iterationCount: { type: integer, description: To derive the password for a verification link that works. }
  /api/v1/renew-link:
    post:
      operationId: renewLink
      summary: Mail a new link in place of an expired one for resetting a password or verifying an address
      x-permission: public
      x-message: NEW_LINK_SENT
      x-query: &gateway
        sso: { type: string, maxLength: 255 }
        redirect_uri: { type: string, maxLength: 2000, description: The link leads back to this platform. }
        portal: { type: string, maxLength: 255 }
      x-body:
        type: object
        required: [token]
        properties:
          token: { $ref: '#/components/schemas/LinkToken' }
  /api/v1/user/forgot-password:
    post:
      operationId: forgotPassword
      summary: Mail a reset link. The answer is the same whether or not the account exists.
      x-permission: public
      x-message: PLEASE_CHECK_YOUR_EMAIL
      x-query: *gateway
      x-body:
        type: object
        required: [email]
        properties:
          email: { type: string, maxLength: 255 }
  /api/v1/resend-verification-email:
    post:
      operationId: resendVerificationEmail
      summary: Mail a Pending account its link again. The answer is the same whether or not there is one.
      x-permission: public
      x-message: PLEASE_CHECK_YOUR_EMAIL
      x-query: *gateway
      x-body:
        type: object
        required: [email]
        properties:
          email: { type: string, maxLength: 255 }
  /api/v1/invitation:
    post:
      operationId: sendInvitation
      summary: Mail an invitation to sign up.
      description: Only those who may create users are told that an address is registered. For others its owner is mailed.
      x-permission: invitation.create
      x-personal: true
      x-message: INVITATION_SENT
      x-body:
        type: object
        required: [email]
        properties:
          email: { type: string, maxLength: 255 }
          language: { type: string, enum: [en, ru] }
      x-response:
        type: object
        properties:
          link: { type: string, description: Only for an administrator. }
