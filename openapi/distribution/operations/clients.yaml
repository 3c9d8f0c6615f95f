x-extends:
  schemas:
    UserData:
      properties:
        clientId: { type: [integer, 'null'] }

schemas:
  ClientAssignment:
    type: object
    required: [clientId, softwares, submodules]
    properties:
      clientId: { type: integer }
      softwares: &ids { type: array, maxItems: 1000, items: { type: integer } }
      submodules: *ids

paths:
  /api/v1/client-user:
    post:
      operationId: createClientUser
      summary: Create an account of a client, of the client role unless `roleId` says otherwise; or, by `userId`, move one there
      description: It takes every field that POST /api/v1/user does.
      x-permission: user.create
      x-multipart: true
      x-message: CREATED
      x-body:
        type: object
        required: [clientId]
        properties:
          clientId: { type: integer }
          userId: { type: integer }
          firstName: { type: string }
          lastName: { type: string }
          email: { type: string }
          avatar:
            {
              type: string,
              format: binary,
              x-copyable: true,
              description: A file or the URL of another account's picture.,
            }
      x-response: { $ref: '#/components/schemas/UserRecord' }

  /api/v1/client/api-key/{id}:
    put:
      operationId: regenerateApiKey
      summary: Give a client a new key. The old one stops working and becomes the previous one
      x-permission: client.verify
      x-message: UPDATED
      x-response: &client { $ref: '#/components/schemas/ClientRecord' }
  /api/v1/client/previous-api-key/{id}:
    get:
      operationId: restorePreviousApiKey
      summary: Swap a client's key with its previous one. This GET changes state
      x-permission: client.verify
      x-message: UPDATED
      x-response: *client
  /api/v1/client/api-key-validity/{id}:
    put:
      operationId: setApiKeyValidity
      summary: Make a client's key valid for this many days from now
      x-permission: client.verify
      x-message: UPDATED
      x-body:
        type: object
        required: [days]
        properties:
          days: { type: integer, minimum: 0, maximum: 3650 }
      x-response: *client
  /api/v1/client/is-freeze/{id}:
    put:
      operationId: setClientFrozen
      summary: Freeze or unfreeze a client
      x-permission: client.lock
      x-message: UPDATED
      x-body:
        type: object
        required: [isFreeze]
        properties:
          isFreeze: { type: boolean }
      x-response: *client
  /api/v1/client/whitelist-ip-setting/{id}:
    put:
      operationId: setWhitelistSetting
      summary: Turn a client's IP whitelist on or off. A body without a boolean toggles it
      x-permission: client.verify
      x-message: UPDATED
      x-body:
        type: object
        properties:
          whitelistEnabled: { type: boolean }
      x-response: *client
  /api/v1/clients-software-submodule:
    post:
      operationId: assignToClient
      summary: Replace the software and the submodules that are assigned to a client
      x-permission: client.update
      x-message: UPDATED
      x-body:
        type: object
        required: [clientId]
        properties:
          clientId: { type: integer }
          softwares: *ids
          submodules: *ids
          updatedAt:
            { description: 'As it was read. The call is refused if that has changed.', type: string, format: date-time }
      x-response: { $ref: '#/components/schemas/ClientAssignment' }
  /api/v1/clients-software-submodule/{id}:
    get:
      operationId: readAssignment
      summary: The software and the submodules that are assigned to a client
      x-permission: client.read
      x-response: { $ref: '#/components/schemas/ClientAssignment' }
