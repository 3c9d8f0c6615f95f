x-extends: user
properties:
  staffSignIn:
    type: string
    enum: [linked, approved]
    description: Whether the account is linked to the identity provider, or an administrator has approved a link.
    readOnly: true
    x-virtual: true
    x-label: { en: Company sign-in, ru: Корпоративный вход }
    x-options:
      linked: { ru: Привязан, color: success }
      approved: { en: Waits for the first sign-in, ru: Ждёт первого входа, color: warning }
