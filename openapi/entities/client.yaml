type: object
required: [name]
x-resource:
  path: /api/v1/client
  route: /client
  aliases: [/clients]
  label: { en: Clients, ru: Клиенты }
  singular: { en: Client, ru: Клиент }
  icon: Business
  menu: { group: distribution, order: 40 }
  flags: [lock, verify, embed]
  scope: { client: id }
  category: distribution
properties:
  name: { type: string, maxLength: 40, x-unique: true }
  description: { type: string, maxLength: 500 }
