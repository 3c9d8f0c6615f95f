openapi: 3.1.0
info:
  title: Haven Console API
  version: '1'
  description: |
    Every list takes `page`, `size`, `sort`, `order`, `q`, and the filters `<field>`, `<field>_ne`, `<field>_gte`,
    `<field>_lte`, `<field>_between`, `<field>_contains` and `<field>_empty`. `match=any` joins the filters by OR.
    On update, a field left out stays as it is and an empty one is cleared.
  license: { name: Proprietary, identifier: LicenseRef-Proprietary }
servers:
  - url: /

components:
  securitySchemes:
    bearer: { type: http, scheme: bearer, bearerFormat: JWT }
    apiKey: { type: apiKey, in: header, name: X-Api-Key }
  responses:
    Failure:
      description: 400 invalid, 401 no or bad token, 403 not permitted, 404 absent, 409 conflict, 413 too large, 429 too many.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Failure' }
  schemas:
    Failure:
      type: object
      required: [status, message, errors]
      properties:
        status: { type: integer }
        message: { type: string }
        errors:
          oneOf:
            - type: string
            - type: array
              items:
                type: object
                required: [msg]
                properties:
                  msg: { type: string }
                  param: { type: string }
                  row: { type: integer }
                  args: { type: object, additionalProperties: true }

x-menu-groups:
  operations: { order: 800, icon: MonitorHeart, label: { en: Operations, ru: Эксплуатация } }

x-scopes:
  own: { order: 0, label: { en: Their own, ru: Свои } }
  all: { order: 1000, label: { en: Everyone's, ru: Все } }

# The labels of fields that many entities have.
x-labels:
  id: { en: ID, ru: ID }
  creatorId: { en: Created by, ru: Автор }
  createdAt: { en: Created, ru: Создано }
  updatedAt: { en: Updated, ru: Изменено }
  title: { en: Title, ru: Название }
  name: { en: Name, ru: Название }
  description: { en: Description, ru: Описание }
  image: { en: Image, ru: Изображение }
  video: { en: Video, ru: Видео }
  email: { en: Email, ru: Эл. почта }
  status: { en: Status, ru: Статус }
  ipaddress: { en: IP address, ru: IP-адрес }
  expiryDate: { en: Expiry date, ru: Срок действия }
