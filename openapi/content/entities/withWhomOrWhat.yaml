type: object
required: [title]
x-resource:
  path: /api/v1/withwhomorwhat
  route: /withwhomorwhat
  module: withWhomOrWhat
  label: { en: With Whom Or What Situation, ru: С кем или в какой ситуации }
  singular: { en: Situation, ru: Ситуация }
  icon: Diversity1
  menu: { order: 70 }
  columns: [image, title, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
