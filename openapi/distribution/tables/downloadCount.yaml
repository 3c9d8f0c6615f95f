description: How often a software's builds, and those of its submodules, were asked for.
type: object
required: [softwareId, requests]
properties:
  softwareId: { type: integer, x-reference: software, x-on-delete: cascade, x-unique: true, x-index: false }
  requests: { type: integer }
