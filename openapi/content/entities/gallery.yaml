type: object
required: [title]
x-resource:
  path: /api/v1/gallery
  route: /gallery
  module: gallery
  label: { en: Gallery, ru: Галерея }
  singular: { en: Picture, ru: Изображение }
  icon: PhotoLibrary
  menu: { order: 120 }
  columns: [image, title, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
