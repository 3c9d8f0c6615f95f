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
  columns: [image, title, description, creatorId, createdAt]
  grants: { editor: all, therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true }
  description: { type: string, maxLength: 500 }
  image: { type: string, format: binary, contentMediaType: image/* }
