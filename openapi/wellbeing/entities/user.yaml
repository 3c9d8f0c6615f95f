x-extends: user
x-resource:
  filters: [therapistId]
  grants: { therapist: [read] }
properties:
  therapistId:
    x-after: profileId
    type: integer
    x-reference: user
    x-where: { roleId: 3, isBlocked: false }
    x-messages: { invalid: NOT_A_THERAPIST }
    x-on-delete: clear
    x-write: administrator
    x-label: { en: Therapist, ru: Терапевт }
