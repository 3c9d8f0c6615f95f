description: How far a collector has got. It is kept apart from the setting, whose every change is an event to send.
type: object
required: [settingId, position]
properties:
  settingId: { type: integer, x-reference: syslogSetting, x-on-delete: cascade }
  position: { type: integer, description: The last event that was delivered. }
  deliveredAt: { type: string, format: date-time }
  lastError: { type: string }
  checkpointId: { type: integer }
  checkpointAt: { type: string, format: date-time }
