description: One machine under a license. While it is active it holds a seat.
type: object
required: [licenseId, machineId, status]
x-resource:
  path: /api/v1/license-instance
  calls:
    list: { path: /api/v1/get-license-instance-list }
    create: false
    update: { path: /api/v1/update-license-instance, id: body }
    delete: { path: /api/v1/delete-license-instance, id: query }
  list: { dialect: pages }
  module: license
  nested:
    - field: licenseId
      path: /api/v1/get-license-instance-list/{licenseId}
      routes: [/license/:licenseId/instances]
      permission: license.instance
    - field: softwareId
      routes: [/software/:softwareId/license-activations]
      permission: license.instance
    - field: clientId
      path: /api/v1/get-license-instance-list/{clientId}/{softwareId}
  label: { en: License Instances, ru: Экземпляры лицензий }
  singular: { en: License instance, ru: Экземпляр лицензии }
  icon: Computer
  title: [machineId]
  scope: { client: clientId }
  trash: false
  retention: false
  category: licensing
  columns: [machineId, host, status, clientId, licenseId, ipaddress, activationDate]
  filters: [status, clientId, activationDate]
properties:
  licenseId: { type: integer, x-reference: license, x-on-delete: cascade, readOnly: true }
  machineId: { type: string, x-unique: [licenseId], x-label: { en: Machine ID, ru: ID машины } }
  host: { type: string, x-label: { ru: Хост } }
  status:
    type: string
    enum: [active, released, revoked]
    default: active
    x-help:
      en: A released machine may activate again; a revoked one may not.
      ru: Освобождённая машина может активироваться снова, отозванная — нет.
    x-options:
      active: { ru: Активен, color: success }
      released: { ru: Освобождён, color: muted }
      revoked: { ru: Отозван, color: error }
  ipaddress: { type: string, readOnly: true }
  activationDate: { type: string, format: date-time, readOnly: true, x-label: { en: Activated, ru: Активирован } }
  clientId: { type: integer, x-reference: client, x-on-delete: cascade, readOnly: true }
  softwareId: { type: integer, x-reference: software, x-on-delete: cascade, readOnly: true }
