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
  columns: [image, title, description, creatorId, createdAt]
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40 }
  description: { type: string, maxLength: 500 }
  image: { type: string, format: binary, contentMediaType: image/* }
