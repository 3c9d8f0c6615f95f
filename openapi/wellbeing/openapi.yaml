# Therapists, journals, shared links and the public pages.
x-needs: [identity, content]
x-roles:
  therapist: { id: 3, profile: therapist, signsIn: demo, signsUp: true, label: { en: Therapist, ru: Терапевт } }
x-profiles:
  therapist: { order: 40, scope: assigned, label: { en: Therapist, ru: Терапевт } }
x-scopes:
  assigned:
    order: 10
    reaches: { field: therapistId, equals: id }
    label: { en: Assigned users', ru: Закреплённых пользователей }
