schemas:
  AttentionItem:
    type: object
    required: [kind, count, message, link]
    properties:
      kind: { type: string }
      count: { type: integer }
      message: { type: string }
      link: { type: string, description: The console's path of the list that shows them. }

paths:
  /api/v1/attention:
    get:
      operationId: needsAttention
      summary: What is about to expire, overdue or failing, within the caller's rights
      x-permission: signedIn
      x-personal: false
      x-response: { type: array, items: { $ref: '#/components/schemas/AttentionItem' } }
