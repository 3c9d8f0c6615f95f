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
  /api/v1/role:
    get:
      operationId: listRoles
      summary: The roles
      x-permission: administrator
      x-list: true
      x-response:
        type: object
        required: [rows, count]
        properties:
          count: { type: integer }
          rows:
            type: array
            items:
              type: object
              required: [id, roleName]
              properties: { id: { type: integer }, roleName: { type: string } }
