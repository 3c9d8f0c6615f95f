schemas:
  PasswordProof:
    type: object
    required: [password]
    properties:
      password: { type: string, maxLength: 255, description: Derived as for sign-in. }
  SecurityKey:
    type: object
    required: [id, devicename, createdAt, lastUsedAt]
    properties:
      id: { type: integer }
      devicename: { type: string }
      createdAt: { type: string }
      lastUsedAt: { type: [string, 'null'] }
  SecondFactors:
    type: object
    required: [activeAuth, defaultAuthMethod, phoneNumber, devices, recoveryCodesLeft, required]
    properties:
      activeAuth:
        type: object
        required: [otp, sms, u2f]
        properties: { otp: { type: boolean }, sms: { type: boolean }, u2f: { type: boolean } }
      defaultAuthMethod: { type: [integer, 'null'] }
      phoneNumber: { type: [string, 'null'], description: The verified number that codes go to. }
      devices: { type: array, items: { $ref: '#/components/schemas/SecurityKey' } }
      recoveryCodesLeft: { type: integer }
      required: { type: boolean, description: The account may not be without a second factor. }
      recoveryCodes:
        description: Only in the answer that made them.
        type: array
        items: { type: string }
  WebAuthnJson: { type: object, additionalProperties: true }

paths:
  /api/v1/second-factors:
    get:
      operationId: readFactors
      summary: The caller's second factors
      x-permission: signedIn
      x-response: &factors { $ref: '#/components/schemas/SecondFactors' }
  /api/v1/default-auth-method:
    put:
      operationId: chooseDefaultMethod
      summary: Choose the method that sign-in asks for first
      x-permission: signedIn
      x-body:
        type: object
        required: [defaultAuthMethod]
        properties:
          defaultAuthMethod: { type: integer, enum: [1, 2, 3] }
      x-response: *factors
  /api/v1/confirm-password:
    post:
      operationId: confirmPassword
      summary: Give the password ahead of a call that cannot carry it
      x-permission: signedIn
      x-body: &password { $ref: '#/components/schemas/PasswordProof' }
  /api/v1/regenrate-codes:
    get:
      operationId: regenerateCodes
      summary: Replace the recovery codes, within five minutes of giving the password
      x-permission: signedIn
      x-response: *factors

  /api/v1/generate-2fa-token:
    post:
      operationId: startOtp
      summary: Make a secret for an authenticator app
      x-permission: signedIn
      x-body: *password
      x-response:
        type: object
        required: [otpauthUrl]
        properties:
          otpauthUrl: { type: string }
  /api/v1/activate-2fa:
    post:
      operationId: activateOtp
      summary: Switch the authenticator app on with its first code
      x-permission: signedIn
      x-body:
        type: object
        required: [otp]
        properties:
          otp: &code { type: string, maxLength: 255 }
      x-response: *factors
  /api/v1/deactivate-2fa:
    post:
      operationId: deactivateOtp
      summary: Switch the authenticator app off
      x-permission: signedIn
      x-body: *password
      x-response: *factors
  /api/v1/verify-2fa-token:
    post:
      operationId: signInWithCode
      summary: Answer a challenge with an authenticator code or a recovery code
      x-permission: public
      x-query: &gateway
        sso: { type: string, maxLength: 255 }
        redirect_uri: { type: string, maxLength: 2000 }
        portal: { type: string, maxLength: 255 }
      x-body:
        type: object
        required: [challengeToken]
        properties:
          challengeToken: &token { type: string, maxLength: 30000 }
          otp: *code
          recovery: *code
      x-response: &credential { $ref: '#/components/schemas/Credential' }

  /api/v1/send/sms:
    post:
      operationId: startSms
      summary: Send a code to a number, by default the profile's, to verify it
      x-permission: signedIn
      x-body:
        type: object
        required: [password]
        properties:
          password: *code
          phoneNumber: *code
  /api/v1/verify/phone:
    post:
      operationId: verifyPhone
      summary: Verify the number with the code that it received
      x-permission: signedIn
      x-body:
        type: object
        properties:
          smsOtp: *code
          otp: { type: string, maxLength: 255, description: Another name for smsOtp. }
      x-response: *factors
  /api/v1/activate/sms:
    post:
      operationId: activateSms
      summary: Switch SMS codes on for the verified number, within five minutes of giving the password
      x-permission: signedIn
      x-response: *factors
  /api/v1/deactivate/sms:
    post:
      operationId: deactivateSms
      summary: Switch SMS codes off
      x-permission: signedIn
      x-body: *password
      x-response: *factors
  /api/v1/request-sms-sent:
    post:
      operationId: sendSignInSms
      summary: Send a challenge's code by SMS
      x-permission: public
      x-query: *gateway
      x-body:
        type: object
        required: [token]
        properties:
          token: *token
  /api/v1/verify-sms-login:
    post:
      operationId: signInWithSms
      summary: Answer a challenge with the code from an SMS
      x-permission: public
      x-query: *gateway
      x-body:
        type: object
        required: [smsOtp, token]
        properties:
          smsOtp: *code
          token: *token
      x-response: *credential

  /api/v1/u2f/devices:
    get:
      operationId: listKeys
      summary: The caller's security keys
      x-permission: signedIn
      x-list: true
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/SecurityKey' } }
          count: { type: integer }
  /api/v1/u2f/register-request:
    post:
      operationId: startKey
      summary: WebAuthn options for registering a security key
      x-permission: signedIn
      x-body: *password
      x-response:
        type: object
        required: [registerRequest]
        properties:
          registerRequest: &webAuthn { $ref: '#/components/schemas/WebAuthnJson' }
  /api/v1/u2f/register-verify:
    post:
      operationId: registerKey
      summary: Store a security key, and switch security keys on
      x-permission: signedIn
      x-body:
        type: object
        required: [devicename, registerResponse]
        properties:
          devicename: *code
          registerResponse: *webAuthn
      x-response: *factors
  /api/v1/u2f/{id}:
    put:
      operationId: renameKey
      summary: Rename a security key
      x-permission: signedIn
      x-body:
        type: object
        required: [devicename]
        properties:
          devicename: *code
      x-response: *factors
    delete:
      operationId: deleteKey
      summary: Delete a security key
      x-permission: signedIn
      x-body: *password
      x-response: *factors
  /api/v1/u2f/enable:
    post:
      operationId: enableKeys
      summary: Switch security keys on
      x-permission: signedIn
      x-body: *password
      x-response: *factors
  /api/v1/u2f/disable:
    post:
      operationId: disableKeys
      summary: Switch security keys off, keeping them
      x-permission: signedIn
      x-body: *password
      x-response: *factors
  /api/v1/u2f/auth-request:
    post:
      operationId: askForKey
      summary: WebAuthn options for answering a challenge with one of the account's keys
      x-permission: public
      x-query: *gateway
      x-body:
        type: object
        required: [deviceid, token]
        properties:
          deviceid: { type: integer }
          token: *token
      x-response:
        type: object
        required: [authRequest, data]
        properties:
          authRequest: *webAuthn
          data: { type: object, required: [authRequest], properties: { authRequest: *webAuthn } }
  /api/v1/u2f/auth-verify:
    post:
      operationId: signInWithKey
      summary: Answer a challenge with a security key's signature
      x-permission: public
      x-query: *gateway
      x-body:
        type: object
        required: [authResponse, deviceId, token]
        properties:
          authRequest:
            { type: object, additionalProperties: true, description: Ignored. The server keeps its own copy. }
          authResponse: *webAuthn
          deviceId: { type: integer }
          token: *token
      x-response: *credential
