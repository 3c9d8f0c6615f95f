# Each entity also has `<list path>/export` and `<list path>/import`, which use the schemas below.
paths:
  /api/v1/exports:
    post:
      operationId: createExportLink
      summary: A signed URL at which a browser downloads an export. It needs the entity's export permission.
      x-permission: signedIn
      x-body:
        type: object
        required: [entity]
        properties:
          entity: { type: string }
          parameters: { type: object, additionalProperties: true, description: The query of the entity's list. }
          format: { $ref: '#/components/schemas/ExportFormat' }
          labels: { $ref: '#/components/schemas/ExportLabels' }
      x-response:
        type: object
        required: [id, url, total]
        properties:
          id: { type: integer }
          url: { type: string }
          total: { type: integer }

  /api/v1/exports/{id}:
    get:
      operationId: exportProgress
      summary: How far the download of one's own export is
      x-permission: signedIn
      x-response:
        type: object
        required: [id, state, written, total]
        properties:
          id: { type: integer }
          state: { type: string, enum: [waiting, running, done, failed] }
          written: { type: integer }
          total: { type: integer }

  /api/v1/exports/{id}/file:
    get:
      operationId: downloadExport
      summary: An export, at its signed URL
      x-permission: public
      x-query:
        grant!: { type: string, maxLength: 255 }
      x-download: application/octet-stream

  /api/v1/trash/{entity}:
    get:
      operationId: listTrash
      summary: An entity's deleted records, for whoever may read and delete them
      description: A nested list's parent narrows it, as in `?softwareId=5`.
      x-permission: signedIn
      x-personal: false
      x-list: true
      x-response: { $ref: '#/components/schemas/TrashList' }

  /api/v1/trash/{entity}/{id}:
    delete:
      operationId: deleteFromTrash
      summary: Deletes a record in the trash for good, with its files
      x-permission: signedIn
      x-personal: false
      x-message: DELETED

  /api/v1/trash/{entity}/{id}/restore:
    post:
      operationId: restoreFromTrash
      summary: Restores a record under its id, with its files. It needs the permission to create as well.
      x-permission: signedIn
      x-personal: false
      x-message: RESTORED

schemas:
  TrashList:
    type: object
    required: [rows, count]
    properties:
      count: { type: integer }
      rows:
        type: array
        items:
          type: object
          required: [id, title, deletedAt, deletedBy, keptUntil]
          properties:
            id: { type: integer }
            title: { type: string }
            owner: { type: string, description: The record whose nested list it stood in. }
            deletedAt: { type: string, format: date-time }
            deletedBy: { type: [string, 'null'] }
            keptUntil: { type: string, format: date-time }
  ExportFormat:
    type: string
    enum: [csv, xlsx]
    description: CSV unless given. An export also takes the search, filters and order of its list.
  ExportLabels:
    type: string
    enum: [en, ru]
    description: The language of headings and options. Without it, they are named as in the API.
  ImportFile:
    type: object
    required: [file]
    properties:
      file: { type: string, format: binary, x-max-bytes: 50000000, description: 'CSV, TSV or XLSX.' }
      mapping: { type: string, description: 'A JSON list: for each column in turn, the name of its field, or null.' }
      defaults: { type: string, description: 'A JSON object: what a new record gets where the file says nothing.' }
      encoding:
        type: string
        description: The encoding of a CSV or TSV file. Without it, a file that is not UTF-8 is refused.
        enum:
          [
            utf-8,
            windows-1252,
            windows-1251,
            windows-1250,
            windows-1253,
            windows-1254,
            windows-1255,
            windows-1256,
            windows-1257,
            windows-1258,
            windows-874,
            koi8-r,
            ibm866,
            x-mac-cyrillic,
            macintosh,
            iso-8859-2,
            shift_jis,
            gb18030,
            big5,
            euc-kr,
            utf-16le,
            utf-16be,
          ]
      dateOrder: { type: string, enum: [dmy, mdy] }
      decimal: { type: string, enum: [point, comma] }
  ImportProblem:
    type: object
    required: [msg]
    properties:
      msg: { type: string }
      param: { type: string, description: The field. }
      row: { type: integer, description: 'From 1, as a spreadsheet counts.' }
      column: { type: integer, description: From 1. }
      value: { type: string, description: The start of the cell. }
      args: { type: object, additionalProperties: { type: [string, number] } }
  ImportChange:
    type: object
    required: [row, fields, after]
    properties:
      row: { type: integer }
      id: { type: integer, description: The record that the row changes. Without it the row is new. }
      title: { type: string, description: That record's present title. }
      fields: { type: array, items: { type: string }, description: 'Those that change, or that a new record has.' }
      before: { type: object, additionalProperties: true, description: 'Those fields, as a record shows them.' }
      after: { type: object, additionalProperties: true }
  ImportReport:
    type: object
    required: [dryRun, rows, created, updated, unchanged, columns, sample, notes, errors, moreErrors]
    properties:
      dryRun: { type: boolean }
      rows: { type: integer }
      created: { type: integer }
      updated: { type: integer }
      unchanged: { type: integer }
      columns:
        type: array
        items:
          type: object
          required: [heading, field]
          properties:
            heading: { type: string }
            field: { type: [string, 'null'] }
      sample:
        type: array
        items:
          type: object
          required: [row, cells, values]
          properties:
            row: { type: integer }
            cells: { type: array, items: { type: string } }
            values: { type: object, additionalProperties: true }
      notes: { type: array, items: { $ref: '#/components/schemas/ImportProblem' } }
      errors: { type: array, items: { $ref: '#/components/schemas/ImportProblem' } }
      moreErrors: { type: boolean }
      changes:
        type: array
        items: { $ref: '#/components/schemas/ImportChange' }
        description: 'Only in a dry run: up to 1,000 rows, the updates first.'
      moreChanges: { type: boolean }
      taskId:
        type: integer
        description: With `wait=false`, the task that a long import has become. Nothing is counted yet; its result is the report.
