x-extends: mailedLink
properties:
  therapistId: { type: integer, x-reference: user, x-on-delete: cascade }
