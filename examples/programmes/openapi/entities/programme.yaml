x-resource:
  path: /api/v1/programme
  route: /programmes
  label: { en: Programmes, ru: Программы }
  singular: { ru: Программа }
  ordered: true
  drafts: true
  tabs: [lesson, questionnaire]
allOf:
  - $ref: ../schemas/common.yaml#/Titled
  - properties:
      summary: { type: string, maxLength: 500, x-translated: true, x-label: { ru: Кратко } }
      cover: { type: string, format: binary, contentMediaType: image/*, x-label: { ru: Обложка } }
