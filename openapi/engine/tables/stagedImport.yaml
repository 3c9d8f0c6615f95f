description: An import that is stored in steps, from its first row to its last event. An entity has one at a time.
type: object
required: [entity, firstId, lastId, hiddenRows, state]
properties:
  entity: { type: string, x-unique: true }
  firstId: { type: integer, description: The first of the ids that are reserved for its new rows. }
  lastId: { type: integer }
  hiddenTo: { type: integer, description: The rows from firstId to this one are not there for any reader. }
  hiddenRows: { type: integer, description: How many those are. }
  state: { type: string, enum: [hidden, abandoned, shown] }
  recorded: { type: object, description: 'Once it is shown: a list of the blocks of ids whose events are stored.' }
  actorId: { type: integer }
  actorName: { type: string }
  actorIp: { type: string }
