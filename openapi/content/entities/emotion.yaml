type: object
required: [title]
x-resource:
  path: /api/v1/emotion
  route: /emotions
  module: emotions
  label: { en: Emotions, ru: Эмоции }
  singular: { en: Emotion, ru: Эмоция }
  icon: Mood
  menu: { order: 20 }
  columns: [image, title, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
