schemas:
  UndeliveredMessage:
    type: object
    required: [id, channel, to, attempts, cause]
    properties:
      id: { type: integer }
      channel: { type: string, enum: [mail, sms] }
      to: { type: string }
      subject: { type: string }
      attempts: { type: integer }
      cause: { type: string, description: The codes of the last failure. }
      createdAt: { type: [string, 'null'], format: date-time }
      expiresAt: { type: [string, 'null'], format: date-time, description: Until when it is tried. }
      givenUpAt: { type: [string, 'null'], format: date-time }

paths:
  /api/v1/undelivered-messages:
    get:
      operationId: undeliveredMessages
      summary: The messages that are stuck or were given up, newest first
      x-permission: administrator
      x-list: true
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/UndeliveredMessage' } }
          count: { type: integer }
  /api/v1/undelivered-messages/retry:
    post:
      operationId: retryMessages
      summary: Try the stuck messages again without waiting
      x-permission: administrator
  /api/v1/undelivered-messages/dismiss:
    post:
      operationId: dismissMessages
      summary: Take messages that were given up off the list
      x-permission: administrator
      x-body:
        type: object
        required: [ids]
        properties:
          ids: { type: array, minItems: 1, maxItems: 1000, items: { type: integer } }
