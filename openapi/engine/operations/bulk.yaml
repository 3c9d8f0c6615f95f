paths:
  /api/v1/bulk/{entity}:
    post:
      operationId: startBulkAction
      summary: Updates or deletes every record that a list's filters match, each by its own rules, in a long task
      x-permission: signedIn
      x-idempotent: true
      x-body:
        type: object
        required: [action, parameters, count]
        properties:
          action: { type: string, enum: [update, delete] }
          parameters: { type: object, additionalProperties: true, description: The list's filters and search. }
          count: { type: integer, minimum: 1, description: 'How many the caller expects. Any other number is a 409.' }
          values: { type: object, additionalProperties: true, description: What an update gives each record. }
      x-response: { $ref: '#/components/schemas/Task' }
  /api/v1/bulk/{entity}/deletion:
    post:
      operationId: bulkDeletionEffects
      summary: What deleting every matching record would do to others. It changes nothing.
      x-permission: signedIn
      x-personal: false
      x-body:
        type: object
        required: [parameters]
        properties:
          parameters: { type: object, additionalProperties: true, description: The list's filters and search. }
      x-response: { type: array, items: { $ref: '#/components/schemas/DeletionEffect' } }
