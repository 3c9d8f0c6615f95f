# What the openapi.yaml of a module or a project may say.
$schema: http://json-schema.org/draft-07/schema#
type: object
additionalProperties: false
properties:
  openapi: { type: string }
  info: { type: object }
  servers: { type: array }
  components: { type: object }
  x-needs: { type: array, items: { type: string } }
  x-accounts: { type: string }
  x-labels: { type: object, additionalProperties: { $ref: '#/definitions/label' } }
  x-menu-groups:
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      required: [order, icon, label]
      properties: { order: { type: number }, icon: { type: string }, label: { $ref: '#/definitions/label' } }
  x-roles:
    type: object
    propertyNames: { $ref: '#/definitions/name' }
    additionalProperties:
      type: object
      additionalProperties: false
      required: [id, label, profile]
      properties:
        id: { type: integer, minimum: 1 }
        label: { $ref: '#/definitions/label' }
        profile: { type: string }
        restricted: { type: boolean }
        signsIn: { enum: [always, demo] }
        signsUp: { type: boolean }

  x-profiles:
    type: object
    propertyNames: { $ref: '#/definitions/name' }
    additionalProperties:
      type: object
      additionalProperties: false
      required: [label, scope]
      properties: { label: { $ref: '#/definitions/label' }, order: { type: number }, scope: { type: string } }
  x-scopes:
    type: object
    propertyNames: { $ref: '#/definitions/name' }
    additionalProperties:
      type: object
      additionalProperties: false
      required: [label]
      properties:
        label: { $ref: '#/definitions/label' }
        order: { type: number }
        reaches:
          type: object
          additionalProperties: false
          required: [field, equals]
          properties: { field: { $ref: '#/definitions/name' }, equals: { $ref: '#/definitions/name' } }

definitions:
  name: { type: string, pattern: '^[a-z][a-zA-Z0-9]*$' }
  label:
    type: object
    additionalProperties: false
    required: [en, ru]
    properties: { en: { type: string }, ru: { type: string } }
