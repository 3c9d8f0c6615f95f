x-resource:
  path: /api/v1/lesson
  route: /lessons
  nested: [{ field: programmeId, routes: ['/programmes/:programmeId/lessons'] }]
  label: { en: Lessons, ru: Уроки }
  singular: { ru: Урок }
  menu: false
  ordered: programmeId
  drafts: true
  sections:
    - { label: { en: Recordings, ru: Записи }, fields: [length, audio, audioRu] }
allOf:
  - $ref: ../schemas/common.yaml#/Titled
  - required: [programmeId]
    properties:
      programmeId: { type: integer, x-reference: programme, x-on-delete: cascade }
      text: { type: string, contentMediaType: text/markdown, x-translated: true, x-label: { ru: Текст } }
      length: { type: string, format: duration, x-label: { ru: Длительность } }
      audio: { $ref: '../schemas/common.yaml#/Sound', x-label: { en: In English, ru: На английском } }
      audioRu: { $ref: '../schemas/common.yaml#/Sound', x-label: { en: In Russian, ru: На русском } }
