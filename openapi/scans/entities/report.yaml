description: A file of ML scans that is made in the background, for the person who asked for it.
type: object
required: [userId, state, format]
x-resource:
  path: /api/v1/report
  route: /reports
  module: mlScan
  label: { en: Scan Reports, ru: Отчёты о проверках }
  singular: { en: Scan report, ru: Отчёт о проверках }
  icon: Summarize
  menu: { group: operations, order: 30 }
  readOnly: true
  subject: false
  scope: { owner: userId }
  title: []
  columns: [id, state, rowCount, file, userId, createdAt]
  filters: [state, createdAt]
  trash: false
  category: operations
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-label: { en: Asked for by, ru: Заказчик } }
  state:
    type: string
    enum: [Initiated, InProgress, Completed, Cancelled, Failed]
    default: Initiated
    x-label: { ru: Состояние }
    x-options:
      Initiated: { ru: В очереди, color: initiated }
      InProgress: { en: In progress, ru: Формируется, color: inProgress }
      Completed: { ru: Готов, color: completed }
      Cancelled: { ru: Отменён, color: cancelled }
      Failed: { ru: Ошибка, color: high }
  format:
    type: string
    enum: [csv, xlsx]
    default: csv
    x-label: { ru: Формат }
    x-options: { csv: { en: CSV }, xlsx: { en: XLSX } }
  rowCount: { type: integer, x-label: { en: Rows, ru: Строк } }
  file: { type: string, format: binary, x-label: { ru: Файл } }
  request: { type: object, x-internal: true }
