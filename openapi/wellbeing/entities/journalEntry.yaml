type: object
required: [emotion, userId]
x-resource:
  path: /api/v1/journal-entries
  route: /journal-entries
  idParameter: journalEntriesId
  module: journalEntries
  flags: [share]
  label: { en: Journal Entries, ru: Записи дневника }
  singular: { en: Journal entry, ru: Запись дневника }
  icon: MenuBook
  menu: { order: 100 }
  # An entry goes by its id, so that no label elsewhere gives its content away.
  title: []
  columns: [emotion, emotionHeight, feel, userId, createdAt]
  filters: [userId, emotionHeight, createdAt]
  multipart: true
  scope: { owner: userId }
  sensitive: true
  large: true
  category: journal
  grants: { client: [read], therapist: [read], user: [create, read, update, delete, share] }
properties:
  emotion:
    description: A name, or a JSON array of names as text. It is kept as it was sent.
    x-help: false
    type: string
    x-suggest: emotion
    x-label: { ru: Эмоция }
  imgurl:
    description: The image of the emotion of that name.
    type: string
    format: uri
    readOnly: true
    x-virtual: true
    x-label: { en: Image, ru: Изображение }
  emotionHeight:
    type: integer
    minimum: 0
    maximum: 10
    x-label: { en: Emotion height, ru: Сила эмоции }
    x-help: { en: From 0 to 10, ru: От 0 до 10 }
  feel:
    <<: &list { type: array, items: { type: string }, x-json-text: true }
    x-suggest: secondEmotion
    x-label: { en: I feel, ru: Я чувствую }
  bodysensation:
    <<: *list
    x-suggest: bodySensation
    x-label: { en: Body sensation, ru: Ощущения в теле }
  experience:
    <<: *list
    x-suggest: thirdEmotion
    x-label: { ru: Переживание }
  perception:
    <<: *list
    x-suggest: perception
    x-label: { ru: Восприятие }
  withWhomOrWhatSituation:
    <<: *list
    x-suggest: withWhomOrWhat
    x-label: { ru: С кем или в какой ситуации }
  whatINeed:
    <<: *list
    x-suggest: whatINeed
    x-label: { en: What I need, ru: Что мне нужно }
  whatDoNow:
    <<: *list
    x-suggest: whatICanDo
    x-label: { en: What to do now, ru: Что сделать сейчас }
  description: { type: string, maxLength: 500 }
  userId:
    type: integer
    x-reference: user
    x-on-delete: cascade
    x-immutable: true
    x-write: administrator
