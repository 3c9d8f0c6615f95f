paths:
  /api/v1/files/{entity}/{id}/{field}/{key}:
    get:
      operationId: downloadFile
      summary: A record's file, at the signed URL that the record carries
      x-permission: public
      x-head: true
      x-query:
        grant!: { type: string, maxLength: 255 }
        thumbnail: { type: boolean }
      x-download: application/octet-stream
