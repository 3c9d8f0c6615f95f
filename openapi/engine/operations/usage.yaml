schemas:
  Usage:
    type: object
    required: [entity, field, count]
    properties:
      entity: { type: string }
      field: { type: string, description: "The reference. As a filter of that entity's list, it finds the rows." }
      count: { type: integer }

paths:
  /api/v1/usage/{entity}/{id}:
    get:
      operationId: recordUsage
      summary: What refers to a record, among the rows that the caller may read
      x-permission: signedIn
      x-personal: false
      x-response: { type: array, items: { $ref: '#/components/schemas/Usage' } }
