description: An operating system with an architecture.
type: object
required: [name, architecture]
x-resource:
  path: /api/v1/platform
  route: /platform
  aliases: [/platforms]
  nested:
    - field: softwareId
      through: software.platformIds
      path: /api/v1/software/platform/{softwareId}
      routes: [/software/:softwareId/platforms]
  label: { en: Platforms, ru: Платформы }
  singular: { en: Platform, ru: Платформа }
  icon: Devices
  menu: { group: distribution, order: 30 }
  title: [name, architecture]
  category: distribution
properties:
  name:
    type: string
    maxLength: 40
    pattern: '^[\p{L}\p{N}]+( [\p{L}\p{N}]+)*$'
    x-aliases: [platform, platformName]
    x-unique: [architecture]
    x-label: { en: Platform, ru: Платформа }
    x-messages: { invalid: ALPHANUMERIC, duplicate: PLATFORM_ALREADY_EXISTS }
  architecture: { type: string, maxLength: 40, default: x64, x-label: { ru: Архитектура } }
