description: What a client's machine has reported as installed.
type: object
required: [clientId, softwareId, versionNumber]
x-resource:
  path: /api/v1/install-software
  readOnly: true
  nested:
    - field: clientId
      path: /api/v1/install-software/client/{clientId}
      routes: [/client/:clientId/installed-software]
  label: { en: Installed Software, ru: Установленное ПО }
  singular: { en: Installation, ru: Установка }
  icon: InstallDesktop
  title: [versionNumber]
  scope: { client: clientId }
  trash: false
  category: distribution
  columns: [softwareId, submoduleId, versionNumber, host, machineId, createdAt]
  filters: [softwareId, submoduleId, createdAt]
  details: [clientId, softwareId, submoduleId, versionNumber, host, machineId, createdAt]
properties:
  clientId: { type: integer, x-reference: client, x-on-delete: cascade }
  softwareId: { type: integer, x-reference: software, x-on-delete: cascade }
  submoduleId: { type: integer, x-reference: submodule, x-on-delete: cascade }
  versionId:
    { type: integer, x-reference: version, x-on-delete: keep, x-label: { en: Software version, ru: Версия программы } }
  submoduleVersionId: { type: integer, x-reference: submoduleVersion, x-on-delete: keep }
  versionNumber: { type: string, maxLength: 40, x-sort: false, x-label: { en: Version, ru: Версия } }
  host: { type: string, x-label: { ru: Хост } }
  machineId: { type: string, x-label: { en: Machine ID, ru: ID машины } }
