description: A saved view of one list that every account of a profile has.
type: object
required: [profileId, list, name, query]
properties:
  profileId: { type: integer, x-reference: permissionProfile, x-on-delete: cascade }
  list: { type: string }
  name: { type: string, maxLength: 40 }
  query: { type: string, maxLength: 4000 }
