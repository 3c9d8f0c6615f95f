Titled:
  type: object
  required: [title]
  properties:
    title: { type: string, maxLength: 80, x-translated: true, x-label: { ru: Название }, example: Better sleep }

Price: { type: object, format: money, minimum: 0, x-currencies: [EUR, USD], x-label: { ru: Цена } }

Sound: { type: string, format: binary, contentMediaType: audio/* }
