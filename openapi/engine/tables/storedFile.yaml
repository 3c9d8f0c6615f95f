description: Every file that a committed row, or one in the trash, holds. Any other file in the store is swept.
type: object
required: [key]
properties:
  key: { type: string, x-unique: true }
