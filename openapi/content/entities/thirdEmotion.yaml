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
  columns: [image, title, secondEmotionId, description, creatorId, createdAt]
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: [secondEmotionId] }
  secondEmotionId: { type: integer, x-reference: secondEmotion }
  description: { type: string, maxLength: 500 }
  image: { type: string, format: binary, contentMediaType: image/* }
