x-resource:
  path: /api/v1/questionnaire
  route: /questionnaires
  nested: [{ field: programmeId, routes: ['/programmes/:programmeId/questionnaires'] }]
  label: { en: Questionnaires, ru: Опросники }
  singular: { ru: Опросник }
  menu: false
allOf:
  - $ref: ../schemas/common.yaml#/Titled
  - required: [programmeId]
    properties:
      programmeId: { type: integer, x-reference: programme, x-on-delete: cascade }
      questions: { type: array, items: { $ref: '#/$defs/Question' }, x-label: { ru: Вопросы } }
$defs:
  Question:
    type: object
    x-label: { en: Question, ru: Вопрос }
    required: [text]
    properties:
      text: { type: string, x-label: { ru: Текст } }
      answers: { type: array, items: { $ref: '#/$defs/Answer' }, x-label: { ru: Ответы } }
  Answer:
    type: object
    x-label: { en: Answer, ru: Ответ }
    required: [wording, points]
    properties:
      wording: { type: string, x-label: { ru: Формулировка } }
      points: { type: integer, minimum: 0, maximum: 10, x-label: { ru: Баллы } }
