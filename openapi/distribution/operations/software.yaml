schemas:
  SoftwareTotals:
    type: object
    required: [count, rows]
    properties:
      count: { type: integer }
      rows:
        type: array
        items:
          type: object
          required: [id, name, total]
          properties:
            id: { type: integer }
            name: { type: string }
            total: { type: integer }

paths:
  /api/v1/add-software-key:
    put:
      operationId: addSoftwareKey
      summary: Give a software its public key, as PEM text or as a file. Empty text removes it
      x-permission: software.update
      x-message: UPDATED
      x-multipart: true
      x-body:
        type: object
        properties:
          id: { type: integer }
          softwareId: { type: integer, description: Another name of id. }
          publicKey: { type: string, maxLength: 4000 }
          file: { type: string, format: binary, x-max-bytes: 100000 }
      x-response: &software { $ref: '#/components/schemas/SoftwareRecord' }
  /api/v1/softwares-platform:
    get:
      operationId: listSoftwarePlatforms
      summary: Which software is assigned to which platform
      x-permission: software.read
      x-list: true
      x-query:
        softwareId: { type: integer }
      x-response:
        type: object
        required: [rows, count]
        properties:
          count: { type: integer }
          rows:
            type: array
            items:
              type: object
              required: [softwareId, platformId, platform, architecture]
              properties:
                softwareId: { type: integer }
                platformId: { type: integer }
                platform: { type: string }
                architecture: { type: string }
    post:
      operationId: assignPlatforms
      summary: Replace the platforms of a software
      x-permission: software.update
      x-message: UPDATED
      x-body:
        type: object
        required: [softwareId, platforms]
        properties:
          softwareId: { type: integer }
          platforms: { type: array, maxItems: 1000, items: { type: integer } }
          updatedAt:
            { description: 'As it was read. The call is refused if that has changed.', type: string, format: date-time }
      x-response: *software
  /api/v1/software-submodules:
    put:
      operationId: updateSubmoduleByBody
      summary: Change the submodule whose id is in the body
      x-permission: submodule.update
      x-message: UPDATED
      x-body: { type: object, additionalProperties: true }
      x-response: { $ref: '#/components/schemas/SubmoduleRecord' }
  /api/v1/dashboard/clients-softwares/total-count:
    get:
      operationId: countClientsAndSoftware
      summary: How many clients and how much software the caller may read
      x-permission: dashboard.read
      x-response:
        type: object
        required: [totalClients, totalSoftwares]
        properties:
          totalClients: { type: integer }
          totalSoftwares: { type: integer }
  /api/v1/dashboard/software/total-clients:
    get:
      operationId: clientsBySoftware
      summary: For each software that is assigned, to how many clients; most first
      x-permission: dashboard.read
      x-response: { $ref: '#/components/schemas/SoftwareTotals' }
  /api/v1/dashboard/software/total-download-requests:
    get:
      operationId: downloadsBySoftware
      summary: For each software that was downloaded, how often; most first
      x-permission: dashboard.read
      x-response: { $ref: '#/components/schemas/SoftwareTotals' }
