paths:
  /api/v1/check-server:
    get:
      operationId: checkServer
      summary: Health check
      x-head: true
      x-permission: public
      x-plain: true
  /api/v1/openapi.json:
    get:
      operationId: apiDescription
      summary: This description
      x-permission: public
      x-plain: true
      x-envelope: none
      x-response: { type: object, additionalProperties: true }
