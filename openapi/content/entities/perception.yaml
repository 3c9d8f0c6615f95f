type: object
required: [title]
x-resource:
  path: /api/v1/perception
  route: /perception
  module: perception
  label: { en: Perception, ru: Восприятие }
  singular: { en: Perception, ru: Восприятие }
  icon: Visibility
  menu: { order: 50 }
  columns: [image, title, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
