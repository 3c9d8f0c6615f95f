schemas:
  Retention:
    type: object
    required: [kind, label, days, minDays, isPersonal]
    properties:
      kind: { type: string, description: 'The name of an entity, or of other data.' }
      label:
        type: object
        required: [en, ru]
        properties: { en: { type: string }, ru: { type: string } }
      days: { type: [integer, 'null'], description: Null keeps everything. }
      minDays: { type: integer }
      isPersonal: { type: boolean }
  RetentionPreview:
    type: object
    required: [before, count, toTrash, along]
    properties:
      before: { type: string, format: date-time }
      count: { type: integer, description: How many are older. One that a rule or a reference holds back will stay. }
      toTrash: { type: boolean }
      along:
        description: The rows of other entities that go with them.
        type: array
        items:
          type: object
          required: [entity, count]
          properties:
            entity: { type: string }
            count: { type: [integer, 'null'], description: Null where there are too many rows to follow. }

paths:
  /api/v1/retention:
    get:
      operationId: retentionPeriods
      summary: Each kind of data that can be deleted by its age, and for how long it is kept
      x-permission: administrator
      x-response: { type: array, items: { $ref: '#/components/schemas/Retention' } }
  /api/v1/retention/{kind}:
    put:
      operationId: setRetention
      summary: Set a period, and begin to delete what is older
      x-permission: administrator
      x-body:
        type: object
        required: [days]
        properties:
          days: { type: [integer, 'null'], minimum: 1, maximum: 36500 }
  /api/v1/retention/{kind}/preview:
    get:
      operationId: previewRetention
      summary: What this period would delete now. It changes nothing.
      x-permission: administrator
      x-query:
        days!: { type: integer, minimum: 1, maximum: 36500 }
      x-response: { $ref: '#/components/schemas/RetentionPreview' }
