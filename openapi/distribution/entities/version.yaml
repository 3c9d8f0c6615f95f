type: object
required: [softwareId, versionNumber, isLatest, isWithdrawn]
x-resource:
  path: /api/v1/version
  nested:
    - field: softwareId
      path: /api/v1/version/software/{softwareId}
      routes: [/software/:softwareId/versions]
  label: { en: Versions, ru: Версии }
  singular: { en: Version, ru: Версия }
  icon: NewReleases
  title: [versionNumber]
  category: distribution
  columns: [versionNumber, isLatest, platformId, versionName, buildFile, creatorId, createdAt]
  filters: [isLatest, isWithdrawn, platformId, createdAt]
  details:
    [
      versionNumber,
      versionName,
      isLatest,
      isWithdrawn,
      platformId,
      description,
      releaseNotes,
      bugFixes,
      buildFile,
      installedAt,
      creatorId,
      createdAt,
    ]
properties:
  softwareId: { type: integer, x-reference: software, x-on-delete: cascade, x-immutable: true }
  versionNumber:
    type: string
    maxLength: 40
    pattern: '^\d{1,9}(\.\d{1,9}){0,3}$'
    x-sort: versionOrder
    x-label: { en: Version, ru: Версия }
    x-messages: { invalid: NUMERIC_VERSION_NUMBER }
  versionName:
    type: string
    maxLength: 40
    pattern: '^[\p{L}\p{N}]+( [\p{L}\p{N}]+)*$'
    x-label: { ru: Название версии }
    x-messages: { invalid: ALPHANUMERIC }
  platformId:
    type: integer
    x-reference: platform
    x-expand: { as: platformDetail }
    x-label: { en: Platform, ru: Платформа }
    x-help: { en: Leave it empty for a build that runs on any., ru: 'Оставьте пустым, если сборка работает на любой.' }
  isLatest: { type: boolean, default: true, x-label: { en: Latest, ru: Актуальная } }
  isWithdrawn:
    description: Machines are not offered it, and cannot download it.
    type: boolean
    default: false
    x-form: false
    x-label: { en: Withdrawn, ru: Отозвана }
  supersededAt:
    { description: When it last stopped being the latest., type: string, format: date-time, x-internal: true }
  buildFile:
    type: string
    format: binary
    contentMediaType: application/zip
    x-max-bytes: 200000000
    x-aliases: [file]
    x-label: { ru: Файл сборки }
    x-help:
      en: Machines are offered a version only once it has its build.
      ru: Машинам версия предлагается, только когда у неё есть сборка.
  description: { type: string, maxLength: 500 }
  releaseNotes: { type: string, maxLength: 500, x-label: { ru: Что нового } }
  bugFixes: { type: string, maxLength: 500, x-label: { ru: Исправления } }
  versionOrder: { type: string, readOnly: true, x-search: false, x-label: { en: Sort key, ru: Ключ сортировки } }
  platform: { type: string, maxLength: 40, x-virtual: true, x-form: false, x-label: { en: Operating system, ru: ОС } }
  architecture: { type: string, maxLength: 40, x-virtual: true, x-form: false, x-label: { ru: Архитектура } }
  releasePath:
    { type: string, readOnly: true, x-virtual: true, x-aliases: [fileName], x-label: { en: File name, ru: Имя файла } }
  fileSize: { type: number, readOnly: true, x-virtual: true, x-label: { en: File size in MB, ru: Размер файла в МБ } }
  installedAt:
    type: string
    format: date-time
    readOnly: true
    x-virtual: true
    x-label: { en: Last installed, ru: Последняя установка }
