description: A piece of the file of a running import, so that it can begin again after a restart.
type: object
required: [upload, content, createdAt]
properties:
  upload: { type: string, x-index: true }
  createdAt: { type: string, format: date-time }
  content: { type: string, format: multiline, description: Sealed., x-sealed-for: import }
