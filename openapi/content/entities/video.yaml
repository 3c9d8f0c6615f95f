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
  columns: [image, title, description, video, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
  video: { type: string, format: binary, contentMediaType: video/* }
