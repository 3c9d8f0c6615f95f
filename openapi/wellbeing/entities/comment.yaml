type: object
required: [journalEntryId, comment, userId]
x-resource:
  # GET /api/v1/comments/{id} lists the comments of a journal entry, so one comment has a path of its own.
  path: /api/v1/comment
  calls:
    list: { path: /api/v1/comments }
    create: { path: /api/v1/comments }
  route: /comments
  module: comments
  label: { en: Comments, ru: Комментарии }
  singular: { en: Comment, ru: Комментарий }
  icon: Comment
  menu: false
  title: []
  columns: [comment, journalEntryId, creatorId, createdAt]
  filters: [userId, createdAt]
  scope: { via: journalEntryId }
  sensitive: true
  category: journal
  grants: { therapist: [create, read, update, delete], user: [create, read, update, delete] }
properties:
  journalEntryId: { type: integer, x-reference: journalEntry, x-on-delete: cascade, x-immutable: true }
  comment: { type: string, maxLength: 500, x-label: { ru: Комментарий } }
  userId:
    type: integer
    x-reference: user
    x-on-delete: cascade
    readOnly: true
    x-label: { en: Author, ru: Автор комментария }
