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
        items: { $ref: '#/components/schemas/SavedView' }
  SavedView:
    type: object
    additionalProperties: false
    required: [name, query]
    properties:
      name: { type: string, minLength: 1, maxLength: 40 }
      query: { type: string, maxLength: 4000, description: The query string of the list's address. }
  PreferenceChange:
    type: object
    additionalProperties: false
    properties:
      column:
        type: object
        additionalProperties: false
        required: [name, shown]
        properties:
          name: { type: string, maxLength: 40 }
          shown: { type: boolean }
          before: { type: string, maxLength: 40, description: 'The column to stand before. Without it, the last.' }
      resetColumns: { type: boolean }
      tiles: { type: boolean }
      saveView: { $ref: '#/components/schemas/SavedView' }
      deleteView: { type: string, maxLength: 40, description: Its name. }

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
      summary: Replace the given parts of the caller's preference for one list
      x-permission: signedIn
      x-body: { $ref: '#/components/schemas/ListPreference' }
  /api/v1/preferences/{list}/changes:
    post:
      operationId: changePreference
      summary: Change one column or one saved view, and keep the others as they are now
      x-permission: signedIn
      x-body: { $ref: '#/components/schemas/PreferenceChange' }
      x-response: { $ref: '#/components/schemas/ListPreference' }
