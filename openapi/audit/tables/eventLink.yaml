description: One link of the event chain. It holds nothing personal, so it outlives the erasure of a person.
type: object
required: [at, action, category, digest, hash]
properties:
  at: { type: string, format: date-time }
  actorId: { type: integer }
  action: { type: string }
  category: { type: string }
  objectType: { type: string }
  objectId: { type: integer }
  subjectId: { type: integer }
  digest: { type: string }
  hash: { type: string }
