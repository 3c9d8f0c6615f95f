schemas:
  BackupRun:
    type: object
    required: [id, startedAt, place, file, size, error, removedAt]
    properties:
      id: { type: integer }
      startedAt: { type: string, format: date-time, description: The moment whose data it holds. }
      place: { type: string, description: The folder or the bucket. }
      file: { type: [string, 'null'], description: Null if nothing was stored. }
      size: { type: [number, 'null'], description: In bytes. }
      error: { type: [string, 'null'] }
      removedAt: { type: [string, 'null'], format: date-time }
  BackupStatus:
    type: object
    required: [schedule, keep, nextAt, isRunning, runs]
    properties:
      schedule: { type: [string, 'null'] }
      keep: { type: integer }
      nextAt: { type: [string, 'null'], format: date-time }
      isRunning: { type: boolean }
      lastGood: { $ref: '#/components/schemas/BackupRun' }
      runs: { type: array, items: { $ref: '#/components/schemas/BackupRun' } }

paths:
  /api/v1/backups:
    get:
      operationId: backupStatus
      summary: The schedule, the last good backup and the latest twenty runs
      x-permission: administrator
      x-response: { $ref: '#/components/schemas/BackupStatus' }
    post:
      operationId: backUpNow
      summary: Start a scheduled backup without waiting for its time
      x-permission: administrator
