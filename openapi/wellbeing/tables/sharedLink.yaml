description: A one-time link to a journal entry. Its share id and notes are sealed, so the database alone opens nothing.
type: object
required: [journalEntryId, creatorId, lookup, sealed, expiresAt, createdAt]
properties:
  journalEntryId: { type: integer, x-reference: journalEntry, x-on-delete: cascade }
  creatorId: { type: integer, x-reference: user, x-on-delete: cascade }
  lookup: { type: string, x-unique: true }
  sealed: { type: string, maxLength: 10000, x-sealed-for: shared-link }
  expiresAt: { type: string, format: date-time }
  openedAt: { type: string, format: date-time }
  revokedAt: { type: string, format: date-time }
  createdAt: { type: string, format: date-time }
