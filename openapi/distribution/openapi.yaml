# Clients and their machines, software, versions and IP whitelists.
x-needs: [identity]
x-menu-groups:
  distribution: { order: 600, icon: Inventory2, label: { en: Distribution, ru: Дистрибуция } }
x-roles:
  client: { id: 1, profile: client, restricted: true, signsIn: always, label: { en: Client, ru: Клиент } }
x-profiles:
  client: { order: 30, scope: client, label: { en: Client, ru: Клиент } }
x-scopes:
  client:
    order: 20
    reaches: { field: clientId, equals: clientId }
    label: { en: Their client's, ru: Своего клиента }
