schemas:
  AuditFault:
    type: object
    required: [eventId, kind]
    properties:
      eventId: { type: integer }
      kind: { type: string, enum: [altered, removed, inserted, replaced] }
  AuditResult:
    type: object
    required: [intact, checked, checkpoints]
    properties:
      intact: { type: boolean }
      checked: { type: integer, description: How many events were found whole. }
      pruned: { type: integer, description: How many of the oldest events retention has removed. }
      checkpoints: { type: integer, description: How many of the given checkpoints are of this trail's kept events. }
      fault: { $ref: '#/components/schemas/AuditFault' }

paths:
  /api/v1/event-viewer/activity:
    get:
      operationId: eventActivity
      summary: How many events fall into each period. It takes the list's search and filters too.
      x-permission: systemEvent.read
      x-query:
        utcOffset:
          { type: integer, minimum: -840, maximum: 840, description: 'Minutes ahead of UTC, where days begin.' }
      x-response:
        type: object
        required: [hours, periods]
        properties:
          hours: { type: integer, description: The length of a period. }
          periods:
            type: array
            items:
              type: object
              required: [start, count]
              properties:
                start: { type: string, format: date-time }
                count: { type: integer }
  /api/v1/event-viewer/choices:
    get:
      operationId: eventChoices
      summary: The first 100 values that events have in a field, among those that hold `q`
      x-permission: systemEvent.read
      x-query:
        field!: { type: string, enum: [user, action, category, performedOn] }
        q: { type: string, maxLength: 255 }
      x-response: { type: array, items: { type: string } }
  /api/v1/event-viewer/{id}/names:
    get:
      operationId: eventNames
      summary: The present names of the records that an event holds by their ids
      x-permission: systemEvent.read
      x-response:
        type: array
        items:
          type: object
          required: [entity, id, name]
          properties:
            entity: { type: string }
            id: { type: integer }
            name: { type: string }
  /api/v1/event-viewer/verify:
    post:
      operationId: verifyEvents
      summary: Check the chain of events, and name the first one that is not as it was written
      x-permission: systemEvent.read
      x-body:
        type: object
        properties:
          checkpoints: { type: string, description: 'Any text with checkpoints in it, such as a downloaded one.' }
      x-response: { $ref: '#/components/schemas/AuditResult' }
  /api/v1/event-viewer/checkpoint:
    get:
      operationId: eventCheckpoint
      summary: A signed statement of the latest event, to keep outside the server
      x-permission: systemEvent.read
      x-response:
        type: object
        required: [eventId, checkpoint]
        properties:
          eventId: { type: integer }
          checkpoint: { type: string }
