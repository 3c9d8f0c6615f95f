type: object
required: [firstName, lastName, email, roleId, active, isBlocked, iterationCount]
x-resource:
  path: /api/v1/user
  module: user
  label: { en: Users, ru: Пользователи }
  singular: { en: User, ru: Пользователь }
  icon: Group
  title: [firstName, lastName]
  readOnly: true
  scope: { owner: id }
  trash: false
  category: people
  whenDeleted: { firstName: deleted, lastName: user }
properties:
  firstName: { type: string, x-label: { ru: Имя } }
  lastName: { type: string, x-label: { ru: Фамилия } }
  email:
    type: string
    format: email
    x-unique: true
    x-immutable: true
    x-messages: { duplicate: EMAIL_ALREADY_REGISTERED }
  phoneNumber:
    type: string
    format: phone
    x-unique: true
    x-label: { ru: Телефон }
    x-messages: { duplicate: PHONE_ALREADY_EXISTS }
  avatar:
    {
      type: string,
      format: binary,
      contentMediaType: image/*,
      x-aspect: 1/1,
      x-label: { en: Profile picture, ru: Фото профиля },
    }
  roleId:
    type: integer
    enum: [1, 2, 3, 4]
    default: 4
    x-label: { en: Role, ru: Роль }
    x-options:
      1: { en: Client, ru: Клиент }
      2: { en: Admin, ru: Администратор }
      3: { en: Therapist, ru: Терапевт }
      4: { en: User, ru: Пользователь }
  profileId: { type: integer, x-reference: permissionProfile }
  therapistId: { type: integer, x-reference: user, x-on-delete: clear, x-label: { en: Therapist, ru: Терапевт } }
  clientId: { type: integer, x-reference: client }
  active: { type: boolean, default: false, x-label: { ru: Активен } }
  isBlocked: { type: boolean, default: false, x-label: { en: Blocked, ru: Заблокирован } }
  iterationCount: { type: integer, minimum: 50, maximum: 5000, default: 55, x-label: { ru: Число итераций } }
  passwordHash: { type: string, x-internal: true }
  language:
    type: string
    enum: [en, ru]
    x-label: { ru: Язык }
    x-options: { en: { en: English }, ru: { en: Русский } }
  encryption:
    { type: boolean, default: false, x-label: { en: Demand encrypted calls, ru: Требовать шифрование вызовов } }
