description: >-
  What the newest sign-up for an address leaves, whether or not it made an account. Sign-in answers its password from
  here, and so alike for every address. The key is a keyed hash of the address.
type: object
required: [key, digest, createdAt]
x-indexes: [[key]]
properties:
  key: { type: string }
  digest: { type: string }
  createdAt: { type: string, format: date-time }
