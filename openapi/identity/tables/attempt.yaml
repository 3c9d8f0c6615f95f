description: One counted guess or trigger. The key is a keyed hash, so no address of either kind is kept here.
type: object
required: [key, expiresAt]
x-indexes: [[key, expiresAt]]
properties:
  key: { type: string }
  expiresAt: { type: string, format: date-time }
