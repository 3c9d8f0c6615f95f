description: What an update replaced, as keyed hashes. An import tells by them that a stale row was not edited.
type: object
required: [entity, recordId, heldAt, hashes, replacedAt]
x-indexes: [[recordId, entity]]
properties:
  entity: { type: string }
  recordId: { type: integer }
  heldAt: { type: string, format: date-time, description: The updatedAt that the record had before. }
  hashes: { type: object, description: By the names of the fields that changed. }
  replacedAt: { type: string, format: date-time }
