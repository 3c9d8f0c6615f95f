# Each entity also has `<list path>/export` and `<list path>/import`, which use the schemas below.
paths:
  /api/v1/exports:
    post:
      operationId: createExportLink
      summary: A signed URL at which a browser downloads an export. It needs the entity's export permission.
      x-permission: signedIn
      x-body:
        type: object
        required: [entity]
        properties:
          entity: { type: string }
          parameters: { type: object, additionalProperties: true, description: The query of the entity's list. }
          format: { $ref: '#/components/schemas/ExportFormat' }
          labels: { $ref: '#/components/schemas/ExportLabels' }
      x-response:
        type: object
        required: [id, url, total]
        properties:
          id: { type: integer }
          url: { type: string }
          total: { type: integer }

  /api/v1/exports/{id}:
    get:
      operationId: exportProgress
      summary: How far the download of one's own export is
      x-permission: signedIn
      x-response:
        type: object
        required: [id, state, written, total]
        properties:
          id: { type: integer }
          state: { type: string, enum: [waiting, running, done, failed] }
          written: { type: integer }
          total: { type: integer }

  /api/v1/exports/{id}/file:
    get:
      operationId: downloadExport
      summary: An export, at its signed URL
      x-permission: public
      x-query:
        grant!: { type: string, maxLength: 255 }
      x-download: application/octet-stream

schemas:
  ExportFormat:
    type: string
    enum: [csv, xlsx]
    description: CSV unless given. An export also takes the search, filters and order of its list.
  ExportLabels:
    type: string
    enum: [en, ru]
    description: The language of headings and options. Without it, they are named as in the API.
