type: object
required: [title]
x-resource:
  path: /api/v1/video
  route: /videos
  module: video
  label: { en: Videos, ru: Видео }
  singular: { en: Video, ru: Видео }
  icon: SmartDisplay
  menu: { order: 130 }
  columns: [image, title, description, video, creatorId, createdAt]
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40 }
  description: { type: string, maxLength: 500 }
  image: { type: string, format: binary, contentMediaType: image/* }
  video: { type: string, format: binary, contentMediaType: video/* }
