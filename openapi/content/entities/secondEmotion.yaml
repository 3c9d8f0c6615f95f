type: object
required: [title, emotionId]
x-resource:
  path: /api/v1/second-emotion
  route: /Feelings
  module: secondEmotion
  label: { en: Feelings, ru: Чувства }
  singular: { en: Feeling, ru: Чувство }
  icon: FavoriteBorder
  menu: { order: 30 }
  columns: [image, title, emotionId, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: emotionId
  drafts: true
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: [emotionId], x-translated: true }
  emotionId: { type: integer, x-reference: emotion }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
