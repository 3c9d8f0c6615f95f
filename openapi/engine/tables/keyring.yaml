description: The installation's keys, each sealed under SECRET_KEY.
type: object
required: [name, sealed]
properties:
  name: { type: string, x-unique: true }
  sealed: { type: string, maxLength: 10000 }
