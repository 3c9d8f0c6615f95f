x-extends: user
x-resource:
  filters: [therapistId]
  grants: { therapist: [read] }
properties:
  therapistId:
    x-after: profileId
    type: integer
    x-reference: user
    x-on-delete: clear
    x-write: administrator
    x-label: { en: Therapist, ru: Терапевт }
