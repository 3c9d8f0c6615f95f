description: Something that needs attention and was announced, so that it is not announced again.
type: object
required: [kind, key]
properties:
  kind: { type: string, x-index: true }
  key: { type: string }
  endedAt: { type: string, format: date-time }
