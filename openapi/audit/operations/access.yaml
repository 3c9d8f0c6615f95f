schemas:
  DataAccess:
    description: One time that somebody else saw, took or changed a person's data.
    type: object
    required: [id, createdAt, user, action, entity, recordId, ipaddress]
    properties:
      id: { type: integer, description: The event's. }
      createdAt: { type: string, format: date-time }
      user: { type: [string, 'null'], description: Null for whoever opened a shared link. }
      action: { type: string }
      entity: { type: [string, 'null'], description: Null for all of the person's data. }
      recordId: { type: [integer, 'null'], description: Null where it was a list of rows. }
      ipaddress: { type: [string, 'null'], description: Only for those who may read events. }

paths:
  /api/v1/user/{id}/access:
    get:
      operationId: accessToPerson
      summary: Who else has seen, taken or changed a person's data, newest first. For that person, or who may read events.
      x-permission: signedIn
      x-personal: false
      x-query:
        from: { type: string, format: date-time }
        to: { type: string, format: date-time }
        page: { type: integer, minimum: 1, maximum: 1000000 }
        size: { type: integer, minimum: 0, maximum: 1000 }
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/DataAccess' } }
          count: { type: integer }
  /api/v1/user/{id}/access/export:
    get:
      operationId: exportAccessToPerson
      summary: The same as CSV. For that person, or who may export events.
      x-permission: signedIn
      x-personal: false
      x-query:
        from: { type: string, format: date-time }
        to: { type: string, format: date-time }
        labels: { type: string, enum: [en, ru] }
      x-download: text/csv
  /api/v1/event-viewer/subjects:
    get:
      operationId: eventSubjects
      summary: The first 20 people whose name holds `q`, or the one with this `id`. It tells nothing of them but the name.
      x-permission: systemEvent.read
      x-query:
        q: { type: string, maxLength: 255 }
        id: { type: integer }
      x-response:
        type: array
        items:
          type: object
          required: [id, name]
          properties:
            id: { type: integer }
            name: { type: string }
