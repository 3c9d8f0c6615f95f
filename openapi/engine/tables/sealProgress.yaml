description: How far a table's rows have been brought in step with its sealed fields and with the newest keys.
type: object
required: [tableName, aim, hasLeftTraces]
properties:
  tableName: { type: string, x-unique: true }
  aim: { type: string, description: A digest of the table's shape and of the keys' version. }
  lastId: { type: integer, description: Empty once every row is done. }
  hasLeftTraces: { type: boolean, description: The former values may still lie in the database's files. }
