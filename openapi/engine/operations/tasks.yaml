schemas:
  Task:
    type: object
    required: [id, kind, entity, status, done, total, stoppable, createdAt]
    properties:
      id: { type: integer }
      kind: { type: string }
      entity: { type: [string, 'null'] }
      status: { type: string, enum: [running, done, failed, stopped] }
      done: { type: integer }
      total: { type: [integer, 'null'], description: Null while it is not known. }
      stoppable: { type: boolean }
      createdAt: { type: string, format: date-time }
      result: { type: object, additionalProperties: true, description: 'What its kind reports, so far.' }
      failure: { $ref: '#/components/schemas/Failure' }

paths:
  /api/v1/tasks:
    get:
      operationId: ownTasks
      summary: The caller's long tasks that are running
      x-permission: signedIn
      x-response: { type: array, items: { $ref: '#/components/schemas/Task' } }
  /api/v1/tasks/{id}:
    get:
      operationId: readTask
      summary: One of the caller's long tasks, until a day after its end
      x-permission: signedIn
      x-response: { $ref: '#/components/schemas/Task' }
  /api/v1/tasks/{id}/stop:
    post:
      operationId: stopTask
      summary: Asks a stoppable task to take no further step
      x-permission: signedIn
      x-response: { $ref: '#/components/schemas/Task' }
