paths:
  /api/v1/encryption/key:
    get:
      operationId: encryptionKey
      summary: The RSA public key under which a caller wraps its AES key
      x-permission: public
      x-plain: true
      x-response:
        type: object
        required: [publicKey]
        properties:
          publicKey: { type: string }
    post:
      operationId: registerEncryptionKey
      summary: Register a wrapped AES key, to be named by its projectId for a day
      x-permission: public
      x-plain: true
      x-body:
        type: object
        required: [key]
        properties:
          key: { type: string, maxLength: 1000 }
      x-response:
        type: object
        required: [projectId, expiresIn]
        properties:
          projectId: { type: string }
          expiresIn: { type: integer }
