paths:
  /api/v1/history/{entity}/{id}:
    get:
      operationId: recordHistory
      summary: A record's changes, newest first, for whoever may read the record
      x-permission: signedIn
      x-personal: false
      x-query:
        before: { type: integer, description: The `next` of the page before. }
      x-response: { $ref: '#/components/schemas/History' }

schemas:
  History:
    type: object
    required: [updatedAt, entries]
    properties:
      updatedAt: { type: string, format: date-time, description: The record's own. }
      next: { type: integer }
      entries:
        type: array
        items:
          type: object
          required: [id, at, user, action, changes]
          properties:
            id: { type: integer }
            at: { type: string, format: date-time }
            user: { type: [string, 'null'] }
            action: { type: string }
            changes:
              type: array
              items:
                type: object
                description: Each side is the field's part of a record. A sensitive field has neither.
                required: [field]
                properties:
                  field: { type: string }
                  before: { type: object, additionalProperties: true }
                  after: { type: object, additionalProperties: true }
