type: object
required: [title]
x-resource:
  path: /api/v1/whatICanDo
  route: /whatICanDo
  module: whatICanDo
  label: { en: What I Can Do Now, ru: Что я могу сделать сейчас }
  singular: { en: Action, ru: Действие }
  icon: SelfImprovement
  menu: { order: 90 }
  columns: [image, title, description, publishStatus, creatorId, createdAt]
  sort: { field: id, order: DESC }
  ordered: true
  drafts: true
  grants: { editor: all, client: [read], therapist: [read], user: [read] }
properties:
  title: { type: string, maxLength: 40, x-unique: true, x-translated: true }
  description: { type: string, maxLength: 500, x-translated: true }
  image: { type: string, format: binary, contentMediaType: image/* }
