type: object
required: [name, scope]
x-resource:
  path: /api/v1/permission-profile
  label: { en: Permission Profiles, ru: Профили доступа }
  singular: { en: Permission profile, ru: Профиль доступа }
  route: /permission-profiles
  icon: AdminPanelSettings
  menu: { group: operations, order: 70 }
  columns: [name, builtIn, scope, permissions]
  filters: [scope]
  sort: { field: id, order: ASC }
  retention: false
  category: people
properties:
  name: { type: string, maxLength: 40, x-unique: true }
  builtIn:
    type: string
    x-enum-of: profiles
    readOnly: true
    x-unique: true
    x-label: { en: Built-in, ru: Встроенный }
  scope:
    type: string
    x-enum-of: scopes
    default: own
    x-label: { en: Whose rows, ru: Чьи записи }
  permissions:
    type: object
    description: Each module's allowed actions, all of them at once. Clearing it gives a built-in profile its default actions and scope.
    x-help: false
    x-label: { ru: Права }
