x-extends: user
x-resource:
  nested:
    - field: softwareIds
      listAt: /api/v1/client-platform/list-of-platform-users?id={softwareIds}
      routes: ['/platforms/:softwareIds/users']
properties:
  softwareIds:
    x-after: clientId
    type: array
    items: { type: integer, x-reference: software }
    x-on-delete: clear
    x-expand: { as: softwares }
    x-write: software.update
    x-label: { en: Single sign-on platforms, ru: Платформы единого входа }
    x-help:
      en: The account passes the gateway to these, whatever its role.
      ru: На эти платформы учётная запись входит независимо от роли.
