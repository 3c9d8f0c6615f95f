description: What a running task was asked to do. It stands apart, so that a step does not write it again.
type: object
required: [taskId, content]
properties:
  taskId: { type: integer, x-reference: task, x-on-delete: cascade }
  content: { type: string, format: multiline, description: Sealed., x-sealed-for: task }
