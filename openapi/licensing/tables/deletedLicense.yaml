description: A deleted license with its instances, until an upload of its file brings it back.
type: object
required: [serial, content]
properties:
  serial: { type: string, x-unique: true }
  content: { type: object }
  detailsKeptUntil:
    type: string
    format: date-time
    x-index: true
    description: When its machines' hosts and addresses go. Empty once they have.
