description: Long work that is done in short steps, and how far it is. It is swept a day after its end.
type: object
required: [kind, status, steps, done, stopAsked, createdAt]
properties:
  kind: { type: string }
  entity: { type: string }
  status: { type: string, enum: [running, done, failed, stopped], x-index: true }
  ownerId: { type: integer, x-index: true, description: The account that is shown its progress. }
  parentId: { type: integer, x-index: true, description: The task whose step started it. }
  actor: { type: string, format: multiline, description: Sealed. It is emptied at the end., x-sealed-for: task }
  state: { type: string, format: multiline, description: Sealed. It is emptied at the end., x-sealed-for: task }
  result: { type: string, format: multiline, description: Sealed., x-sealed-for: task }
  failure:
    {
      type: string,
      format: multiline,
      description: 'Sealed. With it, a running task is being undone.',
      x-sealed-for: task,
    }
  hidden: { type: object, description: The rows that no caller reaches meanwhile. }
  steps: { type: integer, default: 0 }
  done: { type: integer, default: 0 }
  total: { type: integer }
  stopAsked: { type: boolean, default: false }
  createdAt: { type: string, format: date-time }
  endedAt: { type: string, format: date-time }
