description: How one scheduled backup ended. It has a file only if that was stored and checked.
type: object
required: [startedAt, place]
properties:
  startedAt: { type: string, format: date-time }
  place: { type: string, maxLength: 4096 }
  file: { type: string }
  size: { type: number, description: In bytes. }
  error: { type: string, maxLength: 500 }
  removedAt: { type: string, format: date-time, description: When its file was pruned. }
