x-extends: user
x-resource:
  columns: [clientId]
  filters: [profileId, clientId]
  nested:
    - { field: clientId, path: '/api/v1/client-user/{clientId}', routes: ['/client/:clientId/users'] }
  grants: { client: [read] }
  scope: { client: clientId }
properties:
  clientId:
    x-after: profileId
    type: integer
    x-reference: client
    x-expand: { as: company }
    x-write: administrator
    x-label: { en: Company, ru: Компания }
