type: object
required: [title]
x-resource:
  path: /api/v1/whatINeed
  route: /whatineed
  module: whatineed
  label: { en: What I Need, ru: Что мне нужно }
  singular: { en: Need, ru: Потребность }
  icon: Spa
  menu: { order: 80 }
  columns: [image, title, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
