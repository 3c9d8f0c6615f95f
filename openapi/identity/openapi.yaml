# Accounts, sign-in, permissions, mail and notifications.
x-accounts: user
x-roles:
  admin: { id: 2, profile: administrator, signsIn: always, label: { en: Admin, ru: Администратор } }
  user: { id: 4, profile: user, signsUp: true, label: { en: User, ru: Пользователь } }
x-profiles:
  administrator: { order: 0, scope: all, label: { en: Administrator, ru: Администратор } }
  user: { order: 1000, scope: own, label: { en: User, ru: Пользователь } }
