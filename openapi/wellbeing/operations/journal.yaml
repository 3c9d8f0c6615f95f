schemas:
  SharedLink:
    type: object
    required: [id, link, expiryTime, isOpened, state, createdAt]
    properties:
      id: { type: integer }
      link: { type: string }
      notes: { type: [string, 'null'] }
      expiryTime: { type: string, format: date-time }
      isOpened: { type: boolean }
      openedAt: { type: [string, 'null'], format: date-time }
      state: { type: string, enum: [waiting, opened, expired, revoked] }
      createdAt: { type: string, format: date-time }
  SharedEntry:
    description: What the shared page shows, and no more. A list is JSON array text, or two double quotes if empty.
    type: object
    required: [emotion]
    properties:
      emotion: { type: string }
      imgurl: { type: [string, 'null'] }
      emotionHeight: { type: [integer, 'null'] }
      feel: &list { type: [string, 'null'] }
      bodysensation: *list
      experience: *list
      perception: *list
      withWhomOrWhatSituation: *list
      whatDoNow: *list
      createdAt: { type: string, format: date-time }
  EntryComment:
    type: object
    required: [id, journalEntryId, userId, userDetail, comment, createdAt, updatedAt]
    properties:
      id: { type: integer }
      journalEntryId: { type: integer }
      userId: { type: integer }
      userDetail:
        description: The author, as a list of one.
        type: array
        items:
          type: object
          required: [id, firstName, lastName]
          properties:
            id: { type: integer }
            firstName: { type: string }
            lastName: { type: string }
      comment: { type: string }
      createdAt: { type: string, format: date-time }
      updatedAt: { type: string, format: date-time }

paths:
  /api/v1/comments/{id}:
    get:
      operationId: entryComments
      summary: The comments on the journal entry with this id, oldest first
      x-permission: comments.read
      x-list: true
      x-response:
        type: object
        required: [rows, count]
        properties:
          rows: { type: array, items: { $ref: '#/components/schemas/EntryComment' } }
          count: { type: integer }
  /api/v1/journal-entries/{id}/share:
    post:
      operationId: shareEntry
      summary: Make a link that opens the entry once
      x-permission: journalEntries.share
      x-personal: true
      x-body:
        type: object
        properties:
          expiryTime: { description: Seven days from now if left out., type: [string, 'null'], format: date-time }
          expiry: { description: Another name of expiryTime., type: [string, 'null'], format: date-time }
          notes: { type: [string, 'null'], maxLength: 500 }
      x-response: { $ref: '#/components/schemas/SharedLink' }
    get:
      operationId: entryLinks
      summary: The links made to an entry, newest first
      x-permission: journalEntries.share
      x-response: { type: array, items: { $ref: '#/components/schemas/SharedLink' } }
  /api/v1/journal-entries/{id}/share/{linkId}:
    delete:
      operationId: revokeLink
      summary: Revoke a link
      x-permission: journalEntries.share
  /api/v1/getLinkDetails/link:
    post:
      operationId: linkDetails
      summary: The state of a shared link, without using it up. No row if it is unknown, revoked or altered.
      x-permission: public
      x-body:
        type: object
        required: [link]
        properties:
          link: { type: string, maxLength: 10000 }
      x-response:
        type: object
        required: [rows, count]
        properties:
          count: { type: integer }
          rows:
            type: array
            items:
              type: object
              required: [expiryTime, isOpened]
              properties:
                expiryTime: { type: string, format: date-time }
                isOpened: { type: boolean }
  /api/v1/shared-entries/{shareId}:
    get:
      operationId: openSharedEntry
      summary: The entry behind a share id, once. Also served at /api/v1/journal-entries/{shareId}.
      x-permission: public
      x-also-at: /api/v1/journal-entries/{shareId}
      x-params:
        shareId: { type: string, pattern: '^[\w-]{22,}$' }
      x-response: { type: array, items: { $ref: '#/components/schemas/SharedEntry' } }
