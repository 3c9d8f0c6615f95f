schemas:
  ColumnNames: { type: array, maxItems: 200, uniqueItems: true, items: { type: string, maxLength: 40 } }
  ListPreference:
    type: object
    additionalProperties: false
    properties:
      columns: { $ref: '#/components/schemas/ColumnNames' }
      tiles: { type: boolean }
      views:
        type: array
        maxItems: 50
        items:
          type: object
          additionalProperties: false
          required: [name, query]
          properties:
            name: { type: string, minLength: 1, maxLength: 40 }
            query: { type: string, maxLength: 4000, description: The query string of the list's address. }

paths:
  /api/v1/preferences:
    get:
      operationId: ownPreferences
      summary: The caller's columns and saved views, by entity
      x-permission: signedIn
      x-response: { type: object, additionalProperties: { $ref: '#/components/schemas/ListPreference' } }
  /api/v1/preferences/{list}:
    put:
      operationId: savePreference
      summary: Change the given parts of the caller's preference for one list
      x-permission: signedIn
      x-body: { $ref: '#/components/schemas/ListPreference' }
