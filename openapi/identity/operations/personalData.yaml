paths:
  /api/v1/user/{id}/data:
    get:
      operationId: personalData
      summary: A zip of all that is held about a person, for themselves or an administrator
      x-permission: signedIn
      x-personal: false
      x-download: application/zip
  /api/v1/personal-data:
    get:
      operationId: personalDataByLink
      summary: The same zip, private parts included, for whoever was mailed this token
      x-permission: public
      x-query:
        token!: { type: string, maxLength: 255 }
      x-download: application/zip
