schemas:
  SeatRequest:
    type: object
    required: [licenseId, machineId]
    properties:
      licenseId: { type: integer }
      machineId: { type: string, maxLength: 255 }
      host: { type: [string, 'null'], maxLength: 255 }
  Seat:
    type: object
    required: [id, licenseId, serial, machineId, status, expiryDate, instanceLimit, seatsUsed, attributes]
    properties:
      id: { type: integer }
      licenseId: { type: integer }
      serial: { type: string }
      machineId: { type: string }
      host: { type: [string, 'null'] }
      status: { type: string }
      activationDate: { type: [string, 'null'] }
      expiryDate: { type: string }
      instanceLimit: { type: integer }
      seatsUsed: { type: integer }
      attributes: { type: object, additionalProperties: true }

paths:
  /api/v1/activate-license:
    post:
      operationId: activateLicense
      summary: Take a seat for a machine, or keep the one that it has
      x-permission: apiKey
      x-body: &request { $ref: '#/components/schemas/SeatRequest' }
      x-response: &seat { $ref: '#/components/schemas/Seat' }
  /api/v1/check-license:
    post:
      operationId: checkLicense
      summary: Succeeds while the machine holds a seat of a valid license
      x-permission: apiKey
      x-body: *request
      x-response: *seat
  /api/v1/release-license:
    post:
      operationId: releaseLicense
      summary: Give a machine's seat back
      x-permission: apiKey
      x-body: *request
      x-response: *seat
  /api/v1/license/download/{id}:
    get:
      operationId: downloadLicense
      summary: The license file, for a person or the client's machine
      x-permission: license.copy
      x-machines: true
      x-download: application/zip
  /api/v1/license/copy/{id}:
    get:
      operationId: copyLicense
      summary: The license file as base64 text
      x-permission: license.copy
      x-response:
        type: object
        required: [fileName, content]
        properties:
          fileName: { type: string }
          content: { type: string }
  /api/v1/license-keys/{softwareId}:
    get:
      operationId: licenseKeys
      summary: What a software needs to verify and to decrypt its license files
      x-permission: license.copy
      x-response:
        type: object
        required: [verificationKey, secret]
        properties:
          verificationKey: { type: string }
          secret: { type: string }
  /api/v1/upload-encrypted-license:
    post:
      operationId: uploadLicense
      summary: Verify a license file, and bring its license back if that was deleted
      x-permission: license.upload
      x-multipart: true
      x-body:
        type: object
        required: [file]
        properties:
          file: { type: string, format: binary }
      x-response:
        allOf:
          - $ref: '#/components/schemas/LicenseRecord'
          - type: object
            required: [restored]
            properties:
              restored: { description: The license had been deleted., type: boolean }
              fromFile:
                description: Nothing was kept of it, so it has the file's terms, and no template or instances.
                type: boolean
