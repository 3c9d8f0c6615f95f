paths:
  /api/v1/report:
    post:
      operationId: requestReport
      summary: Ask for a report of the ML scans that match
      x-permission: mlScan.export
      x-personal: true
      x-message: REPORT_GENERATING
      x-body:
        type: object
        properties:
          parameters: { type: object, additionalProperties: true, description: "The list's search, filters and order." }
          format: { $ref: '#/components/schemas/ExportFormat' }
          labels: { $ref: '#/components/schemas/ExportLabels' }
      x-response: { $ref: '#/components/schemas/ReportRecord' }
  /api/v1/report/{id}/cancel:
    post:
      operationId: cancelReport
      summary: Give up a report that is not finished
      x-permission: mlScan.export
  /api/v1/download-report:
    get:
      operationId: downloadReport
      summary: A completed report's file
      x-permission: mlScan.export
      x-query:
        id!: { type: integer }
      x-download: application/octet-stream
