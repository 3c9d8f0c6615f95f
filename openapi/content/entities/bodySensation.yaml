type: object
required: [title]
x-resource:
  path: /api/v1/body-sensation
  route: /body-sensation
  module: bodySenstaion
  label: { en: Body Sensation, ru: Телесные ощущения }
  singular: { en: Body sensation, ru: Телесное ощущение }
  icon: AccessibilityNew
  menu: { order: 60 }
  columns: [image, title, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
