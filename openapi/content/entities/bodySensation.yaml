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
  columns: [image, title, description, creatorId, createdAt]
  grants: { editor: all, therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true }
  description: { type: string, maxLength: 500 }
  image: { type: string, format: binary, contentMediaType: image/* }
