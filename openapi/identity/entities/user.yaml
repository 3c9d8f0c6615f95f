type: object
required: [firstName, lastName, email, roleId, active, isBlocked, iterationCount]
x-resource:
  path: /api/v1/user
  route: /users
  aliases: [/user]
  module: user
  label: { en: Users, ru: Пользователи }
  singular: { en: User, ru: Пользователь }
  icon: Group
  menu: { order: 110 }
  title: [firstName, lastName]
  columns: [avatar, firstName, lastName, email, status, roleId]
  filters: [roleId, active, profileId, createdAt]
  list: { parameters: [status] }
  scope: { owner: id }
  ownerEdits: [firstName, lastName, phoneNumber, avatar, language]
  large: true
  trash: false
  category: people
  whenDeleted: { firstName: deleted, lastName: user }
properties:
  firstName: { type: string, x-label: { ru: Имя }, x-messages: { required: REQ_FNAME } }
  lastName: { type: string, x-label: { ru: Фамилия }, x-messages: { required: REQ_LNAME } }
  email:
    type: string
    format: email
    x-unique: true
    x-immutable: true
    x-messages: { required: REQ_EMAIL, duplicate: EMAIL_ALREADY_REGISTERED }
  phoneNumber:
    type: string
    format: phone
    description: One that another account has is refused only to those who manage users, and never as their own.
    x-help: false
    x-index: true
    x-label: { ru: Телефон }
  avatar:
    type: string
    format: binary
    contentMediaType: image/*
    x-aspect: 1/1
    x-label: { en: Profile picture, ru: Фото профиля }
  roleId:
    type: integer
    x-enum-of: roles
    default: 4
    x-write: user.update
    x-label: { en: Role, ru: Роль }
  role:
    description: The role, as its `id` and `roleName`.
    type: object
    readOnly: true
    x-virtual: true
    x-label: { en: Role details, ru: Сведения о роли }
  profileId:
    type: integer
    x-reference: permissionProfile
    x-write: user.update
    x-help:
      en: Left empty, it is the built-in profile of the role. For Admin that is the administrator's.
      ru: Если не выбран, действует встроенный профиль роли. У администратора это полный доступ.
  password:
    description: Derived, as it travels. Without one, the owner is mailed a link to set it.
    x-help: false
    type: string
    writeOnly: true
    x-virtual: true
    x-immutable: true
    x-label: { ru: Пароль }
  iterationCount:
    description: That of the password, so an update leaves it as it is.
    x-help: false
    type: integer
    minimum: 50
    maximum: 5000
    default: 55
    x-label: { ru: Число итераций }
  passwordHash: { type: string, x-internal: true }
  active:
    type: boolean
    default: false
    x-write: user.update
    x-label: { ru: Активен }
    x-help:
      en: While this is off the account is Pending, until its owner follows the mailed link.
      ru: Пока выключено, учётная запись ждёт, когда владелец перейдёт по ссылке из письма.
  isBlocked: { type: boolean, default: false, x-write: user.update, x-label: { en: Blocked, ru: Заблокирован } }
  status:
    type: string
    enum: [active, pending, blocked]
    readOnly: true
    x-virtual: true
    x-filter: true
    x-options:
      active: { ru: Активен, color: success }
      pending: { ru: Ожидает, color: warning }
      blocked: { ru: Заблокирован, color: error }
  hasPassword: { type: boolean, readOnly: true, x-virtual: true, x-label: { en: Has a password, ru: Пароль задан } }
  twoFactor: { type: boolean, readOnly: true, x-virtual: true, x-label: { en: 2FA, ru: Второй фактор } }
  language:
    type: string
    enum: [en, ru]
    x-label: { ru: Язык }
    x-options: { en: { en: English }, ru: { en: Русский } }
  encryption:
    type: boolean
    default: false
    x-write: user.update
    x-label: { en: Demand encrypted calls, ru: Требовать шифрование вызовов }
  publicKey: { type: string, maxLength: 4000, x-search: false, x-label: { ru: Открытый ключ } }
