type: object
required: [title, secondEmotionId]
x-resource:
  path: /api/v1/third-emotion
  route: /Experience
  module: thirdEmotion
  label: { en: Experience, ru: Переживания }
  singular: { en: Experience, ru: Переживание }
  icon: AutoAwesome
  menu: { order: 40 }
  columns: [image, title, secondEmotionId, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: secondEmotionId
  drafts: true
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: [secondEmotionId], x-translated: true }
  secondEmotionId: { type: integer, x-reference: secondEmotion }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
