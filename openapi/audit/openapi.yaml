# The trail of events, each record's history, and syslog.
x-needs: [identity]
x-profiles:
  auditor: { order: 20, scope: own, label: { en: Auditor, ru: Аудитор } }
