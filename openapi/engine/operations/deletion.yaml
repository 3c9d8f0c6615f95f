schemas:
  DeletionEffect:
    type: object
    required: [entity, effect, count]
    properties:
      entity: { type: string }
      effect:
        type: string
        enum: [cascade, clear, restrict]
        description: The rows go too, lose their link, or hold the delete back.
      count: { type: [integer, 'null'], description: Null for sensitive rows that the caller may not read. }

paths:
  /api/v1/deletion/{entity}:
    get:
      operationId: deletionEffects
      summary: What deleting these records would do to others, for whoever may delete them
      x-permission: signedIn
      x-personal: false
      x-query:
        ids!: { type: string, pattern: '^\d{1,15}(,\d{1,15}){0,999}$', description: 'Up to 1,000, between commas.' }
      x-response: { type: array, items: { $ref: '#/components/schemas/DeletionEffect' } }
