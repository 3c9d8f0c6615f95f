paths:
  /api/v1/search:
    get:
      operationId: searchRecords
      summary: The newest few records that hold a text, from each list that the caller may read
      x-permission: signedIn
      x-personal: false
      x-query:
        q!: { type: string, minLength: 2, maxLength: 255 }
        lang: { type: string, enum: [en, ru] }
      x-response:
        type: array
        items:
          type: object
          required: [entity, id, title]
          properties:
            entity: { type: string }
            id: { type: integer }
            title: { type: string }
            parent: { description: The name of the record that it belongs to., type: string }
