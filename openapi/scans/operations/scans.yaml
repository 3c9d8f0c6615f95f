schemas:
  ScanResult:
    type: object
    description: Each field follows the rules of the ML scan record. The hashes may be named in upper case too.
    properties:
      fileName: { type: string }
      companyName: { type: [string, 'null'] }
      productName: { type: [string, 'null'] }
      malwareName: { type: [string, 'null'] }
      sigScanResult: { type: [integer, 'null'] }
      mlResult: { type: [integer, 'null'] }
      mlScore: { type: [number, 'null'] }
      sha256: { type: [string, 'null'] }
      sha1: { type: [string, 'null'] }
      md5: { type: [string, 'null'] }

paths:
  /api/v1/ml-scan:
    post:
      operationId: submitScan
      summary: A scanner reports one result
      x-permission: apiKey
      x-message: CREATED
      x-body: { $ref: '#/components/schemas/ScanResult' }
      x-response: { $ref: '#/components/schemas/MlScanRecord' }
  /api/v1/ml-scan/batch:
    post:
      operationId: submitScans
      summary: A scanner reports many results. One that is not valid refuses them all.
      x-permission: apiKey
      x-message: CREATED
      x-body:
        type: object
        required: [scans]
        properties:
          scans: { type: array, minItems: 1, maxItems: 1000, items: { $ref: '#/components/schemas/ScanResult' } }
      x-response:
        type: object
        required: [ids]
        properties:
          ids: { type: array, items: { type: integer } }
