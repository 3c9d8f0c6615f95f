description: Deleted rows, with the keys of their files, until they are swept.
type: object
required: [entity, recordId, title, content, deletedAt]
x-indexes: [[entity, recordId]]
properties:
  entity: { type: string }
  recordId: { type: integer }
  title: { type: string }
  content: { type: object }
  fileKeys: { type: array, items: { type: string } }
  links: { type: object, description: 'The rows that pointed at it, as a list of entity, field and ids.' }
  cascaded: { type: boolean, description: It went because a row that it refers to did. }
  deletedBy: { type: integer }
  deletedAt: { type: string, format: date-time, x-index: true }
