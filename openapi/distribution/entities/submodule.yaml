type: object
required: [softwareId, name, description]
x-resource:
  path: /api/v1/software-submodules
  calls:
    list: { path: /api/v1/software-submodules-all }
  route: /submodule
  aliases: [/submodules]
  nested:
    - field: softwareId
      path: /api/v1/software-submodules/software/{softwareId}
      routes: [/software/:softwareId/submodules]
    - field: assignedToId
      through: client.submoduleIds
      path: /api/v1/client/{assignedToId}/software/{softwareId}/submodule
  tabs: [submoduleVersion]
  label: { en: Submodules, ru: Подмодули }
  singular: { en: Submodule, ru: Подмодуль }
  icon: Extension
  menu: { group: distribution, order: 20 }
  category: distribution
  columns: [name, softwareId, description, platformId, creatorId, createdAt]
properties:
  softwareId: { type: integer, x-reference: software, x-on-delete: cascade, x-immutable: true }
  name: { type: string, maxLength: 40, x-unique: [softwareId] }
  description: { type: string, maxLength: 500 }
  platformId: { type: integer, x-reference: platform }
