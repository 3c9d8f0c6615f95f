type: object
required: [name, description]
x-resource:
  path: /api/v1/license-template
  calls:
    list: { path: /api/v1/get-license-templates }
    update: { id: body }
    delete: { id: query }
  list: { dialect: pages }
  route: /license-management/templates
  label: { en: License Templates, ru: Шаблоны лицензий }
  singular: { en: License template, ru: Шаблон лицензии }
  icon: Article
  menu: { group: licensing, order: 20 }
  category: licensing
  columns: [name, description, attributes, creatorId, createdAt]
properties:
  name: { type: string, maxLength: 40, x-unique: true }
  description: { type: string, maxLength: 500 }
  attributes:
    type: object
    x-label: { ru: Атрибуты }
    x-help:
      en: Terms that your software reads from the license, such as an edition.
      ru: Условия, которые программа читает из лицензии, например редакция.
