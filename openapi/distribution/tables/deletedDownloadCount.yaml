description: The download count of a deleted software, for when it is restored.
type: object
required: [softwareId, requests]
properties:
  softwareId: { type: integer, x-unique: true }
  requests: { type: integer }
