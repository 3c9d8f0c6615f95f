type: object
required: [serial, clientId, softwareId, instanceLimit, expiryDate]
x-resource:
  path: /api/v1/license
  calls:
    list: { path: /api/v1/get-licenses }
    update: { id: body }
    delete: { id: query }
  list: { dialect: pages }
  route: /license-management/licenses
  nested:
    - field: clientId
      path: /api/v1/get-licenses/{clientId}
      routes: [/client/:clientId/licenses]
  tabs: [licenseInstance]
  label: { en: Licenses, ru: Лицензии }
  singular: { en: License, ru: Лицензия }
  icon: VerifiedUser
  menu: { group: licensing, order: 10 }
  flags: [copy, instance, upload]
  title: [serial]
  scope: { client: clientId }
  trash: false
  retention: false
  category: licensing
  columns: [serial, clientId, softwareId, activationStatus, instanceLimit, expiryDate]
  filters: [clientId, softwareId, templateId, expiryDate, createdAt]
  details:
    [
      serial,
      id,
      clientId,
      softwareId,
      activationStatus,
      instanceLimit,
      expiryDate,
      templateId,
      attributes,
      creatorId,
      createdAt,
    ]
properties:
  serial: { type: string, readOnly: true, x-unique: true, x-label: { ru: Серийный номер } }
  clientId: { type: integer, x-reference: client, x-expand: { as: forClient }, x-immutable: true }
  softwareId: { type: integer, x-reference: software, x-expand: { as: forSoftware, fields: [code] }, x-immutable: true }
  instanceLimit:
    type: integer
    exclusiveMinimum: 0
    exclusiveMaximum: 10000
    x-aliases: [licenseLimit]
    x-label: { en: Allowed instances, ru: Число мест }
    x-messages: { required: REQ_LICENSE_ALLOWED_INSTANCES, invalid: LICENSE_ALLOWED_INSTANCES_FORMAT }
  expiryDate: { type: string, format: date }
  templateId:
    type: integer
    x-reference: licenseTemplate
    x-aliases: [licenseTemplateId]
    x-messages: { inUse: LICENSE_TEMPLATE_IN_USE }
  attributes:
    type: object
    x-label: { ru: Атрибуты }
    x-help:
      en: Choosing a template replaces the attributes of the former one. Those set here stay, and win.
      ru: Выбор шаблона заменяет атрибуты прежнего. Заданные здесь сохраняются и имеют приоритет.
  inheritedAttributes:
    description: Those of the attributes that came from the template.
    type: object
    readOnly: true
    x-label: { en: Attributes from the template, ru: Атрибуты из шаблона }
  exactAttributes:
    description: With a new template, stores the attributes exactly as they are sent.
    type: boolean
    writeOnly: true
    x-virtual: true
    x-form: false
  seatsUsed: { type: integer, readOnly: true, x-virtual: true, x-label: { ru: Занято мест } }
  activationStatus:
    type: string
    enum: [inactive, active, expired]
    readOnly: true
    x-virtual: true
    x-label: { en: Status, ru: Статус }
    x-options:
      inactive: { en: Not activated, ru: Не активирована, color: muted }
      active: { en: Activated, ru: Активирована, color: success }
      expired: { ru: Истекла, color: error }
  licenseInstanceIds:
    description: The newest 100. The instance list has them all.
    type: array
    items: { type: integer, x-reference: licenseInstance }
    x-expand: { as: licenseInstance, fields: [host, ipaddress, status, activationDate] }
    readOnly: true
    x-virtual: true
    x-read: license.instance
